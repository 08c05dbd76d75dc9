storage-silent =
    Este navegador no responde al pedirle tus partidas anteriores, así que por ahora no aparecen. Quizá
    vuelvan si recargas. «Exportar» guarda lo que hay.
keep-firefox =
    Firefox puede borrar tu progreso si este dispositivo se queda sin espacio. Te pedirá permiso para
    guardarlo para siempre.
keep-ask = Guardar mi progreso
