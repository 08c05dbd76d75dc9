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

why-in-order = El anillo ya estaba en orden: no hacía falta mover ninguna ficha.
why-walked-past = El hueco pasó de largo junto al { $tile }, y tiene que volver a por él.
why-left-behind = El hueco estaba junto al { $tile }. Se fue, y tiene que volver a por él.
why-wrong-way = El { $tile } fue por el lado equivocado. Tenía que ir por el otro, hasta pasar el { $last }.
why-too-far = El { $tile } fue demasiado lejos. Tenía que parar al pasar el { $last }.
why-swapped-back = El { $one } y el { $other } se cruzaron, y tienen que volver a cruzarse.
why-long-walk = El hueco quedó entre el { $behind } y el { $ahead }. Así su paseo es de { $count } pasos, y bastaba con { $fewest }.
why-more-swaps = Así las fichas tienen que cruzarse { $count } veces, y bastaba con { $fewest }.
why-cancel-out = Dos jugadas iguales seguidas se anulan.
why-undone = Esta jugada y la de al lado se anulan.
why-further = Dejó { $row }, que se resuelve en { ring-price }. Antes bastaba con { $before }.
why-no-nearer = Dejó { $row }, que sigue necesitando { ring-price }.
why-split-up = Separó la «{ $letter }» y la «{ $other }», que van juntas.
why-out-of-place = La «{ $letter }» de la posición { $from } estaba en su sitio, y esto la sacó de él.
choice-ring-swap = Esta jugada cambió el { $behind } con el { $ahead }.
choice-ring-step = Esta jugada movió el hueco un lugar.
trail-yours = Tú: { ring-price }
trail-of-par = Mínimo: { ring-price }
trail-picture = Veces que el hueco da la vuelta: { $count }.
trail-about = Cada línea muestra por dónde fue el hueco, desde el punto. Más línea es más camino.
