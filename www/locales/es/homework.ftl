homework = Tarea
homework-line = Todas las tareas de este dispositivo
homework-progress = Resueltos: { $solved } de { $count }
homework-begun-at = Inicio: { $time }
homework-is-gone = Esta tarea ya no está guardada en este navegador. Abre otra vez su enlace.
homework-own-tab = Abrir la tarea
homework-own-tab-why = Se abre en una pestaña nueva, donde se guarda tu trabajo.
homework-is-hand-in =
    Este enlace sirve para entregar una tarea (resueltos: { $solved } de { $count }). Dáselo a tu profe,
    que la corrige en la página para docentes.
import-homework =
    { $count ->
        [one] Se añadió { $count } tarea.
       *[other] Se añadieron { $count } tareas.
    }

homework-place-of = Reto { $number } de { $count }
homework-puzzles = Retos de esta tarea
homework-place =
    { $solved ->
        [yes] Reto { $number }, resuelto
       *[no] Reto { $number }
    }
homework-next = Ir al reto { $number }

homework-pupil = Estudiante { $number }
homework-listed-pupil = Número { $number } de la clase
homework-begun = Alguien ya empezó aquí esta tarea.
homework-not-you = ¿No es tuya?
homework-change-pupil = Cambiar de estudiante
homework-pupils = ¿A quién le toca?
homework-carry-on = Seguir como estudiante { $number }
homework-new-pupil = Empezar como otra persona
homework-new-pupil-about =
    Cada estudiante recibe sus propios retos. Nadie pierde su trabajo: aquí puedes volver a cambiar.

hand-in = Entregar
hand-in-solved = Resolviste { $solved } de { $count }.
hand-in-unfinished = Puedes entregar ya o terminar primero.
hand-in-send = Enviar a mi profesor
hand-in-opens-form = Se abre el formulario de tu profesor con tu enlace dentro. Rellena lo demás y envíalo. El formulario está en:
hand-in-opens-mail = Se abre un correo con tu enlace dentro. Añade tu nombre y envíalo. Va a:
transfer = Seguir en otro dispositivo
transfer-how = Abre este enlace en el otro dispositivo, o escanea el código con él. Tendrás los mismos retos, y lo que resolviste sigue resuelto.
transfer-link = Tu enlace para el otro dispositivo
transfer-copied = Copiado. Envíatelo y ábrelo en el otro dispositivo.
transfer-qr-code = Código QR de tu enlace
hand-in-copy = Copiar el enlace
hand-in-link = Tu enlace para entregar
hand-in-copied = Copiado. Ahora pégalo donde te dijo tu profe.
hand-in-how =
    Tu profe no ve nada hasta que le des este enlace. Si sigues jugando, dale uno nuevo.
hand-in-tries = Tu mejor intento en cada reto
hand-in-won =
    { $help ->
        [yes]
            { $count ->
                [one] Resuelto en { $count } jugada, con ayuda.
               *[other] Resuelto en { $count } jugadas, con ayuda.
            }
       *[no]
            { $count ->
                [one] Resuelto en { $count } jugada.
               *[other] Resuelto en { $count } jugadas.
            }
    } El mínimo es { $par }.
hand-in-not-won =
    { $help ->
        [yes]
            { $count ->
                [0] Sin empezar, pero ya recibiste ayuda.
                [one] Sin resolver tras { $count } jugada, con ayuda.
               *[other] Sin resolver tras { $count } jugadas, con ayuda.
            }
       *[no]
            { $count ->
                [0] Sin empezar.
                [one] Sin resolver tras { $count } jugada.
               *[other] Sin resolver tras { $count } jugadas.
            }
    }
