### Why a table of answers, a class list or a list of words is refused.

table-error-too-large = A table or list can hold at most 10 MB.
table-error-too-many-rows = A table or list can hold at most { $most } rows.
table-error-not-text = This file is not UTF-8 text. In a spreadsheet, save it as “{ "CSV UTF-8" }”. In an editor, choose the encoding UTF-8.
table-error-unopened = The file could not be read. Try opening it again.
table-error-no-work = No answers were found here. Give a table with a row for each pupil, or the links that they handed in, one a line.
table-error-no-answers = Choose Answer above the column that holds the answers.
table-error-no-puzzles = These answers do not say which puzzle they solve. Choose Puzzle above the column that does.
table-error-no-names = The class list has no names. Choose Name above the column that holds them.
table-error-no-words = Type your words under Advanced.
# The reason follows.
table-error-bad-word = Line { $line }, “{ $text }”, cannot be used.
