### The menu and its screens.

back = Back
close = Close
working = Working
reading-history = Reading your history…
show-more = Show more
for-good = For good
for-good-name = { $name } for good
not-stored = That is done, but it could not be stored, so it may come back.
kind =
    { $kind ->
        [word] Word
       *[numbers] Numbers
    }
words = Words

## The first screen

today = Today
wrong-clock = This device’s date is before the first daily puzzle. Check its clock.
course =
    { $kind ->
        [word] Learn the word moves
       *[numbers] Learn the trick
    }
course-done = Keep your hand in
levels = Levels
levels-line = Numbers and words, by chapter
free-play-line = Any size, or your own puzzle
history = History
history-line = Every game that you have played
statistics = Statistics
statistics-line = Your progress, and backups
for-teachers = For teachers
for-teachers-line = Homework, worksheets and marking
why-link = Why it works
accessibility-link = Accessibility
licences = Licences

## Dailies

daily-puzzles = Daily puzzles
daily-play = Par { $par } · Play
daily-continue = Par { $par } · Continue
daily-solved =
    { $help ->
        [yes] Solved in { $moves }, par { $par }, with help
       *[no] Solved in { $moves }, par { $par }
    }
day-result = { kind }: { $result }.
day-unfinished = { kind }: unfinished.
day-not-played = Not played.
streak = Streak
streak-keep = Win either puzzle each day to keep your streak.
streak-start = Win either of today’s puzzles to start a streak.
calendar = Calendar
calendar-week =
    { $count ->
        [one] Calendar: dailies won on { $count } day this week
       *[other] Calendar: dailies won on { $count } days this week
    }
calendar-days = Days
calendar-day = Day { $day }: { $date }
calendar-key = The first dot is the numbers and the second is the word. A gold day is part of a streak, and a dashed day was played late.
earlier-month = Earlier month
later-month = Later month

## Levels

level-name = { $title }, par { $par }
stars-of = { $won } of { $total } stars

## Free play

free-kind = Puzzle
free-letters = Letters
free-hide = Hide the word
free-difficulty = Difficulty
free-easy = Easy
free-medium = Medium
free-hard = Hard
free-random = Random
free-deal = Deal
free-own = Your own board or word
free-own-examples = Like { "3 1 2 4" }, planet, tenalp:planet or a link.
free-play-it = Play it

## History. The facts about a game stand in a row, with commas between.

history-filter = Games to show
history-all = All
history-unfinished = Unfinished
history-won = Won
history-empty = There are no such games yet.
history-export = Export as CSV
past-standing-won =
    { $count ->
        [one] Won in { $count } move
       *[other] Won in { $count } moves
    }
past-standing-unfinished =
    { $count ->
        [one] Unfinished after { $count } move
       *[other] Unfinished after { $count } moves
    }
past-standing-left =
    { $count ->
        [one] Left after { $count } move
       *[other] Left after { $count } moves
    }
duration = { NUMBER($seconds, minimumFractionDigits: 1) } s
duration-minutes = { $minutes } min { NUMBER($seconds, minimumFractionDigits: 1) } s
past-par = par { $par }
past-helped = with help
past-help-off = help off
past-first-try = first try
past-undone = { $count } undone
past-result-only = result only
discard = Discard
discard-name = Discard { $title }
discard-again = Press again to discard this game for good.
discarded = Discarded.

## Statistics

stats-wins = Wins
stats-best-streak = Best streak
stats-stars = Stars
stats-show = Show
stats-all = All games
stats-daily =
    { $kind ->
        [word] Daily word
       *[numbers] Daily numbers
    }
stats-bands = Wins by moves over par
stats-on-par = On par
stats-band = { $least } to { $most } over
stats-last-band = { $least } or more
stats-helped = With help
stats-unproved = Par not proved
stats-daily-once = A daily counts once, by the best of its first three tries.

## Backups

backup = Backup
backup-about = Your progress is kept only in this browser. Importing a backup adds to it, and takes nothing away.
backup-safari =
    Safari may erase it after a week without a visit, unless the game is on your Home Screen. On an
    iPhone or iPad that app starts empty, so export here first and import there.
import = Import
importing = Importing…
import-won =
    { $count ->
        [one] Added { $count } won game.
       *[other] Added { $count } won games.
    }
