access-title = Accesibilidad · Reverse Puzzle
access-description = Las teclas, los comandos y lo que se ha probado.
access-heading = Accesibilidad
access-aim =
    Todo el juego se puede usar con el teclado y con un lector de pantalla. Su objetivo es cumplir
    las WCAG 2.2, nivel AA.

access-keys-heading = Teclas
access-key-column = Tecla
access-key-effect = Qué hace
access-key-arrows-name = Flechas, Inicio, Fin
access-key-arrows = Ir de ficha en ficha. En el anillo, mover la ficha que levantaste.
access-key-enter-name = Enter, Espacio
access-key-enter = En el anillo, levantar una ficha o el hueco, y soltarlos. En la fila, hacer la jugada de un número o elegir una letra.
access-key-escape-name = Escape
access-key-escape = Devolver lo que levantaste, cancelar un arrastre o cerrar un menú
access-key-numbers = Números: voltear izquierda, centro, derecha
access-key-walk = Mover el hueco en sentido contrario al reloj o en el sentido del reloj
access-key-read-ring = Números: leer el anillo desde el 1, en el sentido del reloj
access-key-words = Palabras: elegir Cambiar, Insertar, Voltear
access-key-undo = Deshacer
access-key-redo = Rehacer
access-key-hint = Pista
access-key-read = Leer otra vez toda la fila
access-key-type = Escribir una jugada
access-keys-off =
    Los atajos de una sola letra se pueden desactivar en «Ajustes», dentro del menú. En Mac, usa
    Comando en vez de Ctrl.

access-reader-heading = Con un lector de pantalla
access-reader-box =
    Los lectores de pantalla suelen reservarse las teclas de letras, así que el cuadro «Escribe una
    jugada» hace lo mismo que ellas. Ese cuadro y «Leer fila» son los dos primeros controles de la
    página, y un ajuste los deja siempre a la vista. Escribe uno de estos comandos y presiona Enter:
access-typed-column = Escribe
access-typed-effect = Qué hace
access-typed-carry = Mueve una ficha por el anillo, por el lado que cuesta menos. Añade «horario» o «antihorario» para elegir el sentido.
access-typed-onto = Lleva la primera ficha adonde está la segunda.
access-typed-gap = Mueve el hueco o lo lleva a casa.
access-typed-numbers = Hace una jugada en la fila. Puedes escribir varias a la vez.
access-typed-words = Hace una jugada en una palabra. Las posiciones se cuentan desde 1.
access-typed-read = Lee toda la fila o el anillo.
access-typed-buttons = Cada uno hace lo mismo que su botón.
access-reader-spoken =
    Cada jugada se anuncia una vez, con el nuevo orden. Las palabras se deletrean, y después se dicen
    las posiciones de las letras que están en su lugar. Un arrastre se anuncia entero, con el anillo
    que deja. El anillo tiene un botón por ficha: activa la que quieres mover y luego la que ocupa
    el lugar de destino. Una solución avanza más rápido de lo que se lee una fila larga, así que
    ponla en pausa y usa «Paso».

access-tested-heading = Qué se probó
access-tested-how = Estas pruebas son automáticas y se hacen con cada cambio:
access-tested-axe = El verificador axe, en todas las pantallas y diálogos, en claro y en oscuro, a 320 y 1280 píxeles de ancho.
access-tested-keys =
    Ganar los dos tipos de reto solo con el teclado, y con un lector de pantalla simulado, usando solo
    lo que dice.
access-tested-layout =
    El diseño con zoom del 400 % y con texto al doble, colores forzados y movimiento reducido, en Chromium.
access-tested-browsers =
    Los dos tipos de reto, un arrastre, una pista, una tarea, una página en árabe, una importación y una recarga en Chromium, Firefox y WebKit para Linux.

access-untested-heading = Qué no se probó
access-untested-readers =
    Lectores de pantalla reales, como NVDA, JAWS, VoiceOver y TalkBack, ni líneas braille.
access-untested-voice = El control por voz y el acceso con pulsadores.
access-untested-phones = Teléfonos reales, ni el propio Safari.
access-untested-people = Partidas de personas con discapacidad, ni una auditoría hecha por una persona.
