mark-answers = Respuestas
mark-about-answers = Abre la exportación de tu cuestionario, o pega celdas de una hoja de cálculo o los enlaces que enviaron. Si cada estudiante envió un archivo, como la salida guardada de un programa, ábrelos todos a la vez o abre su carpeta.
mark-opened = Abierto:
mark-files = { $count } archivos, uno por estudiante
mark-close-file = Cerrar
mark-homework = Enlace de la tarea (opcional)
mark-about-homework = Para verificar las entregas
mark-from-zero = Contar las posiciones de las letras desde 0
mark-language = Idioma de los comentarios
mark-preparing-slips = Preparando los comentarios…
mark-no-feedback = Nadie hizo ninguna jugada, así que no hay comentarios.
mark-submit = Corregir respuestas
mark-open = Abrir un archivo CSV o de Excel
mark-nothing = Primero pegue las respuestas o abra un archivo.
mark-reading = Corrigiendo…
mark-finding-pars = Calculando los mínimos…
mark-stopped = Aún faltan algunos mínimos, así que faltan algunas estrellas.
mark-resume = Calcular el resto
mark-which-homework = ¿Qué tarea está corrigiendo?
mark-which-homework-about = Estas respuestas son de más de una tarea. El número es el que va tras los últimos dos puntos del enlace de la tarea. Lo entregado para otra no da puntos.
mark-homework-found = Tarea { $id } · entregas: { $count }

mark-handed-in =
    { $count ->
        [one] Entregó { $count } estudiante.
       *[other] Entregaron { $count } estudiantes.
    }
mark-solved-it =
    { $solved ->
        [0] Nadie lo resolvió.
        [one] Lo resolvió { $solved }.
       *[other] Lo resolvieron { $solved }.
    }
mark-hardest =
    { $solved ->
        [0] El reto { $number } fue el más difícil: nadie lo resolvió.
        [one] El reto { $number } fue el más difícil: lo resolvió { $solved }.
       *[other] El reto { $number } fue el más difícil: lo resolvieron { $solved }.
    }
mark-print-feedback = Imprimir comentarios
mark-copy-feedback = Copiar enlaces de comentarios
mark-download = Descargar notas
mark-download-answers = Descargar respuestas
mark-table = Notas
mark-row = Fila { $number }
mark-place = Reto { $number }
mark-place-and-par = { $number } · mín. { $par }
mark-solved = Resueltos
mark-solved-of = { $solved } de { $count }
mark-stars = Estrellas
mark-note = Observación
mark-badge-par = mínimo
mark-badge-over = +{ $over }
mark-badge-solved = resuelto
mark-badge-not-solved = sin resolver
mark-badge-unreadable = ilegible
mark-badge-missing = falta
mark-legend =
    +2 significa dos jugadas más que el mínimo. Un reto da tres estrellas con el mínimo y sin ayuda, dos con hasta una vez y media el mínimo,
    y una con cualquier otra solución. Presione un nombre para ver sus respuestas.
mark-moves =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
mark-par = Mínimo { $par }
mark-replay = Repetición
mark-others = Otras entregas, que no cuentan:
mark-open-feedback = Abrir los comentarios

note-bad-puzzle = No se puede leer el reto.
note-spilled = La respuesta parece seguir en las celdas de al lado. Póngala toda en una.
note-cut-off = La respuesta termina en puntos suspensivos y parece cortada.
note-no-puzzle = No hay reto, y «{ $text }» no es el enlace de una repetición.
note-two-replays = La respuesta tiene más de una repetición. Deje solo una.
note-other-puzzle = El enlace es de otro reto: { $puzzle }.
note-not-in-hand-in = La entrega no incluye este reto.
note-link-without-moves = El enlace abre el reto, pero no tiene jugadas.
note-homework-link = Este es el enlace con el que se asignó la tarea, no el de «Entregar».
note-beside-link = El enlace no tiene jugadas, y el texto que lo acompaña, «{ $text }», no es una solución.
note-no-moves = «{ $text }» no tiene jugadas.
note-other-counting = Lo resolvería si se contara desde { $first }.
note-helped = El enlace dice que se usó ayuda.
note-reaches = Llega a { $row }.
note-passes-goal = Llega a la meta en la jugada { $moves } y sigue. La repetición se detiene ahí.
note-unproved = El mínimo no está demostrado: la mejor solución hallada es de { $found }, y hacen falta al menos { $least }.
note-lone-row = Una sola fila no es una respuesta. Hacen falta las jugadas, o todas las filas, una por línea.
note-not-a-row = «{ $text }» no es una fila. Debe haber solo jugadas, o solo filas, una por línea.
note-wrong-row = La fila { $number }, «{ $row }», no sale de «{ $last }» con una jugada.
note-no-input = La fila { $number }, «{ $row }», no sale de ninguna jugada escrita.
note-wrong-row-for-move = La fila { $number }, «{ $row }», no sale de «{ $last }» con la jugada escrita.
note-gives = { $step } da «{ $row }».

note-repeated =
    { $times ->
        [2] Entregó dos veces. Cuenta la mejor respuesta.
       *[other] Entregó { $times } veces. Cuenta la mejor respuesta.
    }
note-not-counted = Cuenta otra respuesta en lugar de esta.
note-other-unread = No se pudo leer otra respuesta: revísela a mano.
note-other-puzzles = También entregó otros retos, que no cuentan.
note-cut-short = El enlace está cortado.
note-same-name = Otra fila tiene un nombre como este, y cuenta como otro alumno.
note-same-email = Otra fila tiene este correo con otro nombre, y cuenta como otro alumno.
note-unproved-on =
    { $count ->
        [one] El mínimo del reto { $puzzles } no está demostrado, así que tiene una estrella.
       *[other] El mínimo de los retos { $puzzles } no está demostrado, así que cada uno tiene una estrella.
    }
note-same-puzzles = Los mismos retos que { $names }.
note-same-moves = Los mismos retos y jugadas que { $names }.
note-other-homework = La entrega es de otra tarea.
note-other-count =
    { $found ->
        [one] Tiene { $found } reto, y la tarea tiene { $set }.
       *[other] Tiene { $found } retos, y la tarea tiene { $set }.
    }
note-differs =
    { $count ->
        [one] El reto { $puzzles } no coincide con la tarea en tipo, tamaño o mínimo.
       *[other] Los retos { $puzzles } no coinciden con la tarea en tipo, tamaño o mínimo.
    }
note-not-theirs =
    { $count ->
        [one] El reto { $puzzles } no es el que le tocó.
       *[other] Los retos { $puzzles } no son los que le tocaron.
    }
note-check-by-hand =
    { $count ->
        [one] No se pudo leer el reto { $puzzles }: revíselo a mano.
       *[other] No se pudieron leer los retos { $puzzles }: revíselos a mano.
    }
note-helped-on =
    { $count ->
        [one] Usó ayuda en el reto { $puzzles }.
       *[other] Usó ayuda en los retos { $puzzles }.
    }
mark-open-folder = Abrir una carpeta
mark-no-text-files = Esta carpeta no tiene archivos .txt.
mark-puzzle = El reto al que responden estos archivos, si es una palabra
mark-programs = Programas comprobados: { $count }
mark-program-score = Bien
mark-program-checks = Pruebas que no están bien
