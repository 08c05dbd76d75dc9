### The page on accessibility.

access-title = Accessibility · Reverse Puzzle
access-description = The keys and commands, and what has been tested.
access-heading = Accessibility
access-aim =
    Everything in the game can be done by keyboard and with a screen reader. It aims at WCAG 2.2,
    level AA.

## Keys

access-keys-heading = Keys
access-key-column = Key
access-key-effect = What it does
access-key-arrows-name = Arrows, Home, End
access-key-arrows = Go from tile to tile. On the ring, move the tile that you have picked up.
access-key-enter-name = Enter, Space
access-key-enter = On the ring, pick up a tile or the gap, and put it down. On the row, play a number’s move, or pick a letter.
access-key-escape-name = Escape
access-key-escape = Put back what you picked up, cancel a drag, or close a menu
access-key-numbers = Numbers: reverse left end, center, right end
access-key-walk = Walk the ring’s gap anticlockwise or clockwise
access-key-read-ring = Numbers: read the ring, clockwise from the 1
access-key-words = Words: choose Swap, Insert, Reverse
access-key-undo = Undo
access-key-redo = Redo
access-key-hint = Hint
access-key-read = Read the whole row again
access-key-type = Type a move
access-keys-off =
    The single-letter keys can be turned off under Settings, in the menu. On a Mac, use Command for
    Ctrl.

## With a screen reader

access-reader-heading = With a screen reader
access-reader-box =
    Screen readers often take over the letter keys, so the box called “Type a move” does the same
    jobs. It and “Read row” are the first two controls on the page, and a setting keeps them on
    screen. Type one of these and press Enter:
access-typed-column = Type
access-typed-effect = What it does
access-typed-carry = Moves a tile round the ring, the cheaper way. Add “clockwise” or “anticlockwise” to choose the way.
access-typed-onto = Moves the first tile to where the second is.
access-typed-gap = Moves the gap, or walks it home.
access-typed-numbers = Plays a move on the row. You can type several at once.
access-typed-words = Plays a move on a word. Positions count from 1.
access-typed-read = Reads the whole row, or the ring.
access-typed-buttons = Each does what its button does.
access-reader-spoken =
    Each move is announced once, with the new order. A word is spelled out, followed by the
    positions whose letters are in place. A drag is announced as a whole, with the ring that it
    leaves. The ring has a button for each tile: press the one to move, and then the one whose place
    it should take. A solution plays faster than a long row can be spoken, so pause it and use Step.

## What was tested

access-tested-heading = What was tested
access-tested-how = These are automated tests, run on every change:
access-tested-axe = The axe checker, on every screen and dialog, light and dark, 320 and 1280 pixels wide.
access-tested-keys =
    Winning both puzzles by keyboard alone, and through a simulated screen reader, from what is
    spoken alone.
access-tested-layout =
    The layout at 400% zoom and with doubled text, forced colours and reduced motion, in Chromium.
access-tested-browsers =
    Both puzzles, a drag, a hint, a homework, an Arabic page, an import and a reload in Chromium, Firefox and WebKit for Linux.

## What was not tested

access-untested-heading = What was not tested
access-untested-readers =
    Real screen readers, such as NVDA, JAWS, VoiceOver and TalkBack, and braille displays.
access-untested-voice = Voice control and switch access.
access-untested-phones = Real phones, and Safari itself.
access-untested-people = Play by disabled people, or an audit by a person.