import-unfinished =
    { $count ->
        [one] Added { $count } unfinished game.
       *[other] Added { $count } unfinished games.
    }
import-nothing-new = You already have everything in that backup.
import-details = That backup had no new game. It brought the details of some up to date.
import-not-stored =
    Storage is blocked or full, so not all of that backup could be stored. Its games are here until
    this tab closes. Keep the file.
import-refused = Nothing was changed.

## Sharing

share-what = What to share
share-result = Result
share-puzzle = Puzzle
share-replay = Replay
share-about-result = Your result, with a line of squares for each try that counts. It gives no answer away.
share-about-puzzle = The puzzle as it was dealt.
share-about-replay = The moves, to watch or to hand in. The link says whether they had help.
share-text = Text to share
share-no-help = Turn help off, for a class
share-failed = That did not go through. The text is selected for you to copy.
copy = Copy
send = Send

## Settings

settings = Settings
setting-language = Language
# A short button: use the language that the browser asks for.
setting-language-browser = Automatic
setting-language-notice = The translations are machine-made, and no native speaker has checked them.
setting-language-missing = That language could not be downloaded. Check your connection, then reload and try again.
setting-language-unsaved = This browser is not saving your game, so changing the language will start it again.
# Shown only in a language that has no word list of its own. $language is a name such as "English".
listed-words = The words are in { $language }.
setting-colours = Colours
theme-system = System
theme-light = Light
theme-dark = Dark
keys = Keys
setting-shortcuts = Single-key shortcuts
setting-shortcuts-line = Such as A, S and D for the three moves
setting-box = Keep the typing box on screen
setting-box-line = For typed moves and Read row

## Help

how-to-play = How to play
help-this-puzzle = This puzzle
help-ring =
    Drag the tiles round the ring until they run from 1 upwards, like a clock. Then tap Walk home.
    You can also tap a tile, and then the place where it should go.
help-gap =
    The gap does the work: it walks to the tile that you drag, and carries it along. Each step and
    each swap is one move, so tiles near the gap cost least.
help-row =
    The row underneath is the same puzzle, read from the gap. Each move turns over a part of it, and
    you can play those moves yourself. <a>See why that works.</a>
help-words =
    Drop a letter on another to swap them, or between two to insert it. Slide along the numbers to
    reverse those letters. Let go away from the row to cancel. You can also choose a move, then two letters.
help-scoring = Scoring
help-par = Par is the fewest moves possible, and it is proved. Otherwise you see “best found”.
help-stars = You get three stars for par without help, two within one and a half times par, and one for any win. A level keeps your best.
help-undo = Undo takes a move off your count. “First try” means that nothing was undone.
help-helped =
    Help is a hint, a shown solution, a revealed word, a review, or watching a replay that solves
    the puzzle. After any of those, your results on that puzzle say “with help”. A new attempt can still earn three stars.
help-daily = A daily keeps the best of your first three tries. Winning either daily, helped or not, keeps your streak if you opened it on its own day.
help-keys =
    On the ring, <kbd>Enter</kbd> picks a tile up, the arrow keys move it, and <kbd>Enter</kbd> puts it down.
    <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> play the row’s three moves. <kbd>U</kbd> undoes, <kbd>H</kbd> hints
    and <kbd>T</kbd> opens a box for moves like <kbd>3 after 2</kbd>. <a>See every key and command.</a>

## A day’s result, and the climb

days-in-a-row =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
next-daily-in = Next in { $hours } h { $minutes } min
daily-par-on-try = Par { $par } on try { $number }
daily-late = { $result }, played late
day-message = Reverse Puzzle, day { $day }
share-today = Share today
share-day = Share this day
climb = Climb
climb-line = Make par to go up.
climb-go-on = Go on with your climb.
stats-dailies = Dailies
stats-best-climb = Best climb
stats-by-try = Dailies by the try that made par
stats-no-par = No par
sound-line = Each tile has a note. A phone vibrates too, if it can.
help-squares = After a win, each choice gets a square. Green wasted nothing, yellow wasted moves, and grey was taken back. Squares are not help.
help-climb = In a climb, making par takes you up a board. A try that goes over par, or uses Undo or Restart, costs one of your three lives.
