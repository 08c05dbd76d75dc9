playground-size = Fichas de la fila y del anillo
playground-start = Haz una jugada en la fila o arrastra una ficha del anillo, y mira qué pasa en el otro.
playground-step = Ordenar la siguiente ficha
playground-shuffle = Mezclar
playground-shuffled = Fichas mezcladas.
playground-walked = El hueco quedó entre el { $one } y el { $other }. En el anillo no se movió ninguna ficha.
playground-swapped = En el anillo, el { $one } y el { $other } cambiaron de lugar. No se movió ninguna otra ficha.
playground-carried = El hueco fue hasta el { $tile } y se lo llevó. En la fila, eso fue { $moves }.
playground-solved =
    { $count ->
        [one] Resuelto en { $count } jugada. Mezcla para tener otro tablero.
       *[other] Resuelto en { $count } jugadas. Mezcla para tener otro tablero.
    }
