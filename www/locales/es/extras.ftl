revealed = La palabra es { $word }.
show-solution = Ver solución
reveal-word = Revelar palabra
review = Repaso
read-ring = Leer anillo
share = Compartir
random =
    { $kind ->
        [word] Palabra al azar
       *[numbers] Tablero al azar
    }
previous-game = Partida anterior
playback = Reproducción
play = Reproducir
pause = Pausa
step = Paso
take-over = Sigo yo
try-it-yourself = Pruébalo tú
error-not-a-gesture = Escribe una ficha y adónde va, como «3 tras 2» o «hueco ante 5». Para llevar a casa, escribe «casa».
error-no-such-tile = Las fichas van del 1 al { $size }.
refusal-replay = Es una repetición. Elige «Pruébalo tú» para jugar.
refusal-won = Ya está resuelto. Empieza otro intento para seguir.
refusal-not-won = Solo las partidas ganadas tienen repaso.
refusal-help-off = Este reto no permite ayuda.
refusal-nothing-hidden = No hay palabra oculta que revelar.
refusal-not-in-order = Primero ordena el anillo en el sentido del reloj.
refusal-nothing-to-undo = No hay nada que deshacer.
refusal-nothing-to-redo = No hay nada que rehacer.
refusal-at-start = Estás al principio.
replay-solves =
    { $help ->
        [yes] Resuelto en { ring-price }, con ayuda.
        [no] Resuelto en { ring-price }, sin ayuda.
       *[unknown] Resuelto en { ring-price }.
    }
replay-stops =
    { $count ->
        [one] Sin resolver tras { $count } jugada.
       *[other] Sin resolver tras { $count } jugadas.
    }
replay-task = Toca «Reproducir» o «Paso».
replay-ended = Fin de la repetición.
win-solved =
    { $count ->
        [one] Lo resolviste en { $count } jugada.
       *[other] Lo resolviste en { $count } jugadas.
    }
win-on-par =
    { $help ->
        [yes] Justo el mínimo, con ayuda.
       *[no] Justo el mínimo.
    }
win-over-par =
    { $help ->
        [yes] { $over } más que el mínimo ({ $par }), con ayuda.
       *[no] { $over } más que el mínimo ({ $par }).
    }
win-helped = Resuelto con ayuda.
win-unproved = Sin un mínimo demostrado no hay estrellas. La mejor solución hallada es de { $length }.
win-no-par = Sin un mínimo demostrado no hay estrellas, y aún se está calculando.
win-beat-friend = Le ganaste a tu rival por { $count }.
win-tied-friend = Empataste con tu rival.
win-lost-to-friend = Quien te retó usó { $count } menos. ¿Revancha?
win-stars-spoken =
    { $stars ->
        [one] { $stars } estrella.
       *[other] { $stars } estrellas.
    }
stars-of-three = { $stars } de 3 estrellas
play-again = Jugar otra vez
next-level = Siguiente nivel
another-puzzle = Otro reto
back-to-your-puzzle = Volver a tu reto
copy-replay = Copiar enlace de la repetición
copied = Copiado. Pégalo donde quieras.
challenge = Reta a alguien
challenge-result =
    { $help ->
        [yes] Reverse Puzzle, { $title }: { ring-price }, con ayuda.
       *[no] Reverse Puzzle, { $title }: { ring-price }.
    }
challenge-par = Mínimo { $par }.
share-too-long = Esta partida tiene demasiadas jugadas para un enlace.
could-not-open = No se pudo abrir ese reto. { $reason }
could-not-open-first = No se pudo abrir ese reto. { $reason } Aquí tienes otro.
export = Exportar
error-history-missing = No se pudo cargar tu historial. Revisa tu conexión y prueba otra vez.
storage-unsaved = El almacenamiento está bloqueado o lleno: puedes perder tu progreso al cerrar esta pestaña.
storage-damaged = Había datos dañados. Se apartaron, y el resto se conserva.
storage-newer = Hay datos de una versión más nueva del juego, y siguen intactos. Actualiza el juego para usarlos.
embed-unsaved = Aquí no se guardan tus jugadas.
keep-app = Esta app guarda su propio progreso. Para traer el de Safari, expórtalo allí e impórtalo aquí.
keep-safari = Safari puede borrar tu progreso si no entras en una semana. Haz una copia o usa la pantalla de inicio.
keep-how = Cómo
update-ready = Hay una versión nueva.
update = Actualizar
update-risky = Hay una versión nueva, pero el almacenamiento está bloqueado o lleno: puedes perder tu progreso. Expórtalo antes.
update-anyway = Actualizar igual

title-replay = Repetición: { $title }
score-replay = Jugada <b>{ $count }</b> de { $total }

offer-ring-text = ¿No sale? En el anillo puedes arrastrar cada ficha a su lugar.
offer-text = ¿No sale? Hay otra forma de seguir.
offer-ring = Usar el anillo
offer-hint = Una pista
offer-easier = Uno más fácil

your-tries = Tus intentos
try-again = Otro intento
try-number = Intento { $number }
try-name =
    { $help ->
        [yes] { try-number }: { ring-price }, con ayuda.
       *[no] { try-number }: { ring-price }.
    }
square =
    { $colour ->
        [grey] La decisión { $number } ({ $name }) se deshizo.
        [yellow] { waste-of-one }
       *[green] La decisión { $number } ({ $name }) no desperdició nada.
    }
square-tile = arrastrar el { $tile }
square-gap = arrastrar el hueco
waste-of-one = La decisión { $number } ({ $name }) desperdició { ring-price }.
waste-of-worst = La decisión { $number } ({ $name }) desperdició más: { ring-price }.
result-stays = Tu resultado sigue en { ring-price }.
result-is-final = Este intento no cuenta, y tu resultado sigue en { ring-price }.
send-back = Devolver el reto
show-me-why = Ver por qué
on-to =
    { $kind ->
        [word] A la palabra
       *[numbers] A los números
    }
see-day = Ver el resultado del día
step-back = Paso atrás
sound = Sonido
climb-next = Siguiente tablero
climb-life-lost = Eso costó una vida. Ahora tienes { lives }.
climb-lives-left = Tienes { lives }.
climb-boards =
    { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }
climb-over = No quedan vidas. Subiste { climb-boards }.
climb-best = Tu récord es { $best }.
climb-share = Compartir tu escalada
climb-new = Nueva escalada
climb-again = Repetir la escalada
climb-message = Reverse Puzzle, Escalada: { climb-boards }. ¿Puedes subir más?
