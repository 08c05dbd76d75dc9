feedback-page-title = Cómo te fue · Reverse Puzzle
feedback-brand = Reverse Puzzle
feedback-to-game = Ir al juego
feedback-title = Cómo te fue
feedback-loading = Revisando tus jugadas…
feedback-total =
    { $count ->
        [one] Resolviste { $solved } de { $count } reto.
       *[other] Resolviste { $solved } de { $count } retos.
    }
feedback-stars =
    { $stars ->
        [0] Aún no hay estrellas.
        [one] Ganaste { $stars } estrella.
       *[other] Ganaste { $stars } estrellas.
    }
feedback-star-count = Estrellas: { $stars } de { $most }
feedback-on-ring = Ver mis jugadas en el anillo
feedback-puzzle = Reto { $number }
feedback-unread = No se pudo leer esta respuesta. Pregúntale a tu profe.
feedback-wrong-row = Tu fila { $number }, «{ $row }», está mal. Mira otra vez qué le hace tu jugada a «{ $last }».
feedback-not-started = En este no se entregó ninguna jugada.
feedback-on-par =
    { $moves ->
        [one] Lo resolviste en { $moves } jugada, y nadie puede hacerlo mejor.
       *[other] Lo resolviste en { $moves } jugadas, y nadie puede hacerlo mejor.
    }
feedback-par-helped =
    { $moves ->
        [one] Lo resolviste en { $moves } jugada, con ayuda. No se puede con menos.
       *[other] Lo resolviste en { $moves } jugadas, con ayuda. No se puede con menos.
    }
feedback-solved =
    { $moves ->
        [one] Lo resolviste en { $moves } jugada.
       *[other] Lo resolviste en { $moves } jugadas.
    }
feedback-not-solved =
    { $moves ->
        [one] Quedó sin resolver tras { $moves } jugada.
       *[other] Quedó sin resolver tras { $moves } jugadas.
    }
feedback-par = Se puede hacer en { $par }.
feedback-on-course =
    { $left ->
        [one] Ibas por un camino de los más cortos y solo faltaba { $left } jugada.
       *[other] Ibas por un camino de los más cortos y faltaban { $left } jugadas.
    }
feedback-replay = Ver tus jugadas del reto { $number }
feedback-again = Intentar otra vez el reto { $number }
