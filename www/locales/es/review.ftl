reviewing = Repasando…
review-perfect = Todas tus jugadas fueron de las mejores.
review-nothing-proved = No se demostró que sobrara ninguna jugada. Algunas eran muy difíciles de comprobar a tiempo.
review-cost =
    { $count ->
        [one] Una decisión te costó { extra-moves }.
       *[other] { $count } decisiones te costaron { extra-moves }.
    }
review-cost-most = Estas decisiones son las que más te costaron.
review-play-on = Probar desde aquí
review-is-help = Si pruebas otra vez, será un nuevo intento y contará como «con ayuda».
review-every-move = Ver todas las jugadas
review-extra =
    { $bound ->
        [least] Esto costó al menos { extra-moves }.
       *[exact] Esto costó { extra-moves }.
    }
extra-moves =
    { $cost ->
        [one] { $cost } jugada de más
       *[other] { $cost } jugadas de más
    }

choice-cost-of-move =
    { $bound ->
        [least] La jugada { $number } costó al menos { extra-moves }.
       *[exact] La jugada { $number } costó { extra-moves }.
    }
choice-cost-of-moves =
    { $bound ->
        [least] Las jugadas { $first } a { $last } costaron al menos { extra-moves }.
       *[exact] Las jugadas { $first } a { $last } costaron { extra-moves }.
    }
choice-ring = El anillo, en el sentido del reloj: { $tiles }
choice-done = Lo que hiciste
choice-better = Mejor
choice-carried =
    { $count ->
        [one] Moviste el { $tile } por el anillo { $count } lugar.
       *[other] Moviste el { $tile } por el anillo { $count } lugares.
    }
choice-walked = Moviste el hueco.
choice-walked-home = Llevaste el hueco a casa.
choice-reversed = Jugaste «{ reversal }».
choice-swapped = Cambiaste las posiciones { $from } y { $to }.
choice-inserted = Llevaste la letra de la posición { $from } a la { $to }.
choice-reversed-letters = Volteaste de la posición { $from } a la { $to }.

why-shorter-home = Había un camino más corto a casa.
why-in-order = El anillo ya estaba en orden: no hacía falta mover ninguna ficha.
why-detour = El hueco dio un rodeo para llegar. Un arrastre lo lleva por el camino más corto.
why-gap-first = Llevar aquí el hueco por el camino largo ahorra después un recorrido mayor.
why-other-place = El { $tile } era la ficha correcta, pero había un lugar mejor para ella.
why-at-gap = El { $tile } estaba junto al hueco, así que costaba menos moverlo entonces.
why-other-tile = Si mueves primero el { $tile }, queda menos por hacer.
