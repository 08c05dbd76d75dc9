# The pupil's side of a homework.

homework = Homework
homework-line = Every homework on this device
homework-progress = { $solved } of { $count } solved
homework-begun-at = Begun { $time }
homework-is-gone = This homework is no longer stored in this browser. Open its link again.
homework-own-tab = Open the homework
homework-own-tab-why = It opens in a new tab, where your work is saved.
homework-is-hand-in =
    This link hands in a homework, with { $solved } of { $count } solved. Give it to your teacher,
    who marks it on the page for teachers.
import-homework =
    { $count ->
        [one] Added { $count } homework.
       *[other] Added { $count } homeworks.
    }

## On the play screen

homework-place-of = Puzzle { $number } of { $count }
homework-puzzles = Puzzles of this homework
homework-place =
    { $solved ->
        [yes] Puzzle { $number }, solved
       *[no] Puzzle { $number }
    }
homework-next = Go to puzzle { $number }

## Several pupils on one device. They are numbered, and never named.

homework-pupil = Pupil { $number }
homework-listed-pupil = Number { $number } in the class
homework-begun = This homework was begun here earlier.
homework-not-you = Not yours?
homework-change-pupil = Change pupil
homework-pupils = Whose turn is it?
homework-carry-on = Carry on as pupil { $number }
homework-new-pupil = Start as another pupil
homework-new-pupil-about =
    Another pupil gets puzzles of their own. Nobody’s work is lost: you can change back here.

## Handing in

hand-in = Hand in
hand-in-solved = You have solved { $solved } of { $count }.
hand-in-unfinished = You can hand in now, or finish first.
hand-in-send = Send to my teacher
hand-in-opens-form = This opens your teacher’s form with your link in it. Fill in the rest and send it. The form is at:
hand-in-opens-mail = This opens an email with your link in it. Add your name and send it. It goes to:
transfer = Continue on another device
transfer-how = Open this link on the other device, or scan the code with it. You get the same puzzles, and what you solved stays solved.
transfer-link = Your link for the other device
transfer-copied = Copied. Send it to yourself, and open it on the other device.
transfer-qr-code = QR code of your link
hand-in-copy = Copy the link
hand-in-link = Your link to hand in
hand-in-copied = Copied. Now paste it where your teacher asked for it.
hand-in-how =
    Your teacher sees nothing until you give them this link. If you play more, give them a new one.
hand-in-tries = Your best try at each
hand-in-won =
    { $help ->
        [yes]
            { $count ->
                [one] Solved in { $count } move, with help.
               *[other] Solved in { $count } moves, with help.
            }
       *[no]
            { $count ->
                [one] Solved in { $count } move.
               *[other] Solved in { $count } moves.
            }
    } Par is { $par }.
hand-in-not-won =
    { $help ->
        [yes]
            { $count ->
                [0] Not started, but you have had help with it.
                [one] Not solved after { $count } move, with help.
               *[other] Not solved after { $count } moves, with help.
            }
       *[no]
            { $count ->
                [0] Not started.
                [one] Not solved after { $count } move.
               *[other] Not solved after { $count } moves.
            }
    }
