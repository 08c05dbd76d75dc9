### The top of each page that is read rather than played.

article-brand = Reverse Puzzle
article-back = Back to the game
