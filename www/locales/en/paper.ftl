### Worksheets and their key. They are printed in the homework's language, which may not be the page's.

paper-brand = Reverse Puzzle
paper-seed = Seed { $seed }
paper-task = On each line, write a move and the row that it leaves. Par is the fewest moves that can do it.
# A word move as a pupil writes it, before its two positions. Keep to src/text/move_names.rs, as marking reads these.
paper-move-name =
    { $kind ->
        [swap] swap
        [insert] insert
       *[reverse] reverse
    }
# Each of these six follows its move as it is written, such as "A" or "swap 1 3".
paper-left = reverses the left end: every tile but the last.
paper-center = reverses the center: every tile but the first and the last.
paper-right = reverses the right end: every tile but the first.
paper-swap = exchanges the letters at positions { $from } and { $to }.
paper-insert = takes the letter at { $from } and leaves it at { $to }. Those between shift.
paper-reverse = reverses the letters from { $from } to { $to }.
paper-qr-code = QR code
paper-scan = Or scan to play it
paper-no-code = This homework has too many words for a QR code. Ask your teacher for the link.
paper-continued = Continued
paper-more-room = More room, for another try
paper-sort = { $number }. Put 1 to { $size } in order
# The word follows.
paper-spell = { $number }. Spell this word:
paper-par = Par { $par }
paper-move = Move
paper-all-moves = Use spare paper for more rows, and write all your moves here:

slip-back = This side is left empty, so that no slip has another on its back.

key-title = The key
key-about = Each solution is one of the shortest, and there may be others.
key-pupil = Pupil
# The heading over each puzzle's number.
key-number = No.
key-puzzle = Puzzle
key-par = Par
key-solution = Solution
