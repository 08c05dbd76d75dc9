### The rest of the play screen, which is fetched once the board is there.

## Words

revealed = The word is { $word }.

## Controls

show-solution = Show solution
reveal-word = Reveal word
review = Review
read-ring = Read ring
share = Share
random =
    { $kind ->
        [word] Random word
       *[numbers] Random board
    }
previous-game = Previous game
playback = Playback
play = Play
pause = Pause
step = Step
take-over = Take over
try-it-yourself = Try it yourself

## What can be typed. Each is one word in lower case, and all differ. The English words always work too.

error-not-a-gesture = Name a tile and where it goes, like “3 after 2” or “gap before 5”. Type “home” to walk home.
error-no-such-tile = The tiles go from 1 to { $size }.

## Refusals

refusal-replay = This is a replay. Choose “Try it yourself” to play.
refusal-won = It is solved already. Start a new try to play on.
refusal-not-won = Only a won game can be reviewed.
refusal-help-off = Help is turned off for this puzzle.
refusal-nothing-hidden = There is no hidden word to reveal.
refusal-not-in-order = First put the ring in order, clockwise.
refusal-nothing-to-undo = Nothing to undo.
refusal-nothing-to-redo = Nothing to redo.
refusal-at-start = You are at the start.

## A replay

replay-solves =
    { $help ->
        [yes] Solved in { ring-price }, with help.
        [no] Solved in { ring-price }, without help.
       *[unknown] Solved in { ring-price }.
    }
replay-stops =
    { $count ->
        [one] Not solved after { $count } move.
       *[other] Not solved after { $count } moves.
    }
replay-task = Watch with Play or Step.
replay-ended = End of the replay.

## A win

win-solved =
    { $count ->
        [one] You solved it in { $count } move.
       *[other] You solved it in { $count } moves.
    }
win-on-par =
    { $help ->
        [yes] Right on par, with help.
       *[no] Right on par.
    }
win-over-par =
    { $help ->
        [yes] { $over } over par { $par }, with help.
       *[no] { $over } over par { $par }.
    }
win-helped = Solved with help.
win-unproved = Stars need a proved par, and this one is not proved. The best found is { $length }.
win-no-par = Stars need a proved par, and the solver has not answered yet.
win-beat-friend = You beat your friend by { $count }.
win-tied-friend = You tied with your friend.
win-lost-to-friend = Your friend took { $count } fewer. Ready for a rematch?
win-stars-spoken =
    { $stars ->
        [one] { $stars } star.
       *[other] { $stars } stars.
    }
stars-of-three = { $stars } of 3 stars
play-again = Play again
next-level = Next level
another-puzzle = Another puzzle
back-to-your-puzzle = Back to your puzzle
copy-replay = Copy replay link
copied = Copied. Paste it anywhere.

## A result to send. These sentences make one short line.

challenge = Challenge a friend
challenge-result =
    { $help ->
        [yes] Reverse Puzzle, { $title }: { ring-price }, with help.
       *[no] Reverse Puzzle, { $title }: { ring-price }.
    }
challenge-par = Par { $par }.
share-too-long = This game has too many moves to fit in a link.

## Notices

could-not-open = That puzzle could not be opened. { $reason }
could-not-open-first = That puzzle could not be opened. { $reason } Here is another to play.
export = Export
error-history-missing = Your history could not load. Check your connection and try again.
storage-unsaved = This browser’s storage is blocked or full, so your progress may be lost when this tab closes.
storage-damaged = Some saved data was damaged. It has been set aside, and the rest is kept.
storage-newer = Some data here is from a newer version of the game, and is left as it is. Update the game to use it.
embed-unsaved = Your moves are not saved here.
keep-app = This app keeps its own progress. To bring yours from Safari, export it there and import it here.
keep-safari = Safari may erase your progress after a week away. A backup or the Home Screen keeps it.
keep-how = How
update-ready = A new version is ready.
update = Update
update-risky = A new version is ready, but storage is blocked or full, so updating may lose your progress. Export it first.
update-anyway = Update anyway

## An exercise, and the heading of a replay

title-replay = Replay: { $title }
score-replay = Move <b>{ $count }</b> of { $total }

## For a player who is lost

offer-ring-text = Stuck? On the ring you can drag each tile to its place.
offer-text = Stuck? There is another way on.
offer-ring = Use the ring
offer-hint = Give me a hint
offer-easier = An easier one

## Tries and their squares, and the climb

your-tries = Your tries
try-again = Try again
try-number = Try { $number }
try-name =
    { $help ->
        [yes] { try-number }: { ring-price }, with help.
       *[no] { try-number }: { ring-price }.
    }
square =
    { $colour ->
        [grey] Choice { $number } ({ $name }) was taken back.
        [yellow] { waste-of-one }
       *[green] Choice { $number } ({ $name }) wasted nothing.
    }
square-tile = dragging the { $tile }
square-gap = dragging the gap
waste-of-one = Choice { $number } ({ $name }) wasted { ring-price }.
waste-of-worst = Choice { $number } ({ $name }) wasted most: { ring-price }.
result-stays = Your result stays at { ring-price }.
result-is-final = This try does not count, so your result stays at { ring-price }.
send-back = Send back
show-me-why = Show me why
on-to =
    { $kind ->
        [word] On to the word
       *[numbers] On to the numbers
    }
see-day = See the day’s result
step-back = Step back
sound = Sound
climb-next = Next board
climb-life-lost = That cost a life. You have { lives } left.
climb-lives-left = You have { lives } left.
climb-boards =
    { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
climb-over = No lives are left. You climbed { climb-boards }.
climb-best = Your best is { $best }.
climb-share = Share your climb
climb-new = New climb
climb-again = Same climb again
climb-message = Reverse Puzzle, Climb: { climb-boards }. Can you get higher?
