challenge-page-title = Dos fichas fuera de lugar · Reverse Puzzle
challenge-title = Dos fichas fuera de lugar
challenge-task = Intenta ordenar la fila del 1 al 6.
challenge-tiles = Fichas
challenge-left = Voltear izquierda
challenge-center = Voltear centro
challenge-right = Voltear derecha
challenge-restart = Reiniciar
challenge-sorted = ¡La fila está en orden! Jugadas: { $moves }.
challenge-status =
    { $moves ->
        [0] La fila es { $row }.
        [one] Tras { $moves } jugada, la fila es { $row }.
       *[other] Tras { $moves } jugadas, la fila es { $row }.
    }
