### A lesson plan, on the teacher's page. Each step has a time, a title, what to do, questions and their answers.

lesson-title = A lesson of 50 minutes: can every row be sorted?
lesson-print = Print the lesson
lesson-aim =
    <b>Aim.</b> Pupils turn trial and error into a method that always works, which is an algorithm.
    Then they meet a row that no method can sort, and see how anyone can be sure of that.
lesson-needs =
    <b>You need</b> a projector, a device for each pair, and six paper cards for each pair, numbered 1 to 6.
    It suits ages 11 and up, and needs no programming. Each link opens in a new tab, for the projector.

lesson-moves-time = 0 to 8 min
lesson-moves-title = Meet the three moves
lesson-moves = Play level 1 on the projector, and let the class call out the move. Pairs then play levels 2 to 5.
lesson-moves-ask = <b>Ask:</b> Which tiles stay still in each move? What happens if you play the same move twice?
lesson-moves-answer = Each move leaves one end tile or both alone, and undoes itself. So a move is never worth playing twice in a row.

lesson-struggle-time = 8 to 14 min
lesson-struggle-title = Get stuck
lesson-struggle = Show the board { "4 5 2 7 3 6 1" }, and give pairs five minutes with no hints. Few will solve it, and that is the point.
lesson-struggle-ask = <b>Ask:</b> What makes this hard? How could you tell that a move had brought you nearer?
lesson-struggle-answer = Every move disturbs nearly every tile, so the row hides any progress. We need a better picture.

lesson-ring-time = 14 to 28 min
lesson-ring-title = A better picture: the ring
lesson-ring =
    Play level 6 together. Drag a tile to its place, so that the numbers run clockwise like a clock’s, and press Walk home.
    Watch the row play the real moves. Pairs play levels 7 to 10, and then write their method down in three or four steps.
lesson-ring-ask = <b>Ask:</b> Could another pair follow your steps without you? Would they work for 100 tiles? Which tiles need not move at all?
lesson-ring-answer = One method: put the 2 after the 1, the 3 after the 2, and so on, and then walk home. A shorter one leaves the longest run that is already in order alone.

lesson-try-time = 28 to 36 min
lesson-try-title = An easy one?
lesson-try =
    Show { "2 1 3 4 5 6" }, and say only that two tiles are out of place. Pairs try it on their devices or with their cards.
    Do not tell them yet that it cannot be done. The page in the link gives nothing away.
lesson-try-ask = <b>Ask:</b> How near did you get? If nobody here can do it, does that prove that nobody can?
lesson-try-answer = It does not. Failing many times proves nothing, so we need a reason.

lesson-why-time = 36 to 46 min
lesson-why-title = Why it cannot be done
lesson-why = Pairs play each move with their cards, by swapping two cards at a time, and count the swaps. Then show “Why it works”.
lesson-why-ask = <b>Ask:</b> How many swaps is each move? How many swaps is { "2 1 3 4 5 6" } from sorted? Why is { "2 1 3 4 5" } different?
lesson-why-answer =
    With six tiles every move is two swaps, and this row is one swap from sorted. An even number of swaps can never do the work of an odd number.
    With five tiles the center move is a single swap, and every row can be sorted.

lesson-close-time = 46 to 50 min
lesson-close-title = Back to the hard board
lesson-close = Let a pupil solve the board from the start of the lesson on the projector, with the ring. Then show the homework’s link.
lesson-close-ask = <b>Ask:</b> Can { "2 1 4 3 5 6" } be sorted? Say why, without trying it.
lesson-close-answer = It is two swaps from sorted, so nothing rules it out, and it can be.

lesson-link-n01 = Level 1
lesson-link-n02 = Level 2
lesson-link-n03 = Level 3
lesson-link-n04 = Level 4
lesson-link-n05 = Level 5
lesson-link-n06 = Level 6
lesson-link-n07 = Level 7
lesson-link-n08 = Level 8
lesson-link-n09 = Level 9
lesson-link-n10 = Level 10
lesson-link-board = The board of 7 tiles
lesson-link-row-alone = The same board with no ring and no hints
lesson-show-moves = Show the moves
lesson-show-board = Show the board
lesson-show-row = Show the row
lesson-show-count = Show the count
lesson-show-homework = Show the homework
lesson-link-try = A board to try it on
lesson-link-why = Why it works

lesson-homework-title = Homework
lesson-homework =
    Set Easy with numbers: five puzzles of 5 to 7 tiles. Any solution earns a star, and the fewest moves earn three.
    Those who want the fewest moves can go on to the later levels, which teach par.
lesson-set-homework = Set this homework
present = Present
present-title = A lesson of 15 minutes
present-about = Six screens for a projector, with nothing to prepare. The arrow keys or a clicker move through them, and Escape ends the lesson.
present-timing = In minutes: join 2, the moves 2, a board 3, the row that cannot be sorted 3, why 4, the homework 1.
present-back = Back
present-next = Next
present-close = Close
present-join = Scan to join
present-join-task = Point your camera at the code, and open the link.
present-moves-task = Each move turns a part of the row round. What happens if you play one twice?
present-left = The last tile stays.
present-center = Both end tiles stay.
present-right = The first tile stays.
present-before = Before
present-after = After
present-board = Your turn
present-board-task = Put the row in order. Who needs the fewest moves?
present-scan = Scan to try it
present-why-task = Under each tile is the number of smaller tiles to its right. In a sorted row they add up to 0. Can any move make this total even?
present-homework-task = Scan the code for puzzles of your own. When you have finished, tap Hand in.
present-climb = Climb together
present-climb-task = Scan the code. Everybody gets the same boards and three lives. Who gets highest?
