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

why-in-order = The ring was in order already, so no tile needed to move.
why-walked-past = The gap walked past the { $tile }, and has to come back for it.
why-left-behind = The gap was beside the { $tile }. It went away, and has to come back for it.
why-wrong-way = The { $tile } went the wrong way round. It had to go the other way, past the { $last }.
why-too-far = The { $tile } went too far. It had to stop once it was past the { $last }.
why-swapped-back = The { $one } and the { $other } passed each other, and have to pass back again.
why-long-walk = This left the gap between the { $behind } and the { $ahead }. That makes its walk { $count } steps long, when { $fewest } would do.
why-more-swaps = This way, tiles have to pass each other { $count } times, when { $fewest } would do.
why-cancel-out = Two of the same move cancel out.
why-undone = This move and the one next to it cancel out.
why-further = It gave { $row }, which takes { ring-price } to solve. Before it, { $before } would do.
why-no-nearer = It gave { $row }, which still takes { ring-price } to solve.
why-split-up = It split up the “{ $letter }” and the “{ $other }”, which belong side by side.
why-out-of-place = The “{ $letter }” at position { $from } was in its place, and this took it away.
choice-ring-swap = This move swapped the { $behind } and the { $ahead }.
choice-ring-step = This move took the gap one place on.
trail-yours = You: { ring-price }
trail-of-par = Par: { ring-price }
trail-picture =
    { $count ->
        [0] The gap never turns back.
        [one] The gap turns back once.
       *[other] The gap turns back { $count } times.
    }
trail-about = Each line shows where the gap walked, from the dot. A longer line is a longer walk.
