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
set-to = Where should pupils hand in? (optional)
set-about-to = Give your email address, or the pre-filled address of a form. Pupils then get one button that sends their work there.
set-to-try = Try it with a sample link
set-to-help = How do I get a form’s pre-filled address?
set-to-step-make = Make a form that asks for the pupil’s name or email, and has a text question for their link.
set-to-step-prefill = In Google Forms or Microsoft Forms, open the menu with three dots, and choose to pre-fill the form.
set-to-step-link = Type <word>{ "LINK" }</word>, in capitals, as the answer to that question, and copy the address that the form gives you.
set-to-step-paste = Paste it above, and try it. You can use the same form every week.
set-replace-puzzles = Replace the puzzles that you chose under Set work with the lesson’s homework?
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
set-next-step-sent = Each pupil who opens it gets puzzles of their own, and sends you one link from Hand in. Under Mark, open your form’s export, or paste the links from your mail, each after the pupil’s name.
set-full-screen = Show full screen
set-no-code = The link is too long for a QR code. Use fewer words to get one.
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
lost-key = Get the key to earlier worksheets
lost-key-box = A sheet’s link, or its puzzles, one a line
lost-key-about = Scan a sheet’s QR code for its link. Type a puzzle like { "3 1 2 4" } or <puzzle>{ "tenalp:planet" }</puzzle>. For the whole class, put the same class list above, and any sheet’s link will do.
lost-key-find = Find the key
lost-key-print = Print this key
lost-key-needs-names = This link is for a whole class. Put the class list above, in the same order, or give the link of one sheet.
lost-key-count = Give a link, or from 1 to { $most } puzzles.
lost-key-unproved = The shortest solution of { $puzzle } could not be proved in time.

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
embed-about = A row of numbers, a word, or the link of a puzzle or a homework. A puzzle appears alone in your course’s page, and a homework as a button that opens it.
embed-hints = Allow hints
embed-submit = Get the code
embed-result = Paste this into your page
embed-code = Embed code
embed-copy = Copy the code
embed-preview = Preview
teacher-programs = Do your pupils write programs? Both puzzles are assignments, each with a sheet to print and a page that checks the program.
teacher-to-check = Check my program
