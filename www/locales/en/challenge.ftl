### The row that pupils try in the lesson. It cannot be sorted, and nothing here may say so.

challenge-page-title = Two tiles out of place · Reverse Puzzle
challenge-title = Two tiles out of place
challenge-task = Try to put the row in order, from 1 to 6.
challenge-tiles = Tiles
challenge-left = Reverse left end
challenge-center = Reverse center
challenge-right = Reverse right end
challenge-restart = Restart
challenge-sorted = The row is in order! Moves: { $moves }.
challenge-status =
    { $moves ->
        [0] The row is { $row }.
        [one] After { $moves } move, the row is { $row }.
       *[other] After { $moves } moves, the row is { $row }.
    }
