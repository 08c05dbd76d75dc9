article-brand = Reverse Puzzle
article-back = Volver al juego
