paper-brand = Reverse Puzzle
paper-seed = Semilla { $seed }
paper-task = En cada línea, escribe una jugada y cómo queda la fila. El mínimo es el menor número de jugadas posible.
paper-move-name =
    { $kind ->
        [swap] cambiar
        [insert] insertar
       *[reverse] voltear
    }
paper-left = voltea la izquierda: todas las fichas menos la última.
paper-center = voltea el centro: todas menos la primera y la última.
paper-right = voltea la derecha: todas las fichas menos la primera.
paper-swap = intercambia las letras de las posiciones { $from } y { $to }.
paper-insert = lleva la letra de la posición { $from } a la { $to }. Las de en medio se desplazan.
paper-reverse = voltea las letras de la posición { $from } a la { $to }.
paper-qr-code = Código QR
paper-scan = O escanea y juega
paper-no-code = Esta tarea tiene demasiadas palabras para un código QR. Pide el enlace a tu profesor.
paper-continued = Continuación
paper-more-room = Más espacio, para otro intento
paper-sort = { $number }. Ordena del 1 al { $size }
paper-spell = { $number }. Forma esta palabra:
paper-par = Mínimo { $par }
paper-move = Jugada
paper-all-moves = Si necesitas más filas, usa otra hoja. Escribe aquí todas tus jugadas:

slip-back = Esta cara queda en blanco para que ningún comentario tenga otro detrás.

key-title = Soluciones
key-about = Cada solución es una de las más cortas, y puede haber otras.
key-pupil = Estudiante
key-number = N.º
key-puzzle = Reto
key-par = Mínimo
key-solution = Solución
