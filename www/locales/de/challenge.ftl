challenge-page-title = Zwei Steine liegen falsch · Reverse Puzzle
challenge-title = Zwei Steine liegen falsch
challenge-task = Versuche, die Reihe von 1 bis 6 zu ordnen.
challenge-tiles = Steine
challenge-left = Links umdrehen
challenge-center = Mitte umdrehen
challenge-right = Rechts umdrehen
challenge-restart = Von vorn
challenge-sorted = Die Reihe ist sortiert! Züge: { $moves }.
challenge-status =
    { $moves ->
        [0] Die Reihe ist { $row }.
        [one] Nach { $moves } Zug ist die Reihe { $row }.
       *[other] Nach { $moves } Zügen ist die Reihe { $row }.
    }
