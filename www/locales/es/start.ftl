site-name = Reverse Puzzle
site-short-name = Reverse
site-description = Ordena las fichas o arregla una palabra mezclada. Cualquiera puede terminar. ¿Logras el mínimo?
site-picture = Fichas con números en un anillo; una se arrastra a su lugar

start-name = Reverse Puzzle
start-loading = Cargando Reverse Puzzle. Necesita JavaScript y WebAssembly.
start-again = Probar otra vez
start-too-old =
    No se pudo cargar el juego. Este navegador es muy antiguo. Necesitas Safari 16.4, Chrome 104,
    Firefox 115 o posterior.
start-no-webassembly = No se pudo cargar el juego. WebAssembly está desactivado en este navegador.
start-no-connection = No se pudo cargar el juego. Revisa tu conexión.

not-found-title = Página no encontrada · Reverse Puzzle
not-found-heading = Página no encontrada
not-found-advice = No hay ninguna página en esta dirección. Revisa cómo está escrita.
not-found-link = Ir a Reverse Puzzle
