teacher-page-title = Para docentes · Reverse Puzzle
teacher-brand = Reverse Puzzle
teacher-back = Volver al juego
teacher-title = Para docentes
teacher-lead = Envíe un enlace, reciba otro de cada estudiante y corríjalos todos a la vez. Los nombres y las respuestas nunca salen de este navegador.
teacher-tasks = Sección
teacher-set = Asignar
teacher-mark = Corregir
teacher-lesson = Clase
teacher-embed = Incrustar
teacher-unkept = Este navegador no puede guardar todo su trabajo, y al recargar se perdería una parte. Descargue antes lo que necesite.
teacher-pupil = Estudiante
teacher-new-tab = (se abre en otra pestaña)
teacher-copied = Copiado
teacher-text-to-copy = Texto para copiar
teacher-copy-by-hand = Este navegador no deja que la página copie. El texto está seleccionado para que usted lo copie.
teacher-stop = Detener
teacher-stopped = Detenido.
teacher-progress = { $done } de { $total }
teacher-show-more =
    { $count ->
        [one] Ver más (queda { $count } fila)
       *[other] Ver más (quedan { $count } filas)
    }
teacher-one-sided = Imprimo por una sola cara: omitir los reversos que separan las hojas de cada estudiante

set-title = Título
set-title-example = Semana 6
set-kind = Retos
set-numbers = Números
set-words = Palabras
set-both = Ambos
set-language = Idioma de la tarea
set-to = ¿Dónde deben entregar los alumnos? (opcional)
set-about-to = Escriba su correo o la dirección prerrellenada de un formulario. Así los alumnos tendrán un botón que envía allí su trabajo.
set-to-try = Probar con un enlace de ejemplo
set-to-help = ¿Cómo consigo la dirección prerrellenada de un formulario?
set-to-step-make = Cree un formulario que pida el nombre o el correo del alumno y tenga una pregunta de texto para su enlace.
set-to-step-prefill = En Google Forms o Microsoft Forms, abra el menú de tres puntos y elija prerrellenar el formulario.
set-to-step-link = Escriba <word>{ "LINK" }</word>, en mayúsculas, como respuesta a esa pregunta y copie la dirección que le da el formulario.
set-to-step-paste = Péguela arriba y pruébela. Puede usar el mismo formulario cada semana.
set-replace-puzzles = ¿Sustituir los retos que eligió en «Asignar» por la tarea de la lección?
set-level = Elija una opción para crear una tarea de cinco retos
set-easy = Fácil
set-about-easy = Tras la primera clase
set-medium = Media
set-about-medium = Hay que planificar
set-hard = Difícil
set-about-hard = Todo un desafío
set-class-list = Lista de la clase (opcional)
set-names = Nombres, uno por línea, o columnas de su registro de notas
set-names-example = Con una lista, cada estudiante recibe además su propia hoja de trabajo y su enlace.
set-pupil-count =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
set-advanced = Opciones avanzadas
set-about-par = El mínimo es el menor número de jugadas que resuelve un reto. Los retos se presentan de menor a mayor mínimo.
set-puzzle = Reto { $number }
set-word = Palabra
set-own-word = Mis palabras
set-tiles = Fichas
set-letters = Letras
set-par = Mínimo
set-remove = Quitar el reto { $number }
set-add = Añadir un reto
set-own-words = Sus palabras, en cualquier alfabeto
set-own-words-example = variable, función, algoritmo
set-seed = Semilla
set-about-seed = Con la misma semilla, el mismo título y los mismos retos se obtiene la misma tarea.
set-from-zero = En papel, contar las posiciones desde 0
set-deal = Crear
set-dealing = Creando…
set-error-seed = La semilla debe ser un número entero de hasta 19 cifras.
set-error-too-few =
    { $count ->
        [one] No se halló ningún reto con ese mínimo.
       *[other] No hay suficientes retos con ese mínimo para { $count } estudiantes.
    }
