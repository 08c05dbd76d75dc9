### Every file of this language keeps to these terms.
###
### tile: der Stein
### row: die Reihe
### ring: der Ring
### gap: die Lücke
### par: das Minimum
### move: der Zug
### star: der Stern
### level: das Level
### daily: das Tagesrätsel
### hint: der Tipp
### review: der Rückblick
### homework: die Hausaufgabe
### hand in: abgeben
### clockwise: im Uhrzeigersinn
### Walk home: Nach Hause
### Reverse left end: Links umdrehen
### Reverse center: Mitte umdrehen
### Reverse right end: Rechts umdrehen
### Swap: Tauschen
### Insert: Einfügen
### Reverse: Umdrehen
### Undo: Zurück
### Redo: Erneut
### Restart: Von vorn
### addressing a child: du
### addressing a teacher: Sie

game-name = Reverse Puzzle
page-title = { $title } · Reverse Puzzle
title-daily =
    { $kind ->
        [word] Wort des Tages { $day }
       *[numbers] Zahlen des Tages { $day }
    }
title-level =
    { $kind ->
        [word] Wort-Level { $level }
       *[numbers] Level { $level }
    }
tiles-count =
    { $size ->
        [one] { $size } Stein
       *[other] { $size } Steine
    }
letters =
    { $size ->
        [one] { $size } Buchstabe
       *[other] { $size } Buchstaben
    }
subtitle-daily =
    { $hard ->
        [yes] { $date } · schwer
       *[no] { $date }
    }
subtitle-warm-up = Aufwärmen: { $number } von 3
free-play = Freies Spiel
menu = Menü
help = Hilfe
welcome = Im Menü gibt es auch ein Worträtsel.
task-ring = Schiebe die Steine in die Reihenfolge einer Uhr. Die 1 kann bleiben, wo sie ist.
task-row = Ordne die Steine von 1 bis { $size }.
task-word = Tauschen: auf einen Buchstaben schieben. Einfügen: zwischen zwei. Umdrehen: unter dem Wort wischen.
task-hidden-word = Ein Haken zeigt, welche Buchstaben richtig stehen.
warm-up = Neu hier? Wärm dich kurz auf
friend-took =
    { $count ->
        [one] Duell: Schlägst du { $count } Zug?
       *[other] Duell: Schlägst du { $count } Züge?
    }
too-early = Dieses Tagesrätsel kommt erst noch. Bis dahin ist es freies Spiel.
last-game-kept = Dein letztes Spiel findest du unter „Mehr“.
score-moves =
    { $count ->
        [one] <b>{ $count }</b> Zug
       *[other] <b>{ $count }</b> Züge
    }
par = Minimum { $par }
best-found = Bester Fund { $length }, mindestens { $lowerBound }
friend-count = Duell { $count }
tag-helped = Mit Hilfe
tag-no-help = Ohne Hilfe
search-stop = Suche stoppen
search-longer = Länger suchen
search-progress = Verbrauchte Suchzeit
searching = Suche läuft…
tiles = Steine
moves = Züge
reversal =
    { $name ->
        [A] Links umdrehen
        [S] Mitte umdrehen
       *[D] Rechts umdrehen
    }
reversal-brief =
    { $name ->
        [A] Links
        [S] Mitte
       *[D] Rechts
    }
number-tile = { $tile }, Position { $position }, { reversal }
row-read = Reihe: { $row }
ring = Ring
gap = Lücke
ring-aim = 1 bis { $size }
walk-home = Nach Hause
ring-price =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
ring-price-shown =
    { $count ->
        [one] <b>+{ $count }</b> Zug
       *[other] <b>+{ $count }</b> Züge
    }
ring-read = Ring im Uhrzeigersinn: { $tiles }. Die Lücke ist zwischen { $behind } und { $ahead }.
ring-in-order =
    { $count ->
        [one] Alles geordnet. „Nach Hause“ kostet { $count } Zug.
       *[other] Alles geordnet. „Nach Hause“ kostet { $count } Züge.
    }
ring-wrong-way = Die Steine liegen falsch herum. Ordne sie im Uhrzeigersinn.
ring-closed = Der Ring ist ausgeblendet.
no-ring = Dieses Rätsel hat keinen Ring.
picked-tile = Du hältst die { $tile }.
picked-gap = Du hältst die Lücke.
prompt-place = Tippe jetzt auf den neuen Platz.
put-back = Zurückgelegt.
at-its-place = Wieder am alten Platz.
preview-tile = So kommt die { $tile } zwischen { $behind } und { $ahead }.
preview-gap = So kommt die Lücke zwischen { $behind } und { $ahead }.
preview-price =
    { $price ->
        [one] Das kostet { $price } Zug.
       *[other] Das kostet { $price } Züge.
    }
