### Why something that was typed, linked or stored is refused. Every page that reads input has these.

error-unexpected = Something went wrong. Reload the page and try again.
error-solver-missing = The solver could not load. Check your connection and try again.
error-dealer-missing = The part of the game that deals puzzles could not load. Check your connection and try again.

## Boards

error-not-a-puzzle = A puzzle is a row like { "3 1 2 4" }, or a scramble and its word like { "tenalp:planet" }.
error-board-size = A board needs { $least } to { $most } tiles.
error-one-number = One number is not a board. Give 3 or more with spaces between, like “{ "3 1 2 4" }”.
error-not-a-number = “{ $text }” is not a whole number.
error-tile-out-of-range = A board of { $size } tiles holds the numbers 1 to { $size }, so { $tile } does not belong.
error-repeated-tile = The number { $tile } appears twice.
error-unsolvable =
    This board cannot be solved, because of parity: with { $size } tiles every move swaps an even
    number of pairs, and this board is an odd number of swaps from sorted.
error-already-solved = This puzzle is already solved.

## Words

error-word-length = A word needs { $least } to { $most } letters.
error-word-character = A word cannot hold spaces, colons or control characters.
error-not-a-letter = “{ $text }” is not a letter. Give one word, or a scramble and its word like { "tenalp:planet" }.
error-different-letters = “{ $scramble }” does not have the same letters as “{ $goal }”.
error-cannot-scramble = “{ $word }” cannot be scrambled: it has no other order that the game can use.
error-word-list-missing = The word list could not be downloaded. Check your connection, and try again.
error-listed-length = The word list has words of 4 to 10 letters.

## Moves

error-not-a-reversal = Move { $number }, “{ $text }”, is not A, S or D.
error-not-a-word-move = Move { $number }, “{ $text }”, is not swap, insert or reverse.
error-positions = Move { $number } needs two positions from { $first } to { $last }, like swap 1 2.
error-no-reversal = Type a move: A, S or D.
error-no-word-move = Type a move, like swap 1 2.
error-past-the-end = That move reaches past the last of the { $size } tiles.
error-wrong-puzzle = That move belongs to the other puzzle.

## Text and links

# $limit is a size, such as "64 KB".
error-too-long = That is over the limit of { $limit }.
error-not-utf8 = The text is not valid UTF-8. Save it with the encoding UTF-8.
error-too-many-cells = The row has more cells than the header. Put quotes round a cell that holds commas.
error-link-without-puzzle = The link names no puzzle.
error-link-with-two-puzzles = The link names more than one puzzle.
error-link-without-goal = The link needs a scramble and its word, like { "#word=tenalp:planet" }.
error-link-help = The link has a help setting that is neither { "help=on" } nor { "help=off" }.
error-link-helped = The link must say { "helped=yes" } or { "helped=no" }.
error-link-damaged = The link has a broken part. Ask for it again, and copy all of it.

## Dealing

error-par-zero = No such puzzle exists: par 0 is a puzzle that is solved already.
error-par-too-high = No such puzzle exists: the highest par for { $size } tiles is { $highest }.
error-words-too-short = No such puzzle exists: a word needs more letters than its par.
error-too-few-boards =
    { $exist ->
        [one] You asked for { $wanted }, but only { $exist } such board exists.
       *[other] You asked for { $wanted }, but only { $exist } such boards exist.
    }
error-none-found =
    { $found ->
        [0] The search ended with none found. Try another par, size or seed.
       *[other] The search ended with none found after the first { $found }. Try another par, size or seed.
    }
error-set-too-large = A set can hold at most { $most } tiles in all.
error-no-such-day = There is no daily puzzle for that day. Check this device’s date.

## Stored games

error-not-a-backup = This file is not a Reverse Puzzle backup.
error-newer-version = This was saved by a newer version of the game. Update the game to open it.
error-damaged = The saved data is damaged.
error-damaged-backup = The backup is damaged at line { $line }.
error-incomplete-backup = The backup is incomplete: it was cut short or has lost lines.
error-word-move-on-board = “{ $text }” is a move for words. The moves for numbers are A, S and D.
