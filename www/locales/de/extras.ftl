revealed = Das Wort ist { $word }.
show-solution = Lösung zeigen
reveal-word = Wort aufdecken
review = Rückblick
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
error-not-a-gesture = Nenne einen Stein und sein Ziel, etwa „3 hinter 2“ oder „lücke vor 5“. Mit „heim“ geht es nach Hause.
error-no-such-tile = Die Steine gehen von 1 bis { $size }.
refusal-replay = Das ist ein Replay. Wähle „Selbst spielen“.
refusal-won = Schon gelöst. Beginne einen neuen Versuch.
refusal-not-won = Den Rückblick gibt es erst nach dem Sieg.
refusal-help-off = Bei diesem Rätsel ist die Hilfe aus.
refusal-nothing-hidden = Hier gibt es kein geheimes Wort.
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
win-beat-friend = Duell gewonnen, Vorsprung: { $count }.
win-tied-friend = Das Duell endet unentschieden.
win-lost-to-friend = Dein Gegenüber brauchte { $count } weniger. Revanche?
win-stars-spoken =
    { $stars ->
        [one] { $stars } Stern.
       *[other] { $stars } Sterne.
    }
stars-of-three = { $stars } von 3 Sternen
play-again = Noch mal
next-level = Nächstes Level
another-puzzle = Noch ein Rätsel
back-to-your-puzzle = Zurück zu deinem Rätsel
copy-replay = Replay-Link kopieren
copied = Kopiert. Füge es ein, wo du willst.
challenge = Freunde herausfordern
challenge-result =
    { $help ->
        [yes] Reverse Puzzle, { $title }: { ring-price }, mit Hilfe.
       *[no] Reverse Puzzle, { $title }: { ring-price }.
    }
challenge-par = Minimum { $par }.
share-too-long = Dieses Spiel hat zu viele Züge für einen Link.
could-not-open = Das Rätsel ließ sich nicht öffnen. { $reason }
could-not-open-first = Das Rätsel ließ sich nicht öffnen. { $reason } Hier ist ein anderes.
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

title-replay = Replay: { $title }
score-replay = Zug <b>{ $count }</b> von { $total }

offer-ring-text = Steckst du fest? Im Ring schiebst du jeden Stein an seinen Platz.
offer-text = Steckst du fest? So geht es weiter.
offer-ring = Zum Ring
offer-hint = Ein Tipp
offer-easier = Etwas Leichteres

your-tries = Deine Versuche
try-again = Neuer Versuch
try-number = Versuch { $number }
try-name =
    { $help ->
        [yes] { try-number }: { ring-price }, mit Hilfe.
       *[no] { try-number }: { ring-price }.
    }
square =
    { $colour ->
        [grey] Wahl { $number } ({ $name }) wurde zurückgenommen.
        [yellow] { waste-of-one }
       *[green] Wahl { $number } ({ $name }) hat nichts verschenkt.
    }
square-tile = die { $tile } schieben
square-gap = die Lücke schieben
waste-of-one = Wahl { $number } ({ $name }) hat { ring-price } verschenkt.
waste-of-worst = Wahl { $number } ({ $name }) hat am meisten verschenkt: { ring-price }.
result-stays = Dein Ergebnis bleibt: { ring-price }.
result-is-final = Dieser Versuch zählt nicht. Dein Ergebnis bleibt: { ring-price }.
send-back = Zurückschicken
show-me-why = Zeig mir, warum
on-to =
    { $kind ->
        [word] Weiter zum Wort
       *[numbers] Weiter zu den Zahlen
    }
see-day = Zum Tagesergebnis
step-back = Schritt zurück
sound = Ton
climb-next = Nächstes Brett
climb-life-lost = Das hat ein Leben gekostet. Du hast noch { lives }.
climb-lives-left = Du hast noch { lives }.
climb-boards =
    { $count ->
        [one] { $count } Brett
       *[other] { $count } Bretter
    }
climb-over = Kein Leben mehr. Du hast { climb-boards } geschafft.
climb-best = Dein Rekord ist { $best }.
climb-share = Aufstieg teilen
climb-new = Neuer Aufstieg
climb-again = Denselben noch mal
climb-message = Reverse Puzzle, Aufstieg: { climb-boards }. Kommst du höher?
