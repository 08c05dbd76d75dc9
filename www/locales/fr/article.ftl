article-brand = Reverse Puzzle
article-back = Retour au jeu
