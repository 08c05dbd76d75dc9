back = Atrás
close = Cerrar
working = Un momento
reading-history = Leyendo tu historial…
show-more = Ver más
for-good = Para siempre
for-good-name = { $name } para siempre
not-stored = Ya está, pero no se pudo guardar, así que puede reaparecer.
kind =
    { $kind ->
        [word] Palabra
       *[numbers] Números
    }
words = Palabras

today = Hoy
wrong-clock = La fecha de este dispositivo es anterior al primer reto del día. Revisa su reloj.
course =
    { $kind ->
        [word] Aprende con palabras
       *[numbers] Aprende el truco
    }
course-done = Sigue practicando
levels = Niveles
levels-line = Números y palabras, por capítulos
free-play-line = Cualquier tamaño, o tu propio reto
history = Historial
history-line = Todas tus partidas
statistics = Estadísticas
statistics-line = Tu progreso y tus copias
for-teachers = Para docentes
for-teachers-line = Tareas, hojas de trabajo y corrección
why-link = Por qué funciona
accessibility-link = Accesibilidad
licences = Licencias

daily-puzzles = Retos del día
daily-play = Mínimo { $par } · Jugar
daily-continue = Mínimo { $par } · Seguir
daily-solved =
    { $help ->
        [yes] Resuelto en { $moves }, mínimo { $par }, con ayuda
       *[no] Resuelto en { $moves }, mínimo { $par }
    }
day-result = { kind }: { $result }.
day-unfinished = { kind }: sin terminar.
day-not-played = Sin jugar.
streak = Racha
streak-keep = Gana uno de los dos retos cada día para mantener tu racha.
streak-start = Gana uno de los retos de hoy para empezar una racha.
calendar = Calendario
calendar-week =
    { $count ->
        [one] Calendario: esta semana ganaste { $count } día
       *[other] Calendario: esta semana ganaste { $count } días
    }
calendar-days = Días
calendar-day = Día { $day }: { $date }
calendar-key = El primer punto son los números y el segundo, la palabra. Un día dorado cuenta para la racha, y uno con rayas se jugó después.
earlier-month = Mes anterior
later-month = Mes siguiente

level-name = { $title }, mínimo { $par }
stars-of = { $won } de { $total } estrellas

free-kind = Reto
free-letters = Letras
free-hide = Ocultar la palabra
free-difficulty = Dificultad
free-easy = Fácil
free-medium = Media
free-hard = Difícil
free-random = Al azar
free-deal = Crear
free-own = Tu propio tablero o palabra
free-own-examples = Como { "3 1 2 4" }, bosque, eosqub:bosque o un enlace.
free-play-it = Jugar

history-filter = Qué partidas ver
history-all = Todas
history-unfinished = Sin terminar
history-won = Ganadas
history-empty = Aún no hay partidas así.
history-export = Exportar como CSV
past-standing-won =
    { $count ->
        [one] Ganada en { $count } jugada
       *[other] Ganada en { $count } jugadas
    }
past-standing-unfinished =
    { $count ->
        [one] Sin terminar tras { $count } jugada
       *[other] Sin terminar tras { $count } jugadas
    }
past-standing-left =
    { $count ->
        [one] Abandonada tras { $count } jugada
       *[other] Abandonada tras { $count } jugadas
    }
duration = { NUMBER($seconds, minimumFractionDigits: 1) } s
duration-minutes = { $minutes } min { NUMBER($seconds, minimumFractionDigits: 1) } s
past-par = mínimo { $par }
past-helped = con ayuda
past-help-off = ayuda desactivada
past-first-try = a la primera
past-undone =
    { $count ->
        [one] { $count } deshecha
       *[other] { $count } deshechas
    }
past-result-only = solo el resultado
discard = Borrar
discard-name = Borrar { $title }
discard-again = Toca otra vez para borrar esta partida para siempre.
discarded = Borrada.

stats-wins = Victorias
stats-best-streak = Mejor racha
stats-stars = Estrellas
stats-show = Ver
stats-all = Todas las partidas
stats-daily =
    { $kind ->
        [word] Palabra del día
       *[numbers] Números del día
    }
stats-bands = Victorias según las jugadas de más
stats-on-par = En el mínimo
stats-band = { $least } a { $most } de más
stats-last-band = { $least } o más
stats-helped = Con ayuda
stats-unproved = Mínimo sin demostrar
stats-daily-once = Un reto del día cuenta una vez, con el mejor de sus tres primeros intentos.

backup = Copia de seguridad
backup-about = Tu progreso solo se guarda en este navegador. Importar una copia le añade cosas, y no quita nada.
backup-safari =
    Safari puede borrarlo si no entras en una semana, salvo que el juego esté en tu pantalla de inicio.
    En un iPhone o iPad esa app empieza vacía, así que primero exporta aquí y luego importa allí.
import = Importar
importing = Importando…
import-won =
    { $count ->
        [one] Se añadió { $count } partida ganada.
       *[other] Se añadieron { $count } partidas ganadas.
    }
import-unfinished =
    { $count ->
        [one] Se añadió { $count } partida sin terminar.
       *[other] Se añadieron { $count } partidas sin terminar.
    }
