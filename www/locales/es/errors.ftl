error-unexpected = Algo salió mal. Recarga la página y prueba otra vez.
error-solver-missing = No se pudo cargar el solucionador. Revisa tu conexión y prueba otra vez.
error-dealer-missing = No se pudo cargar la parte del juego que reparte los retos. Revisa tu conexión e inténtalo otra vez.

error-not-a-puzzle = Un reto es una fila, como { "3 1 2 4" }, o una mezcla y su palabra, como { "eosqub:bosque" }.
error-board-size = Un tablero necesita de { $least } a { $most } fichas.
error-one-number = Un número no es un tablero. Escribe 3 o más con espacios, como «{ "3 1 2 4" }».
error-not-a-number = «{ $text }» no es un número entero.
error-tile-out-of-range = Un tablero de { $size } fichas va del 1 al { $size }, así que no lleva el { $tile }.
error-repeated-tile = El número { $tile } aparece dos veces.
error-unsolvable =
    Este tablero no tiene solución, por la paridad: con { $size } fichas, cada jugada hace un número
    par de cambios, y ordenarlo necesita un número impar.
error-already-solved = Este reto ya está resuelto.

error-word-length = Una palabra necesita de { $least } a { $most } letras.
error-word-character = Una palabra no puede tener espacios, dos puntos ni caracteres de control.
error-not-a-letter = «{ $text }» no es una letra. Escribe una palabra, o una mezcla y su palabra, como { "eosqub:bosque" }.
error-different-letters = «{ $scramble }» no tiene las mismas letras que «{ $goal }».
error-cannot-scramble = «{ $word }» no se puede mezclar: no tiene otro orden que sirva para el juego.
error-listed-length = La lista tiene palabras de 4 a 10 letras.
error-word-list-missing = No se pudo cargar la lista de palabras. Revisa tu conexión y prueba otra vez.

error-not-a-reversal = La jugada { $number }, «{ $text }», no es A, S ni D.
error-not-a-word-move = La jugada { $number }, «{ $text }», no es cambiar, insertar ni voltear.
error-positions = La jugada { $number } necesita dos posiciones de { $first } a { $last }, como cambiar 1 2.
error-no-reversal = Escribe una jugada: A, S o D.
error-no-word-move = Escribe una jugada, como cambiar 1 2.
error-past-the-end = Esa jugada va más allá de las { $size } fichas.
error-wrong-puzzle = Esa jugada es del otro tipo de reto.

error-too-long = Eso supera el límite de { $limit }.
error-not-utf8 = El texto no es UTF-8 válido. Guárdalo como UTF-8.
error-too-many-cells = La fila tiene más celdas que el encabezado. Pon entre comillas las celdas con comas.
error-link-without-puzzle = El enlace no tiene ningún reto.
error-link-with-two-puzzles = El enlace tiene más de un reto.
error-link-without-goal = El enlace necesita una mezcla y su palabra, como { "#word=eosqub:bosque" }.
error-link-help = El ajuste de ayuda del enlace no es { "help=on" } ni { "help=off" }.
error-link-helped = El enlace debe decir { "helped=yes" } o { "helped=no" }.
error-link-damaged = El enlace está dañado. Pídelo otra vez y cópialo entero.

error-par-zero = No existe un reto así: con mínimo 0 ya estaría resuelto.
error-par-too-high = No existe un reto así: con { $size } fichas, el mínimo más alto es { $highest }.
error-words-too-short = No existe un reto así: una palabra necesita más letras que su mínimo.
error-too-few-boards =
    { $exist ->
        [one] Solo hay { $exist } tablero así, no { $wanted }.
       *[other] Solo hay { $exist } tableros así, no { $wanted }.
    }
error-none-found = No se hallaron suficientes retos así: solo { $found }. Hay que cambiar el mínimo, el tamaño o la semilla.
error-set-too-large = Una serie puede tener como máximo { $most } fichas en total.
error-no-such-day = No hay reto para ese día. Revisa la fecha del dispositivo.

error-not-a-backup = Este archivo no es una copia de Reverse Puzzle.
error-newer-version = Esto es de una versión más nueva del juego. Actualiza el juego para abrirlo.
error-damaged = Los datos guardados están dañados.
error-damaged-backup = La copia está dañada en la línea { $line }.
error-incomplete-backup = La copia está incompleta: se cortó o le faltan líneas.
error-word-move-on-board = «{ $text }» es una jugada para palabras. Las jugadas de los números son A, S y D.
