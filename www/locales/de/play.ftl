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
title-replay = Replay: { $title }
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
practice = Üben
against-the-clock = Gegen die Uhr
menu = Menü
help = Hilfe
welcome = Im Menü gibt es auch ein Worträtsel.
task-ring = Ordne die Steine wie auf der Uhr.
task-row = Ordne die Steine von 1 bis { $size }.
task-word = Tauschen: auf einen Buchstaben schieben. Einfügen: zwischen zwei. Umdrehen: über die Zahlen wischen.
task-hidden-word = Ein Haken zeigt, welche Buchstaben richtig stehen.
warm-up = Neu hier? Wärm dich kurz auf
friend-took =
    { $count ->
        [one] Duell: Schlägst du { $count } Zug?
       *[other] Duell: Schlägst du { $count } Züge?
    }
too-early = Dieses Tagesrätsel kommt erst noch. Bis dahin ist es freies Spiel.
last-game-kept = Dein letztes Spiel findest du unter „Mehr“.
exercise-name-carry = Finde den Ausreißer
exercise-task-carry = Nur ein Stein liegt falsch. Schaffe das Minimum mit einmal Schieben.
exercise-name-direction = Schaffe das Minimum
exercise-task-direction = Lass die längste Kette liegen und beginne nahe der Lücke. Schaffst du das Minimum?
exercise-name-move = In der Reihe
exercise-task-move = Schaffe das Minimum, nur mit den drei Zügen der Reihe.
score-moves =
    { $count ->
        [one] <b>{ $count }</b> Zug
       *[other] <b>{ $count }</b> Züge
    }
score-replay = Zug <b>{ $count }</b> von { $total }
par = Minimum { $par }
best-found = Bester Fund { $length }, mindestens { $lowerBound }
friend-count = Duell { $count }
tag-helped = Mit Hilfe
tag-no-help = Ohne Hilfe
search-stop = Suche stoppen
search-longer = Länger suchen
search-progress = Verbrauchte Suchzeit
searching = Suche läuft…
clock-void = Keine Zeit: Die Uhr wurde verstellt
duration = { NUMBER($seconds, minimumFractionDigits: 1) } s
duration-minutes = { $minutes } min { NUMBER($seconds, minimumFractionDigits: 1) } s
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
no-ring = Nur die Zahlen haben einen Ring.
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
revealed = Das Wort ist { $word }.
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
restart-undo = „Rückgängig“ holt dein Spiel zurück.
undo = Rückgängig
redo = Wiederholen
restart = Von vorn
hint = Tipp
more = Mehr
dismiss = Ausblenden
show-solution = Lösung zeigen
reveal-word = Wort aufdecken
review = Rückblick
read-row = Reihe lesen
read-ring = Ring lesen
share = Teilen
random =
    { $kind ->
        [word] Zufälliges Wort
       *[numbers] Zufällige Reihe
    }
previous-game = Voriges Spiel
playback = Wiedergabe
play = Abspielen
pause = Pause
step = Schritt
take-over = Übernehmen
try-it-yourself = Selbst spielen
type-a-move = Zug eingeben
type-example =
    { $kind ->
        [word] Eingabe: tauschen 1 2
       *[numbers] 3 hinter 2 oder a, s, d
    }
typed-undo = rückgängig
typed-redo = wiederholen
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
error-not-a-gesture = Nenne einen Stein und sein Ziel, etwa „3 hinter 2“ oder „lücke vor 5“. Mit „heim“ geht es nach Hause.
error-no-such-tile = Die Steine gehen von 1 bis { $size }.
refusal-replay = Das ist ein Replay. Wähle „Selbst spielen“.
refusal-won = Schon gelöst. Wähle „Noch mal“ für einen neuen Versuch.
refusal-not-won = Den Rückblick gibt es erst nach dem Sieg.
refusal-help-off = Bei diesem Rätsel ist die Hilfe aus.
refusal-nothing-hidden = Hier gibt es kein geheimes Wort.
refusal-one-at-a-time = Gib gegen die Uhr jeden Zug einzeln ein.
refusal-not-in-order = Ordne erst den Ring im Uhrzeigersinn.
refusal-nothing-to-undo = Es gibt nichts zurückzunehmen.
refusal-nothing-to-redo = Es gibt nichts zu wiederholen.
refusal-at-start = Du bist am Anfang.
replay-solves =
    { $help ->
        [yes] Gelöst: { ring-price }, mit Hilfe.
        [no] Gelöst: { ring-price }, ohne Hilfe.
       *[unknown] Gelöst: { ring-price }.
    }
