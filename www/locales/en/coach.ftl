### Hints. Each names only what is on screen, in the order in which it is done.

hint-label = Hint:
hint-can-you = Where does it go?
hint-show-me = Show me
hint-to-go =
    { $count ->
        [one] { $count } move to go.
       *[other] { $count } moves to go.
    }
hint-to-go-unproved =
    { $count ->
        [one] { $count } move to go, on the best way found.
       *[other] { $count } moves to go, on the best way found.
    }

## On the ring

hint-which-tile = Move the { $tile } first.
hint-which-gap = Move the gap first.
drag-past-one =
    { $way ->
        [clockwise] Drag the { $tile } clockwise past the { $last }.
       *[anticlockwise] Drag the { $tile } anticlockwise past the { $last }.
    }
drag-past-two =
    { $way ->
        [clockwise] Drag the { $tile } clockwise past the { $first } and the { $last }.
       *[anticlockwise] Drag the { $tile } anticlockwise past the { $first } and the { $last }.
    }
# $count is 3 or more.
drag-past-many =
    { $way ->
        [clockwise] Drag the { $tile } clockwise { $count } places, until it is past the { $last }.
       *[anticlockwise] Drag the { $tile } anticlockwise { $count } places, until it is past the { $last }.
    }
# $count is 3 or more.
drag-gap =
    { $way ->
        [clockwise] Drag the gap clockwise { $count } places, to between the { $behind } and the { $ahead }.
       *[anticlockwise] Drag the gap anticlockwise { $count } places, to between the { $behind } and the { $ahead }.
    }
tap-walk-home = The ring is in order. Tap Walk home.
hint-anticlockwise = From here it is shorter to put the tiles in order anticlockwise.

## On the row

hint-tap = Tap { reversal }.
hint-turns-into = It turns { $before } into { $after }.
hint-turns-over = It turns over the tiles from the { $first } to the { $last }.

## Words. $from and $to are the numbers under the letters.

hint-first-letter = The word starts with { $letter }.
hint-which-letter = Move the { $letter } at position { $from }.
hint-which-end = Reverse some letters, starting with the { $letter } at position { $from }.
hint-swap = Swap the { $letter } at position { $from } with the { $other } at position { $to }.
hint-insert-after = Insert the { $letter } at position { $from } just after the { $other } at position { $to }.
hint-insert-before = Insert the { $letter } at position { $from } just before the { $other } at position { $to }.
hint-reverse = Reverse the letters from position { $from } to position { $to }.
hint-spells = That spells the word.
hint-places =
    { $count ->
        [one] That puts { $count } more letter in place.
       *[other] That puts { $count } more letters in place.
    }
hint-joins = That brings letters together that belong together.
hint-prepares = That sets up the next move.
solution-next = Next: { reversal }.
