### Every file of this language keeps to these terms.
###
### tile: la ficha
### row: la fila
### ring: el anillo
### gap: el hueco
### par: el mínimo
### move: la jugada
### star: la estrella
### level: el nivel
### daily: el reto del día
### hint: la pista
### review: el repaso
### homework: la tarea
### hand in: entregar
### clockwise: en el sentido del reloj
### Walk home: Llevar a casa
### Reverse left end: Voltear izquierda
### Reverse center: Voltear centro
### Reverse right end: Voltear derecha
### Swap: Cambiar
### Insert: Insertar
### Reverse: Voltear
### Undo: Deshacer
### Redo: Rehacer
### Restart: Reiniciar
### addressing a child: tú
### addressing a teacher: usted
###
### “Par” means “even”, so it is not borrowed, and “invertir” looks too like “insertar”. Keep to
### words that Spain and the Americas share, with no “vosotros”.

game-name = Reverse Puzzle
page-title = { $title } · Reverse Puzzle
title-daily =
    { $kind ->
        [word] Palabra del día { $day }
       *[numbers] Números del día { $day }
    }
title-level =
    { $kind ->
        [word] Palabras: nivel { $level }
       *[numbers] Nivel { $level }
    }
tiles-count =
    { $size ->
        [one] { $size } ficha
       *[other] { $size } fichas
    }
letters =
    { $size ->
        [one] { $size } letra
       *[other] { $size } letras
    }
subtitle-daily =
    { $hard ->
        [yes] { $date } · difícil
       *[no] { $date }
    }
subtitle-warm-up = Reto rápido { $number } de 3
free-play = Juego libre
menu = Menú
help = Ayuda
welcome = En el menú también hay retos de palabras.
task-ring = Arrastra las fichas y ordénalas como un reloj. El 1 puede quedarse donde está.
task-row = Ordena las fichas del 1 al { $size }.
task-word = Arrastra una letra sobre otra para cambiar, o entre dos para insertar. Desliza bajo las letras para voltear.
task-hidden-word = Las letras que están en su lugar llevan una marca.
warm-up = ¿Primera vez? Prueba tres retos rápidos
friend-took =
    { $count ->
        [one] Tu rival lo hizo en { $count } jugada.
       *[other] Tu rival lo hizo en { $count } jugadas.
    }
too-early = Aún no es el día de este reto: por ahora es juego libre.
last-game-kept = Tu última partida sigue en «Más».
score-moves =
    { $count ->
        [one] <b>{ $count }</b> jugada
       *[other] <b>{ $count }</b> jugadas
    }
par = Mínimo { $par }
best-found = Mejor hallada: { $length }; al menos { $lowerBound }
friend-count = Rival { $count }
tag-helped = Con ayuda
tag-no-help = Sin ayuda
search-stop = Parar búsqueda
search-longer = Buscar más
search-progress = Tiempo de búsqueda
searching = Buscando…
tiles = Fichas
moves = Jugadas
reversal =
    { $name ->
        [A] Voltear izquierda
        [S] Voltear centro
       *[D] Voltear derecha
    }
reversal-brief =
    { $name ->
        [A] Izquierda
        [S] Centro
       *[D] Derecha
    }
number-tile = { $tile }, posición { $position }, { reversal }
row-read = Fila: { $row }
ring = Anillo
gap = hueco
ring-aim = 1 a { $size }
walk-home = Llevar a casa
ring-price =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
ring-price-shown =
    { $count ->
        [one] <b>+{ $count }</b> jugada
       *[other] <b>+{ $count }</b> jugadas
    }
ring-read = Anillo, en el sentido del reloj: { $tiles }. El hueco está entre el { $behind } y el { $ahead }.
ring-in-order =
    { $count ->
        [one] Está en orden. «Llevar a casa» cuesta { $count } jugada.
       *[other] Está en orden. «Llevar a casa» cuesta { $count } jugadas.
    }
ring-wrong-way = Las fichas van al revés. Ponlas en el sentido del reloj.
ring-closed = El anillo está oculto.
no-ring = Este reto no tiene anillo.
picked-tile = Levantaste el { $tile }.
picked-gap = Levantaste el hueco.
prompt-place = Ahora toca el lugar adonde va.
put-back = Vuelve a su lugar.
at-its-place = De nuevo en su lugar.
preview-tile = El { $tile } queda entre el { $behind } y el { $ahead }.
preview-gap = El hueco queda entre el { $behind } y el { $ahead }.
preview-price =
    { $price ->
        [one] Cuesta { $price } jugada.
       *[other] Cuesta { $price } jugadas.
    }
