### The course. Each message stays on one line, since the crate reads its English from here too.
### A lesson has room for about 130 characters on the smallest phone.

chapter-moves = First moves
chapter-ring = The ring
chapter-any = Any ring
chapter-run = Leave the run alone
chapter-order = Choose the order
chapter-gap = Use the gap
chapter-large = The big ones
chapter-gestures = Three gestures
chapter-two = Two moves
chapter-plan = Planning ahead

## First moves, on the row alone

lesson-n01 = Put the tiles in order: tap Reverse left end to turn over all but the last.
lesson-n02 = Reverse right end turns over every tile but the first.
lesson-n03 = Reverse center leaves both end tiles where they are.
lesson-n04 = Par is the fewest moves possible, here two, and Undo takes a move back for free.
lesson-n05 = Left end, then right end, slides the whole row along by two.

## The ring

lesson-n06 = Here is the row again, bent into a ring. Its tiles are in order, like a clock, so tap Walk home.
lesson-n08 = Drag the 2 to just after the 1, so that the tiles run from 1 to 5 like a clock. Then tap Walk home.
lesson-n11 = Drag the 7 to between the 6 and the 1. Before you let go, the middle shows what it costs.
lesson-n26 = This works on any ring: put the 2 after the 1, the 3 after the 2, and so on. Then walk home.
lesson-n20 = Put each tile after the one before it, then walk home. If you can do this, you can finish any daily.

## Any ring

lesson-n07 = The gap is where the row’s two ends meet. Its home is between the 7 and the 1. Drag it there yourself.
lesson-n09 = A green track joins tiles that follow each other. Find the two tiles that are the wrong way round.
lesson-n28 = Each drag plays real moves on the row. Watch the row as you drag the 2 to just after the 1.
lesson-n25 = The ring is in order, but the row is backwards. Walk home takes the gap a whole lap, which turns it round.
lesson-n27 = These tiles run the wrong way round. Only clockwise wins here, so put the 2 after the 1, and go on.
lesson-n29 = If a drag costs more than you like, take the tile back to its place before you let go.
lesson-n30 = Eight tiles. Start with the 2, and go on in order.

## Leave the run alone

lesson-n17 = One drag can do the work of two. Leave the 2 and the 3 alone, and drag the 4 to just after the 3.
lesson-n13 = Leave the longest run alone. The tiles from the 7 round to the 5 are in order, so drag only the 6.
lesson-n12 = Only one tile is out of place. Find it, and one drag wins.
lesson-n10 = The 4, 5 and 6 can stay. Swap the 7 and the 1, which are at the gap, and then the 3 and the 2.
lesson-n14 = The run from 2 to 5 can stay. Drag the 6 back past the 7, and then put the 1 in its place.
lesson-n31 = The 5, 6 and 7 are in order already, so you need never drag them.

## Choose the order

lesson-n16 = The gap walks to each tile that you drag, and each step is a move. So start with the two tiles beside it.
lesson-n15 = Leave the run from 5 to 8 alone. Start with the 1, which is beside the gap.
lesson-n21 = The gap follows each drag, so work round the ring. Swap 6 and 4. Then put the 5 after the 4, the 7 after 6, and the 1 after 8.
lesson-n19 = A tile need not reach its place in one drag. It can be cheaper to come back for it.
lesson-n22 = Four drags make par here. Try to end with the gap near its home, between the 9 and the 1.

## Use the gap

lesson-n33 = Sometimes the gap should go the long way. Drag the 3 back past the 4, and the gap 3 places further back. Then finish.
lesson-n34 = A walk may have to be long. Swap the 2 and the 1, drag the gap clockwise to the 7, then drag the 7 on past the 5 and the 6.
lesson-n35 = Two drags of a tile and one long drag of the gap make par. Can you find them?

## The big ones

lesson-n18 = Try this one on the row alone. If you get stuck, tap Ring.
lesson-n23 = This is the hardest board of eight: the whole ring runs the wrong way round.
lesson-n32 = Twelve tiles. Find the longest run that can stay, and then take the nearest tile first.
lesson-n24 = Twelve tiles, and six drags make par. After this, any size is yours.

## Words

lesson-w01 = Drop one letter on another to swap them. Or choose Swap, then tap both.
lesson-w02 = Drop a letter at an end, or between two, to insert it. Or choose Insert, then tap it and its new place.
lesson-w03 = Slide along the numbers to reverse those letters. Or choose Reverse, then tap both ends.
lesson-w04 = A tick marks each letter that is in its place.
lesson-w05 = Both halves of this word are backwards. Reverse each of them.
lesson-w06 = Turning over a long part can set up the last move.
lesson-w07 = Equal letters are interchangeable, so use whichever is handiest.
lesson-w08 = One insert shifts a whole run of letters into place.
lesson-w09 = Keep letters together that are already good neighbours.
lesson-w10 = A letter in its place may still have to move.
lesson-w11 = One swap can mend four pairs of neighbours at once.
lesson-w12 = Ten letters in five moves: plan the last two first.
