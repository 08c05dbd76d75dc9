### The article "Why it works". The gap is the break in the ring, between the two ends of the row.

why-title = Why it works · Reverse Puzzle
why-description = The row is a ring with a gap, and that solves any size.
why-heading = Why it works
why-board-waiting = This board needs JavaScript, and a moment to load.
why-board-failed = This board could not load. Check your connection and reload the page.
# Beside a row of numbers to choose from.
why-tiles = Tiles

## The ring

why-ring-heading = The row is a ring
why-ring-bend =
    Bend the row until its two ends nearly touch. The space between them is the gap. On the row, a
    move changes almost every tile. On the ring, it hardly does anything:
why-ring-ends = <b>Reverse left end</b> and <b>Reverse right end</b> walk the gap one place. No tile moves.
why-ring-center = <b>Reverse center</b> swaps the two tiles at the gap.
why-ring-clock =
    So you can take any tile anywhere, a swap and a step at a time. Put the tiles in order, like the
    numbers on a clock, and the puzzle is nearly solved.
why-ring-try =
    Try it. Drag a tile round the ring. Before you let go, you see where it will land and how many
    moves that costs. Then watch those moves run on the row.
why-ring-exhibit = A row and its ring

## The method

why-method-heading = A method for any board
why-method-two = Drag the 2 to just after the 1, where it would be on a clock.
why-method-rest = Drag the 3 to just after the 2, and so on, until the ring is in order.
why-method-home =
    Press <b>Walk home</b>. The gap walks to between the highest tile and the 1, and the row is
    sorted.
why-method-better =
    That always works, but it often takes more moves than par. To do better, find the longest run of
    tiles that is already in order, and leave it alone. Of the other tiles, move the cheapest first.
    The gap takes the shorter way to a tile. Now and then par needs the longer way, so you can drag
    the gap too.
why-method-try = <level>Try it on a level</level>, or turn on Ring in any game of numbers.

## Counting pairs

why-parity-heading = Odd and even boards
why-parity-count =
    Some rows can never be sorted, and a count shows which. For each tile, count the smaller tiles
    to its right. Then add up the counts. A sorted row has a total of 0. Swapping any two tiles
    turns an even total odd, and an odd total even. A move is just a few swaps, from the outside in.
why-parity-try =
    Try <row>{ "2 1 3 4 5 6" }</row>. It looks one step from sorted. Can any move make its total even?
why-parity-exhibit = A board to count
why-parity-six =
    <b>With 6, 10, 14 tiles and so on,</b> every move is an even number of swaps. An odd total stays
    odd and never reaches 0, so half of all boards cannot be solved. The game deals only those that
    can.
why-parity-four =
    <b>With 4, 8, 12 tiles and so on,</b> every move is an odd number of swaps. So a board with an
    even total takes an even number of moves, and a board with an odd total takes an odd number.

why-count-sizes = Tiles on the counting board
why-count-how = Choose two tiles to swap them. Under each is its count.
why-count-tiles = Tiles to swap
# Spoken for a tile. $smaller is how many smaller tiles there are.
why-count-tile = { $tile }, position { $position }, { $smaller } smaller to its right
why-count-left = Reverse left end
why-count-center = Reverse center
why-count-right = Reverse right end
why-count-swaps =
    { $swaps ->
        [one] { $swaps } swap
       *[other] { $swaps } swaps
    }
why-count-row = The row is { $row }.
why-count-even = The total is { $total }, which is even.
why-count-odd = The total is { $total }, which is odd.
why-count-solved = The board is solved.
why-count-unsolvable = No move can make it even, so this board cannot be solved.
why-count-solvable = This board can be solved.
why-count-even-moves = This board can be solved, and it takes an even number of moves.
why-count-odd-moves = This board can be solved, and it takes an odd number of moves.
why-count-play = Play this board

## Clockwise

why-clockwise-heading = Why clockwise always wins
why-clockwise-flip =
    The row starts at the gap and goes round the ring. Every move flips which way it goes: clockwise,
    then anticlockwise, then clockwise again. With the tiles in order like a clock, the row is sorted
    only if it goes clockwise after your last move.
why-clockwise-drawn =
    The game takes care of that when it draws the ring. If par is even, the row starts clockwise. If
    par is odd, it starts anticlockwise. Either way, a shortest solution ends with the tiles in
    order like a clock. With 4, 8, 12 tiles and so on, every solution does.
why-clockwise-lap =
    With an odd number of tiles, the gap may reach home with the row backwards. A whole lap is an odd
    number of moves, so it turns the row round. That is why Walk home sometimes goes the long way.

## The chart

why-chart-heading = How hard can a board be?
why-chart-counted =
    Par is the fewest moves that solve a board. Up to 10 tiles, every board has been counted, by
    working outwards from the sorted row.
why-chart-exhibit = Boards by par
why-chart-waiting = This chart needs JavaScript.
why-chart-sizes = Tiles in the chart
why-chart-picture =
    { $size ->
        [one] A bar chart of the boards of { $size } tile at each par
       *[other] A bar chart of the boards of { $size } tiles at each par
    }
why-chart-axis = Boards at each par
# $size is 3 to 10, $total is 6 or more, and $most is 2 or more.
why-chart-summary =
    With { $size } tiles, { $total } boards can be solved. Par averages
    { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }, and the tallest bar stands
    for { $most } boards.
why-chart-bar =
    { $boards ->
        [one] Par { $par }: { $boards } board
       *[other] Par { $par }: { $boards } boards
    }
why-chart-hardest =
    { $boards ->
        [one] The hardest board, at par { $par }
       *[other] The { $boards } hardest boards, at par { $par }
    }
why-chart-some-hardest = { $listed } of the { $boards } hardest boards, at par { $par }
why-chart-figures = The figures
why-chart-par = Par
why-chart-boards = Boards

## Par

why-par-heading = How par is known
why-par-count =
    Larger boards are too many to list. But once you choose where the ring ends up, you can count
    the swaps and the steps of the gap that it must take, and find a route that takes no more. The
    game makes that count for every ending that could win, and the lowest is par.
