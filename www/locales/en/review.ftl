### The review of a game, and a pupil's feedback.

reviewing = Reviewing…
review-perfect = Every move was a best one.
review-nothing-proved = No move is proved to have cost anything. Some were too hard to check in time.
review-cost =
    { $count ->
        [one] One choice cost you { extra-moves }.
       *[other] { $count } choices cost you { extra-moves }.
    }
review-cost-most = These choices cost you most.
review-play-on = Try it from here
review-is-help = Trying it again begins a new attempt, which counts as helped.
review-every-move = Show every move
review-extra =
    { $bound ->
        [least] This cost at least { extra-moves }.
       *[exact] This cost { extra-moves }.
    }
extra-moves =
    { $cost ->
        [one] { $cost } extra move
       *[other] { $cost } extra moves
    }

## A card

choice-cost-of-move =
    { $bound ->
        [least] Move { $number } cost at least { extra-moves }.
       *[exact] Move { $number } cost { extra-moves }.
    }
choice-cost-of-moves =
    { $bound ->
        [least] Moves { $first } to { $last } cost at least { extra-moves }.
       *[exact] Moves { $first } to { $last } cost { extra-moves }.
    }
choice-ring = The ring, clockwise: { $tiles }
choice-done = What you did
choice-better = Better
choice-carried =
    { $count ->
        [one] You moved the { $tile } by { $count } place.
       *[other] You moved the { $tile } by { $count } places.
    }
choice-walked = You moved the gap.
choice-walked-home = You walked the gap home.
choice-reversed = You played { reversal }.
choice-swapped = You swapped positions { $from } and { $to }.
choice-inserted = You moved the letter at position { $from } to position { $to }.
choice-reversed-letters = You reversed from position { $from } to position { $to }.

## Why the other choice was better

why-shorter-home = There was a shorter way home.
why-in-order = The ring was in order already, so no tile needed to move.
why-detour = The gap went a long way round to get there. A drag takes it by the shortest way.
why-gap-first = Taking the gap the long way here saves a longer walk later.
why-other-place = The { $tile } was the right tile, but another place was better for it.
why-at-gap = The { $tile } was next to the gap, so it was cheaper to move it then.
why-other-tile = Moving the { $tile } first leaves less to do afterwards.
