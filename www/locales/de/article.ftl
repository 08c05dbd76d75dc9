article-brand = Reverse Puzzle
article-back = Zurück zum Spiel