replay-stops =
    { $count ->
        [one] Nach { $count } Zug nicht gelöst.
       *[other] Nach { $count } Zügen nicht gelöst.
    }
replay-task = Wähle „Abspielen“ oder „Schritt“.
replay-ended = Ende des Replays.
offer-ring-text = Steckst du fest? Im Ring schiebst du jeden Stein an seinen Platz.
offer-text = Steckst du fest? So geht es weiter.
offer-ring = Zum Ring
offer-hint = Ein Tipp
offer-easier = Etwas Leichteres
win-solved =
    { $count ->
        [one] In { $count } Zug gelöst!
       *[other] In { $count } Zügen gelöst!
    }
win-on-par =
    { $help ->
        [yes] Genau das Minimum, mit Hilfe.
       *[no] Genau das Minimum.
    }
win-over-par =
    { $help ->
        [yes] { $over } über dem Minimum von { $par }, mit Hilfe.
       *[no] { $over } über dem Minimum von { $par }.
    }
win-helped = Mit Hilfe gelöst.
win-unproved = Sterne gibt es nur, wenn das Minimum bewiesen ist. Hier ist der beste Fund { $length }.
win-no-par = Sterne gibt es nur, wenn das Minimum bewiesen ist. Die Suche läuft noch.
win-time = Deine Zeit: { $time }.
win-no-time = Dieses Rennen hat keine Zeit.
win-beat-friend = Duell gewonnen, Vorsprung: { $count }.
win-tied-friend = Das Duell endet unentschieden.
win-lost-to-friend = Duell verloren, Rückstand: { $count }.
win-stars-spoken =
    { $stars ->
        [one] { $stars } Stern.
       *[other] { $stars } Sterne.
    }
stars-of-three = { $stars } von 3 Sternen
days-in-a-row =
    { $count ->
        [one] Tag in Folge
       *[other] Tage in Folge
    }
to-next-daily = bis zum nächsten
hours = { $hours } Std.
minutes = { $minutes } Min.
where-moves-went =
    { $count ->
        [one] Wo war der Zug zu viel?
       *[other] Wo waren { $count } Züge zu viel?
    }
play-again = Noch mal
next-level = Nächstes Level
next-exercise = Nächste Übung
next-board = Nächste Reihe
another-puzzle = Noch ein Rätsel
back-to-your-puzzle = Zurück zu deinem Rätsel
practise = Üben
see-calendar = Zum Kalender
todays-puzzle =
    { $kind ->
        [word] Wort des Tages
       *[numbers] Zahlen des Tages
    }
copy-replay = Replay-Link kopieren
copied = Kopiert. Füge es ein, wo du willst.
challenge = Freunde herausfordern
challenge-result =
    { $help ->
        [yes] Reverse Puzzle, { $title }: { ring-price }, mit Hilfe.
       *[no] Reverse Puzzle, { $title }: { ring-price }.
    }
challenge-par = Minimum { $par }.
challenge-time = Zeit: { $time }.
challenge-first-try = Auf Anhieb!
share-too-long = Dieses Spiel hat zu viele Züge für einen Link.
getting-puzzle = Das Rätsel wird geladen…
could-not-open = Das Rätsel ließ sich nicht öffnen. { $reason }
could-not-open-first = Das Rätsel ließ sich nicht öffnen. { $reason } Hier ist ein anderes.
earlier-day = Das ist ein früheres Tagesrätsel.
part-missing = Dieser Teil ließ sich nicht laden. Dein Spiel ist gespeichert.
reload = Neu laden
export = Exportieren
error-history-missing = Dein Verlauf ließ sich nicht laden. Prüfe die Verbindung und versuche es noch mal.
storage-unsaved = Der Speicher ist gesperrt oder voll. Schließt du den Tab, kann dein Spielstand verloren gehen.
storage-damaged = Einige Daten waren beschädigt und wurden beiseitegelegt. Der Rest ist noch da.
storage-newer = Einige Daten sind von einer neueren Version und bleiben, wie sie sind. Aktualisiere das Spiel, um sie zu nutzen.
embed-unsaved = Deine Züge werden hier nicht gespeichert.
keep-app = Diese App hat ihren eigenen Spielstand. Exportiere deinen in Safari und importiere ihn hier.
keep-safari = Safari kann deinen Spielstand nach einer Woche Pause löschen. Eine Sicherung oder der Home-Bildschirm schützt ihn.
keep-how = Wie?
update-ready = Eine neue Version ist da.
update = Aktualisieren
update-risky = Eine neue Version ist da, aber der Speicher ist gesperrt oder voll. Dein Spielstand kann verloren gehen. Exportiere ihn erst.
update-anyway = Trotzdem aktualisieren
