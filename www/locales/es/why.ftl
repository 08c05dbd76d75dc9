why-title = Por qué funciona · Reverse Puzzle
why-description = La fila es un anillo con un hueco, y eso resuelve cualquier tamaño.
why-heading = Por qué funciona
why-board-waiting = Este tablero necesita JavaScript y un momento para cargar.
why-board-failed = No se pudo cargar este tablero. Revisa tu conexión y recarga la página.
why-tiles = Fichas

why-ring-heading = La fila es un anillo
why-ring-bend =
    Dobla la fila hasta que sus extremos casi se toquen. El espacio que queda entre ellos es el hueco.
    En la fila, una jugada mueve casi todas las fichas. En el anillo, apenas hace nada:
why-ring-ends = <b>Voltear izquierda</b> y <b>Voltear derecha</b> mueven el hueco un lugar. Ninguna ficha se mueve.
why-ring-center = <b>Voltear centro</b> intercambia las dos fichas que están junto al hueco.
why-ring-clock =
    Así que puedes llevar cualquier ficha adonde quieras, con un cambio y un paso cada vez. Ordena las
    fichas como los números de un reloj, y el reto estará casi resuelto.
why-ring-try =
    Pruébalo. Arrastra una ficha por el anillo. Antes de soltarla, verás dónde va a quedar y cuántas
    jugadas cuesta. Luego mira cómo se hacen esas jugadas en la fila.
why-ring-exhibit = Una fila y su anillo

why-method-heading = Un método para cualquier tablero
why-method-two = Arrastra el 2 justo después del 1, donde estaría en un reloj.
why-method-rest = Arrastra el 3 justo después del 2, y sigue así hasta que el anillo esté en orden.
why-method-home =
    Toca <b>Llevar a casa</b>. El hueco se coloca entre la ficha más alta y el 1, y la fila queda
    ordenada.
why-method-better =
    Eso siempre funciona, pero suele costar más jugadas que el mínimo. Para mejorar, busca el tramo más
    largo de fichas que ya esté en orden y no lo toques. De las demás, mueve primero la que cueste menos.
    El hueco va hasta cada ficha por el camino corto. A veces el mínimo pide el camino largo, y por eso
    también puedes arrastrar el hueco.
why-method-try = <level>Pruébalo en un nivel</level> o activa «Anillo» en cualquier partida de números.

why-parity-heading = Tableros pares e impares
why-parity-count =
    Algunas filas no se pueden ordenar, y una cuenta nos dice cuáles. Para cada ficha, cuenta las fichas
    menores que tiene a su derecha. Luego súmalo todo. En una fila ordenada, el total es 0. Al intercambiar
    dos fichas cualesquiera, un total par se vuelve impar, y uno impar se vuelve par. Una jugada no es más
    que unos cuantos cambios, de fuera hacia dentro.
why-parity-try =
    Prueba con <row>{ "2 1 3 4 5 6" }</row>. Parece que le falta un solo paso. ¿Hay alguna jugada que deje un total par?
why-parity-exhibit = Un tablero para contar
why-parity-six =
    <b>Con 6, 10, 14 fichas, etc.,</b> cada jugada hace un número par de cambios. Un total impar sigue
    siendo impar y nunca llega a 0, así que la mitad de los tableros no tiene solución. El juego solo
    te da los que sí la tienen.
why-parity-four =
    <b>Con 4, 8, 12 fichas, etc.,</b> cada jugada hace un número impar de cambios. Por eso, un tablero con
    total par necesita un número par de jugadas, y uno con total impar, un número impar.

why-count-sizes = Fichas del tablero para contar
why-count-how = Elige dos fichas para intercambiarlas. Debajo de cada una está su cuenta.
why-count-tiles = Fichas para intercambiar
why-count-tile =
    { $smaller ->
        [one] { $tile }, posición { $position }, { $smaller } menor a su derecha
       *[other] { $tile }, posición { $position }, { $smaller } menores a su derecha
    }
why-count-left = Voltear izquierda
why-count-center = Voltear centro
why-count-right = Voltear derecha
why-count-swaps =
    { $swaps ->
        [one] { $swaps } cambio
       *[other] { $swaps } cambios
    }
why-count-row = La fila es { $row }.
why-count-even = El total es { $total }, que es par.
why-count-odd = El total es { $total }, que es impar.
why-count-solved = El tablero está resuelto.
why-count-unsolvable = Ninguna jugada puede volverlo par, así que este tablero no tiene solución.
why-count-solvable = Este tablero tiene solución.
why-count-even-moves = Este tablero tiene solución, con un número par de jugadas.
why-count-odd-moves = Este tablero tiene solución, con un número impar de jugadas.
why-count-play = Jugar este tablero

why-clockwise-heading = Por qué siempre se gana en el sentido del reloj
why-clockwise-flip =
    La fila empieza en el hueco y recorre el anillo. Cada jugada cambia su sentido: el del reloj,
    luego el contrario, y otra vez el del reloj. Con las fichas colocadas como en un reloj, la fila solo
    queda ordenada si va en el sentido del reloj tras tu última jugada.
why-clockwise-drawn =
    El juego se ocupa de eso al dibujar el anillo. Si el mínimo es par, la fila empieza en el sentido del
    reloj. Si es impar, empieza en el contrario. En los dos casos, hay una solución de las más cortas que
    termina con las fichas como en un reloj. Con 4, 8, 12 fichas, etc., todas las soluciones terminan así.
why-clockwise-lap =
    Con un número impar de fichas, el hueco puede llegar a casa con la fila al revés. Una vuelta entera es
    un número impar de jugadas, así que voltea la fila. Por eso «Llevar a casa» a veces va por el camino largo.

why-chart-heading = ¿Hasta dónde llega la dificultad?
why-chart-counted =
    El mínimo es el menor número de jugadas que resuelve un tablero. Hasta 10 fichas, se han contado
    todos los tableros, jugada a jugada desde la fila ordenada.
why-chart-exhibit = Tableros según su mínimo
why-chart-waiting = Este gráfico necesita JavaScript.
why-chart-sizes = Fichas del gráfico
why-chart-picture =
    { $size ->
        [one] Gráfico de barras de los tableros de { $size } ficha según su mínimo
       *[other] Gráfico de barras de los tableros de { $size } fichas según su mínimo
    }
why-chart-axis = Tableros con cada mínimo
why-chart-summary =
    Con { $size } fichas hay { $total } tableros con solución. El mínimo es de
    { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } en promedio, y la barra más alta
    representa { $most } tableros.
why-chart-bar =
    { $boards ->
        [one] Mínimo { $par }: { $boards } tablero
       *[other] Mínimo { $par }: { $boards } tableros
    }
why-chart-hardest =
    { $boards ->
        [one] El tablero más difícil, con mínimo { $par }
       *[other] Los { $boards } tableros más difíciles, con mínimo { $par }
    }
why-chart-some-hardest = { $listed } de los { $boards } tableros más difíciles, con mínimo { $par }
why-chart-figures = Las cifras
why-chart-par = Mínimo
why-chart-boards = Tableros

why-par-heading = Cómo se sabe el mínimo
why-par-count =
    Los tableros más grandes son demasiados para hacer una lista. Pero si eliges cómo debe quedar el anillo,
    puedes contar los cambios y los pasos del hueco que hacen falta, y encontrar un camino que no use más.
    El juego hace esa cuenta para cada final que podría ganar, y la más baja es el mínimo.
