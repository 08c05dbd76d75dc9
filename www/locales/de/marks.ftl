mark-answers = Antworten
mark-about-answers = Öffnen Sie den Export Ihres Tests, oder fügen Sie Tabellenzellen oder die geschickten Links ein. Hat jedes Kind eine Datei geschickt, etwa die gespeicherte Ausgabe eines Programms, öffnen Sie alle auf einmal oder ihren Ordner.
mark-opened = Geöffnet:
mark-files = { $count } Dateien, eine pro Kind
mark-close-file = Schließen
mark-homework = Link der Hausaufgabe (optional)
mark-about-homework = Zum Abgleich mit den Abgaben
mark-from-zero = Positionen in Wörtern ab 0 zählen
mark-language = Sprache der Rückmeldung
mark-preparing-slips = Die Zettel werden vorbereitet…
mark-no-feedback = Niemand hat einen Zug gespielt, daher gibt es keine Rückmeldung.
mark-submit = Antworten auswerten
mark-open = CSV- oder Excel-Datei öffnen
mark-nothing = Fügen Sie erst die Antworten ein oder öffnen Sie eine Datei.
mark-reading = Auswertung läuft…
mark-finding-pars = Minima werden gesucht…
mark-stopped = Bei manchen Rätseln ist das Minimum noch unbekannt, daher fehlen einige Sterne.
mark-resume = Weitersuchen
mark-which-homework = Welche Hausaufgabe werten Sie aus?
mark-which-homework-about = Diese Antworten gehören zu mehreren Hausaufgaben. Die Nummer steht im Link der Hausaufgabe nach dem letzten Doppelpunkt. Abgaben zu einer anderen bringen keine Punkte.
mark-homework-found = Hausaufgabe { $id } · Abgaben: { $count }
mark-handed-in =
    { $count ->
        [one] { $count } Kind hat abgegeben.
       *[other] { $count } Kinder haben abgegeben.
    }
mark-solved-it = Gelöst: { $solved }-mal.
mark-hardest = Rätsel { $number } war am schwersten: { $solved }-mal gelöst.
mark-print-feedback = Rückmeldungen drucken
mark-copy-feedback = Rückmeldelinks kopieren
mark-download = Ergebnisse herunterladen
mark-download-answers = Alle Antworten herunterladen
mark-table = Ergebnisse
mark-row = Zeile { $number }
mark-place = Rätsel { $number }
mark-place-and-par = { $number } · Min. { $par }
mark-solved = Gelöst
mark-solved-of = { $solved } von { $count }
mark-stars = Sterne
mark-note = Hinweis
mark-badge-par = Minimum
mark-badge-over = +{ $over }
mark-badge-solved = gelöst
mark-badge-not-solved = ungelöst
mark-badge-unreadable = unlesbar
mark-badge-missing = fehlt
mark-legend = +2 heißt zwei Züge über dem Minimum (Min.). Drei Sterne gibt es für das Minimum ohne Hilfe, zwei bis zum Anderthalbfachen und einen für jede andere Lösung. Wählen Sie einen Namen, um die Antworten zu sehen.
mark-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
mark-par = Minimum { $par }
mark-replay = Replay
mark-others = Auch abgegeben, aber nicht gewertet:
mark-open-feedback = Rückmeldung öffnen
note-bad-puzzle = Das Rätsel ist nicht lesbar.
note-spilled = Die Antwort geht wohl in den nächsten Zellen weiter. Sie muss in einer Zelle stehen.
note-cut-off = Die Antwort endet mit Punkten und ist wohl abgeschnitten.
note-no-puzzle = Das Rätsel fehlt, und „{ $text }“ ist kein Replay-Link.
note-two-replays = Die Antwort enthält mehrere Replays. Es darf nur eines sein.
note-other-puzzle = Der Link gehört zu einem anderen Rätsel: { $puzzle }.
note-not-in-hand-in = Die Abgabe enthält dieses Rätsel nicht.
note-link-without-moves = Der Link öffnet das Rätsel, enthält aber keine Züge.
note-homework-link = Das ist der Link der Hausaufgabe selbst, nicht der von „Abgeben“.
note-beside-link = Der Link enthält keine Züge, und „{ $text }“ daneben ist keine Lösung.
note-no-moves = „{ $text }“ enthält keine Züge.
note-other-counting = Ab { $first } gezählt wäre es eine Lösung.
note-helped = Laut Link wurde Hilfe genutzt.
note-reaches = Die Züge führen zu { $row }.
note-passes-goal = Nach Zug { $moves } ist das Ziel erreicht, aber es geht weiter. Ein Replay endet dort.
note-unproved = Das Minimum ist nicht bewiesen: bester Fund { $found }, mindestens { $least }.
note-lone-row = Eine Reihe allein ist keine Antwort. Nötig sind die Züge oder alle Reihen, eine pro Zeile.
note-not-a-row = „{ $text }“ ist keine Reihe. Erlaubt sind nur Züge oder nur Reihen, eine pro Zeile.
note-wrong-row = Reihe { $number }, „{ $row }“, entsteht nicht durch einen Zug aus „{ $last }“.
note-no-input = Reihe { $number }, „{ $row }“, folgt aus keinem eingegebenen Zug.
note-wrong-row-for-move = Reihe { $number }, „{ $row }“, entsteht nicht durch den eingegebenen Zug aus „{ $last }“.
note-gives = { $step } ergibt „{ $row }“.
note-repeated =
    { $times ->
        [2] Zweimal abgegeben. Die beste Antwort zählt.
       *[other] { $times }-mal abgegeben. Die beste Antwort zählt.
    }
