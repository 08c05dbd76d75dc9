### The live row and ring on "Why it works".

playground-size = Tiles on the row and ring
playground-start = Make a move on the row or drag a tile on the ring, and watch the other.
playground-step = Put the next tile in order
playground-shuffle = Shuffle
playground-shuffled = Shuffled.
playground-walked = The gap walked to between the { $one } and the { $other }. On the ring, no tile moved.
playground-swapped = On the ring, the { $one } and the { $other } swapped. No other tile moved.
# $moves is a list of keys, such as "A S D S".
playground-carried = The gap walked to the { $tile } and carried it along. On the row, that was { $moves }.
playground-solved =
    { $count ->
        [one] Solved in { $count } move. Shuffle for another board.
       *[other] Solved in { $count } moves. Shuffle for another board.
    }
