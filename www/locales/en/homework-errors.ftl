### Why a homework's link, or the link that hands one in, is refused.

homework-error-not-homework = This is not a homework’s link, which has { "#homework=" } in it.
homework-error-damaged = The link is damaged or cut short. Ask for it again, and copy all of it.
homework-error-newer = The link was made by a newer version of the game. Reload the page to update it.
homework-error-count = A homework has 1 to { $most } puzzles.
homework-error-title = A title has at most { $most } characters.
homework-error-words = A homework with your own words needs 1 to { $most } of them.
homework-error-size = Puzzle { $number } cannot be dealt. Its size must be from { $least } to { $most }.
homework-error-par = Puzzle { $number } cannot be dealt. At its size, the par must be from 1 to { $most }.
homework-error-undealt = Puzzle { $number } cannot be dealt at its par. It needs a lower par, or longer words.
homework-error-too-long = There is too much here to fit in a link.
homework-error-destination = Pupils cannot hand in there. Give one email address, or a form’s address that starts with { "https://" } and has the word { "LINK" } in it.
