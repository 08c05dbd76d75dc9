article-brand = Reverse Puzzle
article-back = العودة إلى اللعبة