set-offer = Crear este en su lugar: { $task }
set-task-numbers = { $size } fichas, mínimo { $par }
set-task-word = { $size } letras, mínimo { $par }
set-task-own = Su palabra, mínimo { $par }

set-ready =
    { $count ->
        [one] Una tarea de { $count } reto
       *[other] Una tarea de { $count } retos
    }
set-unused = Estas palabras son demasiado cortas para ese mínimo, o no le tocaron a nadie:
set-class-link = Un enlace para toda la clase
set-copy-link = Copiar el enlace
set-try = Probar como estudiante
set-qr-code = Código QR del enlace
set-next-step =
    Cada estudiante que lo abre recibe sus propios retos, y con «Entregar» obtiene un enlace para usted.
    Reúnalos con cualquier cuestionario o formulario que pida el nombre y el enlace, y abra el archivo exportado en «Corregir».
set-next-step-sent = Cada alumno que lo abre recibe sus propios retos y le envía un enlace desde «Entregar». En «Corregir», abra la exportación de su formulario o pegue los enlaces de su correo, cada uno tras el nombre del alumno.
set-full-screen = Ver a pantalla completa
set-no-code = El enlace es demasiado largo para un código QR. Use menos palabras para obtenerlo.
set-no-list = Para tener hojas de trabajo o un enlace por estudiante, añada arriba la lista de la clase.
set-each-pupil =
    { $count ->
        [one] Para { $count } estudiante
       *[other] Para sus { $count } estudiantes
    }
set-print-worksheets = Imprimir hojas de trabajo
set-print-key = Imprimir soluciones
set-copy-all = Copiar todos los enlaces
set-download = Descargar CSV
set-table = Retos
set-puzzles-heading =
    { $count ->
        [one] Reto
       *[other] Retos
    }
set-link-heading = Enlace
set-open = Abrir
set-copy = Copiar
lost-key = Obtener las soluciones de fichas anteriores
lost-key-box = El enlace de una ficha, o sus retos, uno por línea
lost-key-about = Escanee el código QR de una ficha para ver su enlace. Escriba un reto como { "3 1 2 4" } o <puzzle>{ "tenalp:planet" }</puzzle>. Para toda la clase, ponga arriba la misma lista; sirve el enlace de cualquier ficha.
lost-key-find = Buscar las soluciones
lost-key-print = Imprimir estas soluciones
lost-key-needs-names = Este enlace es de toda una clase. Ponga arriba la lista de la clase, en el mismo orden, o use el enlace de una ficha.
lost-key-count = Escriba un enlace, o de 1 a { $most } retos.
lost-key-unproved = No se pudo demostrar a tiempo la solución más corta de { $puzzle }.

columns-check = Revise las columnas
columns-guessed = Las dedujimos por el contenido de las celdas. Cambie las que estén mal.
columns-unsure = No sabemos bien cuál es cuál. Cambie las que estén mal.
columns-first-rows = Las primeras filas
columns-role = Qué contiene la columna { $number }
columns-ignore = Ignorar
columns-name = Nombre
columns-puzzle = Reto
columns-answer = Respuesta
columns-keep = Conservar en las notas
columns-spare-name = Nombre, si no hay otro
columns-spare-answer = Respuesta, si no hay otra
columns-header = La primera fila tiene encabezados
columns-puzzles =
    { $puzzles ->
        [one] ({ $puzzles } reto)
       *[other] ({ $puzzles } retos)
    }

embed-puzzle = Reto para incrustar
embed-about = Una fila de números, una palabra o el enlace de un reto o de una tarea. En la página de su curso, un reto aparece solo, y una tarea como un botón que la abre.
embed-hints = Permitir pistas
embed-submit = Obtener el código
embed-result = Pegue esto en su página
embed-code = Código para incrustar
embed-copy = Copiar el código
embed-preview = Vista previa
teacher-programs = ¿Tu clase programa? Los dos retos son también tareas, cada una con una hoja para imprimir y una página que comprueba el programa.
teacher-to-check = Comprueba mi programa
