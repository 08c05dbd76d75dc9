homework-error-not-homework = Este enlace no es de una tarea: le falta { "#homework=" }.
homework-error-damaged = El enlace está dañado o cortado. Hay que pedirlo otra vez y copiarlo entero.
homework-error-newer = El enlace es de una versión más nueva del juego. Hay que recargar la página para actualizarlo.
homework-error-count = Una tarea tiene de 1 a { $most } retos.
homework-error-title = Un título puede tener hasta { $most } caracteres.
homework-error-words = Una tarea con palabras propias necesita de 1 a { $most } palabras.
homework-error-size = No se puede crear el reto { $number }. Su tamaño debe ser de { $least } a { $most }.
homework-error-par = No se puede crear el reto { $number }. Con ese tamaño, el mínimo debe ser de 1 a { $most }.
homework-error-undealt = No se puede crear el reto { $number } con ese mínimo. Necesita uno más bajo o palabras más largas.
homework-error-too-long = Todo esto no cabe en un enlace.
homework-error-destination = Los alumnos no pueden entregar ahí. Escriba un solo correo, o la dirección de un formulario que empiece por { "https://" } y contenga la palabra { "LINK" }.