note-not-counted = Statt dieser Antwort zählt eine andere.
note-other-unread = Eine weitere Antwort war nicht lesbar: Bitte von Hand prüfen.
note-other-puzzles = Es wurden auch andere Rätsel abgegeben, die nicht zählen.
note-cut-short = Der Link ist abgeschnitten.
note-same-name = Eine andere Zeile hat einen solchen Namen und zählt als anderes Kind.
note-same-email = Eine andere Zeile hat diese E-Mail-Adresse mit anderem Vornamen und zählt als anderes Kind.
note-unproved-on =
    { $count ->
        [one] Bei Rätsel { $puzzles } ist das Minimum nicht bewiesen, daher gibt es einen Stern.
       *[other] Bei den Rätseln { $puzzles } ist das Minimum nicht bewiesen, daher gibt es je einen Stern.
    }
note-same-puzzles = Dieselben Rätsel wie { $names }.
note-same-moves = Dieselben Rätsel und Züge wie { $names }.
note-other-homework = Die Abgabe gehört zu einer anderen Hausaufgabe.
note-other-count = Die Abgabe hat { $found } Rätsel, die Hausaufgabe hat { $set }.
note-differs =
    { $count ->
        [one] Rätsel { $puzzles } weicht in Art, Größe oder Minimum von der Hausaufgabe ab.
       *[other] Die Rätsel { $puzzles } weichen in Art, Größe oder Minimum von der Hausaufgabe ab.
    }
note-not-theirs =
    { $count ->
        [one] Rätsel { $puzzles } ist nicht das, das dieses Kind bekommen hat.
       *[other] Die Rätsel { $puzzles } sind nicht die, die dieses Kind bekommen hat.
    }
note-check-by-hand =
    { $count ->
        [one] Rätsel { $puzzles } war nicht lesbar: bitte von Hand prüfen.
       *[other] Die Rätsel { $puzzles } waren nicht lesbar: bitte von Hand prüfen.
    }
note-helped-on =
    { $count ->
        [one] Bei Rätsel { $puzzles } wurde Hilfe genutzt.
       *[other] Bei den Rätseln { $puzzles } wurde Hilfe genutzt.
    }
mark-open-folder = Ordner öffnen
mark-no-text-files = Dieser Ordner enthält keine .txt-Dateien.
mark-puzzle = Das Rätsel zu diesen Dateien, falls es ein Wort ist
mark-programs = Geprüfte Programme: { $count }
mark-program-score = Richtig
mark-program-checks = Nicht bestandene Prüfungen
