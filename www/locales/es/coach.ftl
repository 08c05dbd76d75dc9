hint-label = Pista:
hint-can-you = ¿Adónde va?
hint-show-me = Muéstrame
hint-to-go =
    { $count ->
        [one] Falta { $count } jugada.
       *[other] Faltan { $count } jugadas.
    }
hint-to-go-unproved =
    { $count ->
        [one] Falta { $count } jugada, por el mejor camino hallado.
       *[other] Faltan { $count } jugadas, por el mejor camino hallado.
    }

hint-which-tile = Mueve primero el { $tile }.
hint-which-gap = Mueve primero el hueco.
drag-past-one =
    { $way ->
        [clockwise] Arrastra el { $tile } en el sentido del reloj hasta pasar el { $last }.
       *[anticlockwise] Arrastra el { $tile } en sentido contrario al reloj hasta pasar el { $last }.
    }
drag-past-two =
    { $way ->
        [clockwise] Arrastra el { $tile } en el sentido del reloj hasta pasar el { $first } y el { $last }.
       *[anticlockwise] Arrastra el { $tile } en sentido contrario al reloj hasta pasar el { $first } y el { $last }.
    }
drag-past-many =
    { $way ->
        [clockwise] Arrastra el { $tile } en el sentido del reloj { $count } lugares, hasta pasar el { $last }.
       *[anticlockwise] Arrastra el { $tile } en sentido contrario al reloj { $count } lugares, hasta pasar el { $last }.
    }
drag-gap =
    { $way ->
        [clockwise] Arrastra el hueco { $count } lugares en el sentido del reloj y déjalo entre el { $behind } y el { $ahead }.
       *[anticlockwise] Arrastra el hueco { $count } lugares en sentido contrario al reloj y déjalo entre el { $behind } y el { $ahead }.
    }
tap-walk-home = El anillo está en orden. Toca «Llevar a casa».
hint-anticlockwise = Desde aquí es más corto ordenar las fichas en sentido contrario al reloj.

hint-tap = Toca «{ reversal }».
hint-turns-into = Convierte { $before } en { $after }.
hint-turns-over = Voltea las fichas desde el { $first } hasta el { $last }.

hint-first-letter = La palabra empieza por { $letter }.
hint-which-letter = Mueve la { $letter } de la posición { $from }.
hint-which-end = Voltea varias letras, desde la { $letter } de la posición { $from }.
hint-swap = Cambia la { $letter } (posición { $from }) con la { $other } (posición { $to }).
hint-insert-after = Inserta la { $letter } (posición { $from }) justo después de la { $other } (posición { $to }).
hint-insert-before = Inserta la { $letter } (posición { $from }) justo antes de la { $other } (posición { $to }).
hint-reverse = Voltea las letras de la posición { $from } a la { $to }.
hint-spells = Así se forma la palabra.
hint-places =
    { $count ->
        [one] Así queda { $count } letra más en su lugar.
       *[other] Así quedan { $count } letras más en su lugar.
    }
hint-joins = Así se unen letras que van juntas.
hint-prepares = Así preparas la siguiente jugada.
solution-next = Sigue: { reversal }.