preview-price-parts =
    { $approach ->
        [one] { $approach } Zug, bis die Lücke da ist, und { $carry } fürs Tragen.
       *[other] { $approach } Züge, bis die Lücke da ist, und { $carry } fürs Tragen.
    }
goal = Ziel: <word>{ $word }</word>
goal-spoken = Ziel: { $word }.
goal-hidden = Finde das geheime Wort
goal-hidden-in = Finde das geheime Wort auf { $language }
goal-first-letter = Das Wort beginnt mit <word>{ $letter }</word>
letter-tile =
    { $placed ->
        [yes] { $tile }, Position { $position }, richtig
       *[no] { $tile }, Position { $position }
    }
in-place = Richtig: { $places }.
none-in-place = Richtig: keiner.
word-move-kinds = Art des Zugs
word-move-kind =
    { $kind ->
        [swap] Tauschen
        [insert] Einfügen
       *[reverse] Umdrehen
    }
word-move = { word-move-kind } { $from } { $to }
picked-letter = { $letter } gewählt.
prompt-first-letter =
    { $kind ->
        [swap] Tauschen: Wähle den ersten Buchstaben.
        [insert] Einfügen: Wähle einen Buchstaben.
       *[reverse] Umdrehen: Wähle ein Ende des Teils.
    }
prompt-second-letter =
    { $kind ->
        [swap] Wähle jetzt den zweiten Buchstaben.
        [insert] Wähle jetzt den neuen Platz.
       *[reverse] Wähle jetzt das andere Ende.
    }
announcement = { $what }: { $board }
did-carry =
    { $count ->
        [one] Die { $tile } in { $count } Zug verschoben
       *[other] Die { $tile } in { $count } Zügen verschoben
    }
did-walk =
    { $count ->
        [one] Die Lücke in { $count } Zug verschoben
       *[other] Die Lücke in { $count } Zügen verschoben
    }
did-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
did-nothing = Keine Änderung
did-undo = Zurückgenommen
did-restart = Von vorn
did-catch-up = Spiel aktualisiert
restart-undo = „Zurück“ holt dein Spiel zurück.
undo = Zurück
redo = Erneut
restart = Von vorn
hint = Tipp
more = Mehr
dismiss = Ausblenden
read-row = Reihe lesen
type-a-move = Zug eingeben
type-example =
    { $kind ->
        [word] Eingabe: tauschen 1 2
       *[numbers] 3 hinter 2 oder a, s, d
    }
typed-undo = zurück
typed-redo = erneut
typed-restart = neustart
typed-hint = tipp
typed-solution = lösung
typed-reveal = aufdecken
typed-read = lies
typed-ring = ring
typed-random = zufall
typed-share = teilen
typed-menu = menü
typed-new = neu
typed-help = hilfe
typed-gap = lücke
typed-home = heim
typed-after = hinter
typed-before = vor
typed-clockwise = rechtsherum
typed-anticlockwise = linksherum
getting-puzzle = Das Rätsel wird geladen…
earlier-day = Das ist ein früheres Tagesrätsel.
todays-puzzle =
    { $kind ->
        [word] Wort des Tages
       *[numbers] Zahlen des Tages
    }
part-missing = Dieser Teil ließ sich nicht laden. Dein Spiel ist gespeichert.
reload = Neu laden
task-ring-anticlockwise = Ordne die Steine ab hier gegen den Uhrzeigersinn.
tip-gap = Die Lücke läuft zu jedem Stein. Nahe Steine kosten weniger.
tip-track = Grün verbindet Steine, die schon stimmen. Sie können bleiben.
tip-par = Das Minimum ist die kleinste mögliche Zahl von Zügen.
home = Haus
preview-wins = Damit ist es gelöst.
clue = Hinweis
clue-spoken = Hinweis: { $clue }.
subtitle-try = Versuch { $number } von 3
subtitle-extra-try = Extraversuch
title-climb = Aufstieg, Brett { $board }
lives = { $lives } Leben
tip-again = Jeder Stein darf wandern, auch die 1. Nahe der Lücke kostet es weniger.
tip-climb = Ordne die Steine wie eine Uhr, im Minimum.
climb-rule = Mehr Züge, Zurück oder Von vorn kosten ein Leben.
climb-row = Dieses Brett hat keinen Ring. Ordne es mit den drei Tasten.
long-way-home = Der kurze Weg ließe die Reihe verkehrt herum.
