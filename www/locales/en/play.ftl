### The play screen, and all that is needed before the first move.

game-name = Reverse Puzzle
page-title = { $title } · Reverse Puzzle

## The heading

title-daily =
    { $kind ->
        [word] Daily word { $day }
       *[numbers] Daily numbers { $day }
    }
title-level =
    { $kind ->
        [word] Word level { $level }
       *[numbers] Level { $level }
    }
tiles-count =
    { $size ->
        [one] { $size } tile
       *[other] { $size } tiles
    }
letters =
    { $size ->
        [one] { $size } letter
       *[other] { $size } letters
    }
subtitle-daily =
    { $hard ->
        [yes] { $date } · hard
       *[no] { $date }
    }
subtitle-warm-up = Quick one { $number } of 3
free-play = Free play
menu = Menu
help = Help

## What to do

welcome = There is a word puzzle too, in the menu.
task-ring = Drag the tiles into order, clockwise. The 1 can stay where it is.
task-row = Put the tiles in order, from 1 to { $size }.
task-word = Drag a letter onto another to swap, or between two to insert. Slide under the letters to reverse.
task-hidden-word = A tick marks each letter that is in its place.
warm-up = New here? Try three quick ones first
friend-took =
    { $count ->
        [one] Your friend took { $count } move.
       *[other] Your friend took { $count } moves.
    }
too-early = This daily’s day has not come yet, so for now it is free play.
last-game-kept = Your last game is kept, under More.

## The score. The count stands between <b> and </b>, and the words round it are only spoken.

score-moves =
    { $count ->
        [one] <b>{ $count }</b> move
       *[other] <b>{ $count }</b> moves
    }
par = Par { $par }
best-found = Best found { $length }, at least { $lowerBound }
friend-count = Friend { $count }
tag-helped = Helped
tag-no-help = No help
search-stop = Stop search
search-longer = Search longer
search-progress = Search time used
searching = Searching…

## The row. A, S and D are the keys of its three moves.

tiles = Tiles
moves = Moves
reversal =
    { $name ->
        [A] Reverse left end
        [S] Reverse center
       *[D] Reverse right end
    }
# Each of these must be a part of the move's whole name.
reversal-brief =
    { $name ->
        [A] Left end
        [S] Center
       *[D] Right end
    }
number-tile = { $tile }, position { $position }, { reversal }
row-read = Row: { $row }

## The ring

ring = Ring
# On a grip with room for about five letters.
gap = gap
ring-aim = 1 to { $size }
walk-home = Walk home
ring-price =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
ring-price-shown =
    { $count ->
        [one] <b>+{ $count }</b> move
       *[other] <b>+{ $count }</b> moves
    }
ring-read = Ring, clockwise: { $tiles }. The gap is between the { $behind } and the { $ahead }.
ring-in-order =
    { $count ->
        [one] It is in order. Walk home takes { $count } move.
       *[other] It is in order. Walk home takes { $count } moves.
    }
ring-wrong-way = The tiles run the wrong way round. Make them go clockwise, like a clock.
ring-closed = The ring is closed.
no-ring = This puzzle has no ring.
picked-tile = You picked up the { $tile }.
picked-gap = You picked up the gap.
prompt-place = Now tap the place where it should go.
put-back = Put back.
at-its-place = Back at its own place.
preview-tile = This puts the { $tile } between the { $behind } and the { $ahead }.
preview-gap = This puts the gap between the { $behind } and the { $ahead }.
preview-price =
    { $price ->
        [one] It costs { $price } move.
       *[other] It costs { $price } moves.
    }
preview-price-parts =
    { $approach ->
        [one] { $approach } move for the gap to get there, and { $carry } to carry it.
       *[other] { $approach } moves for the gap to get there, and { $carry } to carry it.
    }

## Words

goal = Spell <word>{ $word }</word>
goal-spoken = Spell { $word }.
goal-hidden = Find the hidden word
goal-hidden-in = Find the hidden word in { $language }
goal-first-letter = The word starts with <word>{ $letter }</word>
letter-tile =
    { $placed ->
        [yes] { $tile }, position { $position }, in place
       *[no] { $tile }, position { $position }
    }
in-place = In place: { $places }.
none-in-place = In place: none.
word-move-kinds = Kind of move
word-move-kind =
    { $kind ->
        [swap] Swap
        [insert] Insert
       *[reverse] Reverse
    }
word-move = { word-move-kind } { $from } { $to }
picked-letter = { $letter } picked.
prompt-first-letter =
    { $kind ->
        [swap] Swap: choose the first letter.
        [insert] Insert: choose the letter to move.
       *[reverse] Reverse: choose one end of the part.
    }
prompt-second-letter =
    { $kind ->
        [swap] Now choose the letter to swap it with.
        [insert] Now choose where it should end up.
       *[reverse] Now choose the other end.
    }

## What is spoken after a move: what happened, and then the board

announcement = { $what }: { $board }
did-carry =
    { $count ->
        [one] Moved the { $tile } in { $count } move
       *[other] Moved the { $tile } in { $count } moves
    }
did-walk =
    { $count ->
        [one] Moved the gap in { $count } move
       *[other] Moved the gap in { $count } moves
    }
did-moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
did-nothing = No change
did-undo = Undone
did-restart = Restarted
did-catch-up = Game updated
restart-undo = Undo brings your game back.

## Controls

undo = Undo
redo = Redo
restart = Restart
hint = Hint
more = More
dismiss = Dismiss
read-row = Read row
type-a-move = Type a move
type-example =
    { $kind ->
        [word] Type a move: swap 1 2
       *[numbers] Type: 3 after 2, or a, s, d
    }

## What can be typed. Each is one word in lower case, and all differ. The English words always work too.

typed-undo = undo
typed-redo = redo
typed-restart = restart
typed-hint = hint
typed-solution = solution
typed-reveal = reveal
typed-read = read
typed-ring = ring
typed-random = random
typed-share = share
typed-menu = menu
typed-new = new
typed-help = help
typed-gap = gap
typed-home = home
typed-after = after
typed-before = before
typed-clockwise = clockwise
typed-anticlockwise = anticlockwise

## Notices

getting-puzzle = Getting the puzzle…
earlier-day = This is an earlier day’s puzzle.
todays-puzzle =
    { $kind ->
        [word] Today’s word
       *[numbers] Today’s numbers
    }
part-missing = That part of the game could not load. Your game is saved.
reload = Reload
task-ring-anticlockwise = From here, put the tiles in order anticlockwise.
tip-gap = The gap walks to each tile that you drag, so tiles near it cost less.
tip-track = Green track joins tiles that are in order. They can stay.
tip-par = Par is the fewest moves that can solve this board.
home = home
preview-wins = This solves it.
clue = Clue
clue-spoken = Clue: { $clue }.
subtitle-try = Try { $number } of 3
subtitle-extra-try = Extra try
title-climb = Climb, board { $board }
lives =
    { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    }
tip-again = Even the 1 may move. Tiles near the gap cost less.
tip-climb = Drag the tiles into clockwise order, in par.
climb-rule = Going over par, Undo or Restart costs a life.
climb-row = This board has no ring. Sort it with the three buttons.
long-way-home = The short way would leave the row backwards.
