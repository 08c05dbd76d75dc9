lesson-title = Una clase de 50 minutos: ¿se puede ordenar cualquier fila?
lesson-print = Imprimir la clase
lesson-aim =
    <b>Objetivo.</b> El grupo pasa del ensayo y error a un método que siempre funciona, es decir, un algoritmo.
    Después encuentra una fila que ningún método puede ordenar, y ve cómo se puede saber con certeza.
lesson-needs =
    <b>Necesita</b> un proyector y, para cada pareja, un dispositivo y seis tarjetas de papel numeradas del 1 al 6.
    Sirve a partir de los 11 años y no requiere programar. Cada enlace se abre en otra pestaña, para el proyector.

lesson-moves-time = 0 a 8 min
lesson-moves-title = Conocer las tres jugadas
lesson-moves = Juegue el nivel 1 en el proyector y deje que el grupo diga la jugada. Después, las parejas juegan los niveles 2 a 5.
lesson-moves-ask = <b>Pregunte:</b> ¿Qué fichas se quedan quietas en cada jugada? ¿Qué pasa si haces la misma jugada dos veces?
lesson-moves-answer = Cada jugada deja quieto un extremo, o los dos, y se deshace a sí misma. Por eso nunca conviene hacerla dos veces seguidas.

lesson-struggle-time = 8 a 14 min
lesson-struggle-title = Atascarse
lesson-struggle = Muestre el tablero { "4 5 2 7 3 6 1" } y dé a las parejas cinco minutos, sin pistas. Pocas lo resolverán, y de eso se trata.
lesson-struggle-ask = <b>Pregunte:</b> ¿Por qué es difícil? ¿Cómo podrías saber si una jugada te acerca a la meta?
lesson-struggle-answer = Cada jugada mueve casi todas las fichas, así que la fila oculta cualquier avance. Hace falta verlo de otra manera.

lesson-ring-time = 14 a 28 min
lesson-ring-title = Otra manera de verlo: el anillo
lesson-ring =
    Juegue el nivel 6 con el grupo. Arrastre una ficha a su lugar, para que los números vayan como en un reloj, y presione «Llevar a casa».
    Muestre cómo la fila hace las jugadas reales. Las parejas juegan los niveles 7 a 10 y luego escriben su método en tres o cuatro pasos.
lesson-ring-ask = <b>Pregunte:</b> ¿Podría otra pareja seguir tus pasos sin tu ayuda? ¿Servirían con 100 fichas? ¿Qué fichas no hace falta mover?
lesson-ring-answer = Un método: poner el 2 tras el 1, el 3 tras el 2, etc., y luego llevar el hueco a casa. Otro más corto no toca el tramo más largo que ya está en orden.

lesson-try-time = 28 a 36 min
lesson-try-title = ¿Uno fácil?
lesson-try =
    Muestre { "2 1 3 4 5 6" } y diga solo que hay dos fichas fuera de lugar. Las parejas lo intentan en sus dispositivos o con sus tarjetas.
    No les diga todavía que es imposible. La página del enlace no revela nada.
lesson-try-ask = <b>Pregunte:</b> ¿Hasta dónde llegaste? Si aquí nadie lo logra, ¿eso demuestra que nadie puede?
lesson-try-answer = No. Fallar muchas veces no demuestra nada: hace falta una razón.

lesson-why-time = 36 a 46 min
lesson-why-title = Por qué es imposible
lesson-why = Las parejas hacen cada jugada con sus tarjetas, cambiándolas de dos en dos, y cuentan los cambios. Después, muestre «Por qué funciona».
lesson-why-ask = <b>Pregunte:</b> ¿Cuántos cambios hace cada jugada? ¿Cuántos hacen falta para ordenar { "2 1 3 4 5 6" }? ¿Por qué es distinto { "2 1 3 4 5" }?
lesson-why-answer =
    Con seis fichas, cada jugada hace dos cambios, y a esta fila le falta uno solo. Un número par de cambios nunca logra lo mismo que un número impar.
    Con cinco fichas, la jugada del centro es un solo cambio, y todas las filas se pueden ordenar.

lesson-close-time = 46 a 50 min
lesson-close-title = De vuelta al tablero difícil
lesson-close = Pida que alguien resuelva en el proyector, con el anillo, el tablero del principio de la clase. Después, muestre el enlace de la tarea.
lesson-close-ask = <b>Pregunte:</b> ¿Se puede ordenar { "2 1 4 3 5 6" }? Explica por qué, sin probarlo.
lesson-close-answer = Le faltan dos cambios, así que nada lo impide, y sí se puede.

lesson-link-n01 = Nivel 1
lesson-link-n02 = Nivel 2
lesson-link-n03 = Nivel 3
lesson-link-n04 = Nivel 4
lesson-link-n05 = Nivel 5
lesson-link-n06 = Nivel 6
lesson-link-n07 = Nivel 7
lesson-link-n08 = Nivel 8
lesson-link-n09 = Nivel 9
lesson-link-n10 = Nivel 10
lesson-link-board = El tablero de 7 fichas
lesson-link-row-alone = El mismo tablero sin anillo ni pistas
lesson-show-moves = Mostrar las jugadas
lesson-show-board = Mostrar el tablero
lesson-show-row = Mostrar la fila
lesson-show-count = Mostrar la cuenta
lesson-show-homework = Mostrar la tarea
lesson-link-try = Un tablero para intentarlo
lesson-link-why = Por qué funciona

lesson-homework-title = Tarea
lesson-homework =
    Asigne «Fácil» con números: cinco retos de 5 a 7 fichas. Cualquier solución gana una estrella, y la más corta gana tres.
    Quien quiera usar menos jugadas puede seguir con los demás niveles, que enseñan a lograr el mínimo.
lesson-set-homework = Asignar esta tarea
present = Proyectar
present-title = Una lección de 15 minutos
present-about = Seis pantallas para un proyector, sin nada que preparar. Se pasan con las flechas o con un mando, y Escape termina la lección.
present-timing = En minutos: entrar 2, las jugadas 2, un tablero 3, la fila que no se puede ordenar 3, por qué 4, la tarea 1.
present-back = Atrás
present-next = Siguiente
present-close = Cerrar
present-join = Escanea para entrar
present-join-task = Apunta tu cámara al código y abre el enlace.
present-moves-task = Cada jugada da la vuelta a una parte de la fila. ¿Qué pasa si haces la misma dos veces?
present-left = La última ficha se queda.
present-center = Las dos fichas de los extremos se quedan.
present-right = La primera ficha se queda.
present-before = Antes
present-after = Después
present-board = Te toca
present-board-task = Ordena la fila. ¿Quién necesita menos jugadas?
present-scan = Escanea para probar
present-why-task = Bajo cada ficha está cuántas fichas menores hay a su derecha. En una fila ordenada suman 0. ¿Puede alguna jugada hacer par este total?
present-homework-task = Escanea el código para recibir tus propios retos. Cuando termines, toca «Entregar».
present-climb = Una escalada para toda la clase
present-climb-task = Escanea el código. Todos tienen los mismos tableros y tres vidas. ¿Quién sube más?
