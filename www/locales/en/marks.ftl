### Marking, on the teacher's page.

mark-answers = Answers
mark-about-answers = Open your quiz’s export, or paste cells from a spreadsheet, or the links that pupils sent. If each pupil sent a file, such as a program’s saved output, open them all at once, or open their folder.
# The file's name follows.
mark-opened = Opened:
mark-files = { $count } files, one for each pupil
mark-close-file = Close
mark-homework = The homework’s link (optional)
mark-about-homework = To check hand-ins against it
mark-from-zero = Count word positions from 0
mark-language = Language of the feedback
mark-preparing-slips = Preparing the slips…
mark-no-feedback = Nobody has played a move, so there is no feedback to give.
mark-submit = Mark answers
mark-open = Open a CSV or Excel file
mark-nothing = Paste the answers first, or open a file.
mark-reading = Marking…
mark-finding-pars = Finding pars…
mark-stopped = Some pars are not known yet, so some stars are missing.
mark-resume = Find the rest
mark-which-homework = Which homework are you marking?
mark-which-homework-about = These answers are for more than one homework. The number is the one after the last colon in the homework’s link. Work for another earns no points.
mark-homework-found = Homework { $id } · handed in: { $count }

## The marks

mark-handed-in =
    { $count ->
        [one] { $count } pupil handed in.
       *[other] { $count } pupils handed in.
    }
mark-solved-it = { $solved } solved it.
mark-hardest = Puzzle { $number } was the hardest: { $solved } solved it.
mark-print-feedback = Print feedback
mark-copy-feedback = Copy feedback links
mark-download = Download marks
mark-download-answers = Download every answer
mark-table = Marks
mark-row = Row { $number }
mark-place = Puzzle { $number }
mark-place-and-par = { $number } · par { $par }
mark-solved = Solved
mark-solved-of = { $solved } of { $count }
mark-stars = Stars
mark-note = Note
mark-badge-par = par
# Moves over par.
mark-badge-over = +{ $over }
mark-badge-solved = solved
mark-badge-not-solved = not solved
mark-badge-unreadable = unreadable
mark-badge-missing = none
mark-legend =
    +2 means two moves over par. A puzzle earns three stars for par without help, two within one and a half times par,
    and one for any other solution. Press a name to see that pupil’s answers.
mark-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
mark-par = Par { $par }
mark-replay = Replay
mark-others = Also handed in, and not counted:
mark-open-feedback = Open the feedback

## Notes on one answer

note-bad-puzzle = The puzzle cannot be read.
note-spilled = The answer seems to go on in the next cells. Put it all in one.
note-cut-off = The answer ends in dots, and seems to be cut off.
note-no-puzzle = There is no puzzle, and “{ $text }” is not a replay link.
note-two-replays = The answer holds more than one replay. Keep one.
note-other-puzzle = The link is for another puzzle, { $puzzle }.
note-not-in-hand-in = The hand-in does not hold this puzzle.
note-link-without-moves = The link opens the puzzle, but holds no moves.
note-homework-link = This is the link that set the homework, not the one from Hand in.
note-beside-link = The link holds no moves, and “{ $text }” beside it is no solution.
note-no-moves = “{ $text }” holds no moves.
note-other-counting = It would solve it counted from { $first }.
note-helped = The link says that help was used.
note-reaches = It reaches { $row }.
note-passes-goal = It is at the goal after move { $moves } and goes on. A replay stops there.
note-unproved = Par is not proved: best found { $found }, at least { $least }.
note-lone-row = One row is not an answer. Give the moves, or every row, one a line.
note-not-a-row = “{ $text }” is not a row. Give only moves, or only rows, one a line.
note-wrong-row = Row { $number }, “{ $row }”, does not follow from “{ $last }” by one move.
note-no-input = Row { $number }, “{ $row }”, does not come from any move that was typed.
note-wrong-row-for-move = Row { $number }, “{ $row }”, does not follow from “{ $last }” by the move typed.
# $step is a move as it is typed, such as "A" or "swap 1 2".
note-gives = { $step } gives “{ $row }”.

## Notes on one pupil. $puzzles is a list of numbers, and $count is its length.

note-repeated =
    { $times ->
        [2] Handed in twice. The best answer counts.
       *[other] Handed in { $times } times. The best answer counts.
    }
note-not-counted = Another answer counts in place of this one.
note-other-unread = Another answer could not be read: check it by hand.
note-other-puzzles = Also handed in other puzzles, which do not count.
note-cut-short = The link was cut short.
note-same-name = Another row has a name like this one, and counts as another pupil.
note-same-email = Another row has this email with another first name, and counts as another pupil.
note-unproved-on =
    { $count ->
        [one] Par is not proved for puzzle { $puzzles }, so it has one star.
       *[other] Par is not proved for puzzles { $puzzles }, so each has one star.
    }
note-same-puzzles = The same puzzles as { $names }.
note-same-moves = The same puzzles and moves as { $names }.
note-other-homework = The hand-in is for another homework.
note-other-count =
    { $found ->
        [one] It has { $found } puzzle, and the homework has { $set }.
       *[other] It has { $found } puzzles, and the homework has { $set }.
    }
note-differs =
    { $count ->
        [one] Puzzle { $puzzles } differs from the homework in kind, size or par.
       *[other] Puzzles { $puzzles } differ from the homework in kind, size or par.
    }
note-not-theirs =
    { $count ->
        [one] Puzzle { $puzzles } is not the one that this pupil was dealt.
       *[other] Puzzles { $puzzles } are not the ones that this pupil was dealt.
    }
note-check-by-hand =
    { $count ->
        [one] Puzzle { $puzzles } could not be read: check it by hand.
       *[other] Puzzles { $puzzles } could not be read: check them by hand.
    }
note-helped-on =
    { $count ->
        [one] Help was used on puzzle { $puzzles }.
       *[other] Help was used on puzzles { $puzzles }.
    }
mark-open-folder = Open a folder
mark-no-text-files = This folder has no .txt files.
mark-puzzle = The puzzle that these files answer, if it is a word
mark-programs = Programs checked: { $count }
mark-program-score = Right
mark-program-checks = Checks that are not right
