error-unexpected = Etwas ging schief. Lade die Seite neu und versuche es noch mal.
error-solver-missing = Der Löser ließ sich nicht laden. Prüfe die Verbindung und versuche es noch mal.
error-dealer-missing = Der Teil des Spiels, der Rätsel austeilt, ließ sich nicht laden. Prüfe deine Verbindung und versuche es noch einmal.
error-not-a-puzzle = Ein Rätsel ist eine Reihe wie { "3 1 2 4" } oder ein Buchstabensalat mit Wort wie { "tenalp:planet" }.
error-board-size = Eine Reihe braucht { $least } bis { $most } Steine.
error-one-number = Eine Zahl ist keine Reihe. Nötig sind mindestens 3, mit Leerzeichen, wie „{ "3 1 2 4" }“.
error-not-a-number = „{ $text }“ ist keine ganze Zahl.
error-tile-out-of-range = Eine Reihe mit { $size } Steinen hat die Zahlen 1 bis { $size }. Die { $tile } gehört nicht dazu.
error-repeated-tile = Die Zahl { $tile } kommt doppelt vor.
error-unsolvable = Diese Reihe ist wegen der Parität unlösbar: Bei { $size } Steinen tauscht jeder Zug eine gerade Zahl von Paaren. Hier wäre eine ungerade Zahl nötig.
error-already-solved = Dieses Rätsel ist schon gelöst.
error-word-length = Ein Wort braucht { $least } bis { $most } Buchstaben.
error-word-character = Ein Wort darf keine Leerzeichen, Doppelpunkte oder Steuerzeichen enthalten.
error-not-a-letter = „{ $text }“ ist kein Buchstabe. Nötig ist ein Wort oder ein Buchstabensalat mit Wort wie { "tenalp:planet" }.
error-different-letters = „{ $scramble }“ hat nicht dieselben Buchstaben wie „{ $goal }“.
error-cannot-scramble = „{ $word }“ lässt sich nicht mischen: Keine andere Reihenfolge passt für das Spiel.
error-word-list-missing = Die Wortliste ließ sich nicht laden. Prüfe die Verbindung und versuche es noch mal.
error-listed-length = Die Wortliste hat Wörter mit 4 bis 10 Buchstaben.
error-not-a-reversal = Zug { $number }, „{ $text }“, ist nicht A, S oder D.
error-not-a-word-move = Zug { $number }, „{ $text }“, ist nicht tauschen, einfügen oder umdrehen.
error-positions = Zug { $number } braucht zwei Positionen von { $first } bis { $last }, wie „tauschen 1 2“.
error-no-reversal = Gib einen Zug ein: A, S oder D.
error-no-word-move = Gib einen Zug ein, wie „tauschen 1 2“.
error-past-the-end = Dieser Zug geht über den letzten der { $size } Steine hinaus.
error-wrong-puzzle = Dieser Zug gehört zum anderen Rätsel.
error-too-long = Das ist mehr als die erlaubten { $limit }.
error-not-utf8 = Der Text ist kein gültiges UTF-8. Bitte als UTF-8 speichern.
error-too-many-cells = Die Zeile hat mehr Zellen als die Kopfzeile. Zellen mit Kommas brauchen Anführungszeichen.
error-link-without-puzzle = Der Link nennt kein Rätsel.
error-link-with-two-puzzles = Der Link nennt mehr als ein Rätsel.
error-link-without-goal = Der Link braucht einen Buchstabensalat mit Wort wie { "#word=tenalp:planet" }.
error-link-help = Die Hilfe im Link ist weder { "help=on" } noch { "help=off" }.
error-link-helped = Im Link muss { "helped=yes" } oder { "helped=no" } stehen.
error-link-damaged = Der Link ist beschädigt. Bitte neu schicken lassen und ganz kopieren.
error-par-zero = So ein Rätsel gibt es nicht: Mit Minimum 0 wäre es schon gelöst.
error-par-too-high = So ein Rätsel gibt es nicht: Bei { $size } Steinen ist das höchste Minimum { $highest }.
error-words-too-short = So ein Rätsel gibt es nicht: Ein Wort braucht mehr Buchstaben als sein Minimum.
error-too-few-boards =
    { $exist ->
        [one] Gewünscht: { $wanted }. Es gibt aber nur { $exist } solche Reihe.
       *[other] Gewünscht: { $wanted }. Es gibt aber nur { $exist } solche Reihen.
    }
error-none-found = Zu wenige solche Rätsel gefunden: nur { $found }. Bitte Minimum, Größe oder Startwert ändern.
error-set-too-large = Ein Satz kann insgesamt höchstens { $most } Steine haben.
error-no-such-day = Für diesen Tag gibt es kein Tagesrätsel. Prüfe das Datum des Geräts.
error-not-a-backup = Diese Datei ist keine Sicherung von Reverse Puzzle.
error-newer-version = Das ist von einer neueren Version. Aktualisiere das Spiel, um es zu öffnen.
error-damaged = Die gespeicherten Daten sind beschädigt.
error-damaged-backup = Die Sicherung ist in Zeile { $line } beschädigt.
error-incomplete-backup = Die Sicherung ist abgeschnitten oder es fehlen Zeilen.
error-word-move-on-board = „{ $text }“ ist ein Zug für Wörter. Bei Zahlen gibt es die Züge A, S und D.
