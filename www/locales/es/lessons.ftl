chapter-moves = Primeras jugadas
chapter-ring = El anillo
chapter-any = Cualquier anillo
chapter-run = No toques el tramo
chapter-order = Elige el orden
chapter-gap = Usa el hueco
chapter-large = Los grandes
chapter-gestures = Tres gestos
chapter-two = Dos jugadas
chapter-plan = Haz un plan

lesson-n01 = Ordena las fichas: toca «Voltear izquierda» para voltear todas menos la última.
lesson-n02 = «Voltear derecha» voltea todas las fichas menos la primera.
lesson-n03 = «Voltear centro» no mueve las fichas de los extremos.
lesson-n04 = El mínimo es el menor número de jugadas posible: aquí, dos. Deshacer una jugada es gratis.
lesson-n05 = Voltea la izquierda y luego la derecha: toda la fila se desplaza dos lugares.

lesson-n06 = Esta es la fila, doblada en un anillo. Ya está en orden, como un reloj, así que toca «Llevar a casa».
lesson-n08 = Arrastra el 2 justo después del 1: irán del 1 al 5, como en un reloj. Luego toca «Llevar a casa».
lesson-n11 = Arrastra el 7 hasta dejarlo entre el 6 y el 1. Antes de soltarlo, verás en el centro cuánto cuesta.
lesson-n26 = Sirve en cualquier anillo: pon el 2 tras el 1, el 3 tras el 2, etc. Luego toca «Llevar a casa».
lesson-n20 = Pon cada ficha tras la anterior y lleva el hueco a casa. Así puedes terminar cualquier reto del día.

lesson-n07 = El hueco es donde se juntan los extremos de la fila. Su casa está entre el 7 y el 1. Arrástralo tú hasta allí.
lesson-n09 = Una línea verde une las fichas que van seguidas. Busca las dos que están al revés.
lesson-n28 = Cada arrastre hace jugadas de verdad en la fila. Mírala mientras arrastras el 2 justo después del 1.
lesson-n25 = El anillo está en orden, pero la fila va al revés. Con «Llevar a casa», el hueco da toda la vuelta y la voltea.
lesson-n27 = Estas fichas van al revés. Aquí solo se gana en el sentido del reloj: pon el 2 tras el 1 y sigue.
lesson-n29 = Si un arrastre cuesta demasiado, devuelve la ficha a su lugar antes de soltarla.
lesson-n30 = Ocho fichas. Empieza por el 2 y sigue en orden.

lesson-n17 = Un arrastre puede valer por dos. No toques el 2 ni el 3, y arrastra el 4 justo después del 3.
lesson-n13 = No toques el tramo ordenado más largo. Aquí va del 7 al 5, así que arrastra solo el 6.
lesson-n12 = Solo una ficha está fuera de lugar. Encuéntrala y gana con un arrastre.
lesson-n10 = El 4, el 5 y el 6 se quedan. Cambia el 7 con el 1, que están junto al hueco, y luego el 3 con el 2.
lesson-n14 = El tramo del 2 al 5 se queda. Arrastra el 6 hacia atrás hasta pasar el 7, y luego pon el 1 en su lugar.
lesson-n31 = El 5, el 6 y el 7 ya están en orden: no hace falta arrastrarlos.

lesson-n16 = El hueco va hasta cada ficha que arrastras, y cada paso es una jugada. Empieza por las dos que tiene al lado.
lesson-n15 = No toques el tramo del 5 al 8. Empieza por el 1, que está junto al hueco.
lesson-n21 = El hueco sigue a cada arrastre, así que ve en orden. Cambia el 6 con el 4. Luego pon el 5 tras el 4, el 7 tras el 6 y el 1 tras el 8.
lesson-n19 = Una ficha no tiene que llegar a su lugar de una vez. Puede costar menos terminar de moverla después.
lesson-n22 = Cuatro arrastres dan el mínimo. Intenta terminar con el hueco cerca de su casa, entre el 9 y el 1.

lesson-n33 = A veces conviene el camino largo. Haz retroceder el 3 hasta pasar el 4, y el hueco 3 lugares más. Luego termina.
lesson-n34 = A veces hace falta un rodeo. Cambia el 2 con el 1, lleva el hueco en sentido horario hasta el 7 y pasa el 7 por el 5 y el 6.
lesson-n35 = Dos arrastres de ficha y uno largo del hueco dan el mínimo. ¿Los encuentras?

lesson-n18 = Prueba este solo con la fila. Si no sale, toca «Anillo».
lesson-n23 = Es el tablero de ocho más difícil: todo el anillo va al revés.
lesson-n32 = Doce fichas. Busca el tramo más largo que puede quedarse y empieza por la ficha más cercana.
lesson-n24 = Doce fichas: seis arrastres dan el mínimo. Después podrás con cualquier tamaño.

lesson-w01 = Suelta una letra sobre otra para cambiarlas. O elige «Cambiar» y toca las dos.
lesson-w02 = Suelta una letra en un extremo o entre dos para insertarla. O elige «Insertar», tócala y toca su nuevo lugar.
lesson-w03 = Desliza por los números para voltear esas letras. O elige «Voltear» y toca los dos extremos.
lesson-w04 = Las letras que están en su lugar llevan una marca.
lesson-w05 = Las dos mitades de esta palabra están al revés. Invierte cada una.
lesson-w06 = Voltear un tramo largo puede preparar la última jugada.
lesson-w07 = Las letras iguales valen lo mismo: usa la que más te convenga.
lesson-w08 = Al insertar una letra, todo un tramo puede quedar en su lugar.
lesson-w09 = No separes las letras que ya son buenas vecinas.
lesson-w10 = A veces hay que mover una letra que ya está en su lugar.
lesson-w11 = Un solo cambio puede arreglar cuatro parejas de vecinas.
lesson-w12 = Diez letras en cinco jugadas: piensa primero las dos últimas.
