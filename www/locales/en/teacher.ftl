### The teacher's page. Marking is in marks.ftl, the lesson in lesson.ftl, and what is printed in paper.ftl.

teacher-page-title = For teachers · Reverse Puzzle
teacher-brand = Reverse Puzzle
teacher-back = Back to the game
teacher-title = For teachers
teacher-lead = Send one link, get one link back from each pupil, and mark them all at once. Names and answers never leave this browser.
teacher-tasks = Task
teacher-set = Set work
teacher-mark = Mark
teacher-lesson = Lesson
teacher-embed = Embed
teacher-unkept = This browser cannot keep all of your work, so a reload would lose some. Download what you need first.
teacher-pupil = Pupil
# Spoken after a link's text.
teacher-new-tab = (opens in a new tab)
teacher-copied = Copied
teacher-text-to-copy = Text to copy
teacher-copy-by-hand = This browser does not let the page copy. The text is selected, for you to copy.
teacher-stop = Stop
teacher-stopped = Stopped.
teacher-progress = { $done } of { $total }
teacher-show-more =
    { $count ->
        [one] Show more ({ $count } row left)
       *[other] Show more ({ $count } rows left)
    }
teacher-one-sided = I print on one side only, so leave out the backs that keep pupils’ sheets apart

## Setting work

set-title = Title
set-title-example = Week 6
set-kind = Puzzles
set-numbers = Numbers
set-words = Words
set-both = Both
set-language = Language of the homework
set-level = Press one for a homework of five puzzles
set-easy = Easy
set-about-easy = After a first lesson
set-medium = Medium
set-about-medium = Takes some planning
set-hard = Hard
set-about-hard = A real challenge
set-class-list = Class list (optional)
set-names = Names, one a line, or columns from your gradebook
set-names-example = With a list, each pupil also gets a worksheet and a link of their own.
set-pupil-count =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
set-advanced = Advanced
set-about-par = Par is the fewest moves that solve a puzzle. Pupils get the puzzles in order of par.
set-puzzle = Puzzle { $number }
set-word = Word
set-own-word = My words
set-tiles = Tiles
set-letters = Letters
set-par = Par
set-remove = Remove puzzle { $number }
set-add = Add a puzzle
set-own-words = Your words, in any script
set-own-words-example = variable, function, boolean
set-seed = Seed
set-about-seed = The same seed, title and puzzles give the same homework again.
set-from-zero = Count positions from 0 on paper
set-deal = Deal
set-dealing = Dealing…
set-error-seed = The seed must be a whole number of up to 19 digits.
set-error-too-few =
    { $count ->
        [one] No puzzle was found at that par.
       *[other] There are not enough puzzles at that par for { $count } pupils.
    }
# $task is one of the three messages below.
set-offer = Deal this instead: { $task }
set-task-numbers = { $size } tiles, par { $par }
set-task-word = { $size } letters, par { $par }
set-task-own = Your word, par { $par }

## A homework that has been dealt

set-ready =
    { $count ->
        [one] A homework of { $count } puzzle
       *[other] A homework of { $count } puzzles
    }
# The words follow.
set-unused = These words are too short for the par, or no pupil got them:
set-class-link = One link for the whole class
set-copy-link = Copy the link
set-try = Try it as a pupil
set-qr-code = QR code of the link
set-next-step =
    Each pupil who opens it gets puzzles of their own, and presses Hand in to get one link back.
    Collect those with any quiz or form that asks for a name and the link, and open its export under Mark.
set-no-list = For worksheets, or a link for each pupil, add a class list above.
set-each-pupil =
    { $count ->
        [one] For { $count } pupil
       *[other] For each of { $count } pupils
    }
set-print-worksheets = Print worksheets
set-print-key = Print the key
set-copy-all = Copy all links
set-download = Download CSV
set-table = Puzzles
set-puzzles-heading =
    { $count ->
        [one] Puzzle
       *[other] Puzzles
    }
set-link-heading = Link
set-open = Open
set-copy = Copy

## The columns of a table

columns-check = Check the columns
columns-guessed = We guessed from what the cells hold. Change any that is wrong.
columns-unsure = We are not sure which is which. Change any that is wrong.
columns-first-rows = The first rows
columns-role = What column { $number } holds
columns-ignore = Ignore
columns-name = Name
columns-puzzle = Puzzle
columns-answer = Answer
columns-keep = Keep in the marks
columns-spare-name = Name, if there is no other
columns-spare-answer = Answer, if there is no other
columns-header = The first row holds headings
columns-puzzles =
    { $puzzles ->
        [one] ({ $puzzles } puzzle)
       *[other] ({ $puzzles } puzzles)
    }

## Embedding

embed-puzzle = Puzzle to embed
embed-about = A row of numbers, a word or a link. The game appears alone in your course’s page, fitted to its frame.
embed-hints = Allow hints
embed-submit = Get the code
embed-result = Paste this into your page
embed-code = Embed code
embed-copy = Copy the code
embed-preview = Preview
