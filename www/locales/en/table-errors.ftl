### Why a table of answers, a class list or a list of words is refused.

table-error-too-large = A table or list can hold at most 10 MB.
table-error-too-many-rows = A table or list can hold at most { $most } rows.
table-error-not-text = This file is not UTF-8 text. In a spreadsheet, save it as “{ "CSV UTF-8" }”. In an editor, choose the encoding UTF-8.
table-error-unopened = The file could not be read. Try opening it again.
table-error-bad-workbook = This file cannot be read as an Excel workbook. It may be damaged, locked or of an old kind. Save it again as “{ ".xlsx" }” or as “{ "CSV UTF-8" }”.
table-error-large-workbook = A workbook can hold at most 50 MB once it is unpacked.
table-error-no-reader = The part that reads Excel files could not load. Check your connection and reload, or save the file as CSV.
table-error-not-a-gradebook = This is not a gradebook’s export. That has a row of headings, and under it a row for each pupil.
table-error-unclosed-quote = A quotation mark in the gradebook is never closed, so its rows cannot be told apart. Export it again.
table-error-cannot-fill = Points cannot go in the column “{ $heading }”. Choose the column of this homework.
table-error-bad-points = “{ $text }” cannot be used as points. Give a number such as 10 or 7.5, with at most two decimals.
table-error-several-homeworks = These answers are for more than one homework. Choose above the marks which one earns the points.
table-error-no-work = No answers were found here. Give a table with a row for each pupil, or the links that they handed in, one a line.
table-error-no-answers = Choose Answer above the column that holds the answers.
table-error-no-puzzles = These answers do not say which puzzle they solve. Choose Puzzle above the column that does.
table-error-no-names = The class list has no names. Choose Name above the column that holds them.
table-error-no-words = Type your words under Advanced.
# The reason follows.
table-error-bad-word = Line { $line }, “{ $text }”, cannot be used.