preview-price-parts =
    { $approach ->
        [one] { $approach } jugada para acercar el hueco y { $carry } para llevarlo.
       *[other] { $approach } jugadas para acercar el hueco y { $carry } para llevarlo.
    }
goal = Forma: <word>{ $word }</word>
goal-spoken = Forma la palabra { $word }.
goal-hidden = Descubre la palabra oculta
goal-hidden-in = Descubre la palabra oculta en { $language }
goal-first-letter = La palabra empieza por <word>{ $letter }</word>
letter-tile =
    { $placed ->
        [yes] { $tile }, posición { $position }, en su lugar
       *[no] { $tile }, posición { $position }
    }
in-place = En su lugar: { $places }.
none-in-place = En su lugar: ninguna.
word-move-kinds = Tipo de jugada
word-move-kind =
    { $kind ->
        [swap] Cambiar
        [insert] Insertar
       *[reverse] Voltear
    }
word-move = { word-move-kind } { $from } { $to }
picked-letter = Elegiste la { $letter }.
prompt-first-letter =
    { $kind ->
        [swap] Cambiar: elige la primera letra.
        [insert] Insertar: elige qué letra mover.
       *[reverse] Voltear: elige un extremo del tramo.
    }
prompt-second-letter =
    { $kind ->
        [swap] Ahora elige la otra letra.
        [insert] Ahora elige dónde debe quedar.
       *[reverse] Ahora elige el otro extremo.
    }
announcement = { $what }: { $board }
did-carry =
    { $count ->
        [one] Moviste el { $tile } en { $count } jugada
       *[other] Moviste el { $tile } en { $count } jugadas
    }
did-walk =
    { $count ->
        [one] Moviste el hueco en { $count } jugada
       *[other] Moviste el hueco en { $count } jugadas
    }
did-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
did-nothing = Sin cambios
did-undo = Deshecho
did-restart = Reiniciado
did-catch-up = Partida actualizada
restart-undo = «Deshacer» recupera tu partida.
undo = Deshacer
redo = Rehacer
restart = Reiniciar
hint = Pista
more = Más
dismiss = Cerrar
read-row = Leer fila
type-a-move = Escribe una jugada
type-example =
    { $kind ->
        [word] Escribe: cambiar 1 2
       *[numbers] Escribe: 3 tras 2, o a, s, d
    }
typed-undo = deshacer
typed-redo = rehacer
typed-restart = reiniciar
typed-hint = pista
typed-solution = solución
typed-reveal = revelar
typed-read = leer
typed-ring = anillo
typed-random = azar
typed-share = compartir
typed-menu = menú
typed-new = nuevo
typed-help = ayuda
typed-gap = hueco
typed-home = casa
typed-after = tras
typed-before = ante
typed-clockwise = horario
typed-anticlockwise = antihorario
getting-puzzle = Cargando el reto…
earlier-day = Este reto es de un día anterior.
todays-puzzle =
    { $kind ->
        [word] Palabra de hoy
       *[numbers] Números de hoy
    }
part-missing = No se pudo cargar esa parte del juego. Tu partida está guardada.
reload = Recargar
task-ring-anticlockwise = Desde aquí, ordena las fichas en sentido contrario al reloj.
tip-gap = El hueco va a cada ficha que arrastras: las cercanas cuestan menos.
tip-track = El tramo verde une fichas que están en orden. Pueden quedarse.
tip-par = El mínimo es el menor número de jugadas que lo resuelve.
home = casa
preview-wins = Así lo resuelves.
clue = Definición
clue-spoken = Definición: { $clue }.
subtitle-try = Intento { $number } de 3
subtitle-extra-try = Intento extra
title-climb = Escalada, tablero { $board }
lives =
    { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    }
tip-again = Puedes mover cualquier ficha, también el 1. Cerca del hueco cuestan menos.
tip-climb = Ordena las fichas como un reloj, en el mínimo.
climb-rule = Pasarse del mínimo, Deshacer o Reiniciar cuesta una vida.
climb-row = Este tablero no tiene anillo. Ordénalo con los tres botones.
long-way-home = El camino corto dejaría la fila al revés.