import-nothing-new = Ya tienes todo lo que hay en esa copia.
import-details = Esa copia no tenía partidas nuevas, pero actualizó los detalles de algunas.
import-not-stored =
    El almacenamiento está bloqueado o lleno, y no se pudo guardar toda la copia. Sus partidas estarán
    aquí hasta que cierres esta pestaña. Conserva el archivo.
import-refused = No se cambió nada.

share-what = Qué compartir
share-result = Resultado
share-puzzle = Reto
share-replay = Repetición
share-about-result = Tu resultado, con una línea de cuadros por cada intento que cuenta. No revela la solución.
share-about-puzzle = El reto tal como empezó.
share-about-replay = Las jugadas, para verlas o entregarlas. El enlace dice si hubo ayuda.
share-text = Texto para compartir
share-no-help = Desactivar la ayuda, para una clase
share-failed = No funcionó. El texto está seleccionado para que lo copies.
copy = Copiar
send = Enviar

settings = Ajustes
setting-language = Idioma
setting-language-browser = Automático
setting-language-notice = Las traducciones son automáticas y ningún hablante nativo las ha revisado.
setting-language-missing = No se pudo descargar ese idioma. Revisa tu conexión, recarga y prueba otra vez.
setting-language-unsaved = Este navegador no guarda tu partida, así que se reiniciará si cambias de idioma.
listed-words = Las palabras están en { $language }.
setting-colours = Colores
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
keys = Teclas
setting-shortcuts = Atajos de una tecla
setting-shortcuts-line = Como A, S y D para las tres jugadas
setting-box = Mostrar siempre el cuadro de texto
setting-box-line = Para escribir jugadas y «Leer fila»

how-to-play = Cómo se juega
help-this-puzzle = Este reto
help-ring =
    Arrastra las fichas por el anillo hasta que vayan en orden desde el 1, como en un reloj. Luego toca «Llevar a casa».
    También puedes tocar una ficha y después el lugar adonde va.
help-gap =
    El hueco hace el trabajo: va hasta la ficha que arrastras y se la lleva. Cada paso y
    cada cambio es una jugada, así que las fichas cercanas al hueco cuestan menos.
help-row =
    La fila de abajo es el mismo reto, leído desde el hueco. Cada jugada voltea una parte, y
    también puedes hacer tú esas jugadas. <a>Mira por qué funciona.</a>
help-words =
    Suelta una letra sobre otra para cambiarlas, o entre dos para insertarla. Desliza por los números para
    voltear esas letras. Para cancelar, suelta lejos de la fila. También puedes elegir una jugada y luego dos letras.
help-scoring = Puntuación
help-par = El mínimo es el menor número de jugadas posible, y está demostrado. Si no lo está, verás «mejor hallada».
help-stars = Ganas tres estrellas con el mínimo y sin ayuda, dos con hasta una vez y media el mínimo, y una con cualquier victoria. Cada nivel guarda tu mejor resultado.
help-undo = «Deshacer» resta una jugada de tu cuenta. «A la primera» significa que no deshiciste nada.
help-helped =
    Cuenta como ayuda pedir una pista, ver la solución, revelar la palabra, abrir el repaso o ver una repetición que
    resuelve el reto. Después, tus resultados en ese reto dicen «con ayuda». Un nuevo intento aún puede ganar tres estrellas.
help-daily = Un reto del día guarda el mejor de tus tres primeros intentos. Ganar uno de los dos, con ayuda o sin ella, mantiene tu racha si lo abriste en su día.
help-keys =
    En el anillo, <kbd>Enter</kbd> levanta una ficha, las flechas la mueven y <kbd>Enter</kbd> la suelta.
    <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> hacen las tres jugadas de la fila. <kbd>U</kbd> deshace, <kbd>H</kbd> da una pista
    y <kbd>T</kbd> abre un cuadro para jugadas como <kbd>3 tras 2</kbd>. <a>Mira todas las teclas y comandos.</a>

days-in-a-row =
    { $count ->
        [one] { $count } día seguido
       *[other] { $count } días seguidos
    }
next-daily-in = El próximo, en { $hours } h { $minutes } min
daily-par-on-try = Mínimo { $par } al intento { $number }
daily-late = { $result }, fuera de su día
day-message = Reverse Puzzle, día { $day }
share-today = Compartir el día de hoy
share-day = Compartir este día
climb = Escalada
climb-line = Logra el mínimo para subir.
climb-go-on = Sigue con tu escalada.
stats-dailies = Retos del día
stats-best-climb = Mejor escalada
stats-by-try = Retos del día, según el intento que logró el mínimo
stats-no-par = Sin mínimo
sound-line = Cada ficha tiene una nota. El teléfono también vibra, si puede.
help-squares = Al ganar, cada decisión recibe un cuadro. El verde no desperdició nada, el amarillo desperdició jugadas y el gris se deshizo. Los cuadros no son ayuda.
help-climb = En una escalada subes un tablero al lograr el mínimo. Un intento que pasa del mínimo, o en el que deshaces o reinicias, cuesta una de tus tres vidas.
