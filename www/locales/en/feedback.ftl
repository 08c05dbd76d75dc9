### A pupil's feedback on a homework, on its page and on a printed slip.

feedback-page-title = Your feedback · Reverse Puzzle
feedback-brand = Reverse Puzzle
feedback-to-game = Play the game
feedback-title = Your feedback
feedback-loading = Looking at your moves…
feedback-total =
    { $count ->
        [one] You solved { $solved } of { $count } puzzle.
       *[other] You solved { $solved } of { $count } puzzles.
    }
feedback-stars =
    { $stars ->
        [0] There are no stars yet.
        [one] You earned { $stars } star.
       *[other] You earned { $stars } stars.
    }
feedback-star-count = Stars: { $stars } of { $most }
feedback-on-ring = Show my moves on the ring
feedback-puzzle = Puzzle { $number }
feedback-unread = This answer could not be read. Ask your teacher about it.
feedback-wrong-row = Your row { $number }, “{ $row }”, is wrong. Look again at what your move does to “{ $last }”.
feedback-not-started = No moves were handed in for this one.
feedback-on-par =
    { $moves ->
        [one] You solved it in { $moves } move, and nobody can do better.
       *[other] You solved it in { $moves } moves, and nobody can do better.
    }
feedback-par-helped =
    { $moves ->
        [one] You solved it in { $moves } move, with help. That is the fewest there can be.
       *[other] You solved it in { $moves } moves, with help. That is the fewest there can be.
    }
feedback-solved =
    { $moves ->
        [one] You solved it in { $moves } move.
       *[other] You solved it in { $moves } moves.
    }
feedback-not-solved =
    { $moves ->
        [one] It was not solved after { $moves } move.
       *[other] It was not solved after { $moves } moves.
    }
feedback-par = It can be done in { $par }.
feedback-on-course =
    { $left ->
        [one] You were on a shortest way, with only { $left } move to go.
       *[other] You were on a shortest way, with { $left } moves to go.
    }
feedback-replay = Watch your moves in puzzle { $number }
feedback-again = Try puzzle { $number } again
