### What is said before the game's own script runs, or when it cannot. The build puts these in the pages.

## The installed app, search engines and link previews

site-name = Reverse Puzzle
# Under the icon on a home screen, where about 12 letters fit.
site-short-name = Reverse
site-description = Drag the tiles into order, or restore a scrambled word. Anybody can finish. Can you make par?
site-picture = Numbered tiles on a ring, with one being dragged to its place

## While the game loads. These are plain text, with no tags.

start-name = Reverse Puzzle
start-loading = Loading Reverse Puzzle. It needs JavaScript and WebAssembly.
start-again = Try again
start-too-old =
    The game could not load. This browser is too old. The game needs Safari 16.4, Chrome 104,
    Firefox 115 or later.
start-no-webassembly = The game could not load. WebAssembly is turned off in this browser.
start-no-connection = The game could not load. Check your connection.

## An address with no page. These are plain text too.

not-found-title = Page not found · Reverse Puzzle
not-found-heading = Page not found
not-found-advice = There is no page at this address. Check how it is spelled.
not-found-link = Go to Reverse Puzzle
