feedback-page-title = Deine Rückmeldung · Reverse Puzzle
feedback-brand = Reverse Puzzle
feedback-to-game = Zum Spiel
feedback-title = Deine Rückmeldung
feedback-loading = Deine Züge werden geprüft…
feedback-total = Du hast { $solved } von { $count } { $count ->
        [one] Rätsel
       *[other] Rätseln
    } gelöst.
feedback-stars =
    { $stars ->
        [0] Noch gibt es keine Sterne.
        [one] Du bekommst { $stars } Stern.
       *[other] Du bekommst { $stars } Sterne.
    }
feedback-star-count = Sterne: { $stars } von { $most }
feedback-on-ring = Meine Züge im Ring zeigen
feedback-puzzle = Rätsel { $number }
feedback-unread = Diese Antwort war nicht lesbar. Frag deine Lehrkraft danach.
feedback-wrong-row = Deine Reihe { $number }, „{ $row }“, ist falsch. Sieh dir noch einmal an, was dein Zug mit „{ $last }“ macht.
feedback-not-started = Hierzu wurden keine Züge abgegeben.
feedback-on-par =
    { $moves ->
        [one] Du hast es in { $moves } Zug gelöst. Besser geht es nicht.
       *[other] Du hast es in { $moves } Zügen gelöst. Besser geht es nicht.
    }
feedback-par-helped =
    { $moves ->
        [one] Du hast es mit Hilfe in { $moves } Zug gelöst. Kürzer geht es nicht.
       *[other] Du hast es mit Hilfe in { $moves } Zügen gelöst. Kürzer geht es nicht.
    }
feedback-solved =
    { $moves ->
        [one] Du hast es in { $moves } Zug gelöst.
       *[other] Du hast es in { $moves } Zügen gelöst.
    }
feedback-not-solved =
    { $moves ->
        [one] Nach { $moves } Zug war es nicht gelöst.
       *[other] Nach { $moves } Zügen war es nicht gelöst.
    }
feedback-par = Das Minimum ist { $par }.
feedback-on-course =
    { $left ->
        [one] Du warst auf einem kürzesten Weg. Es fehlte nur noch { $left } Zug.
       *[other] Du warst auf einem kürzesten Weg. Es fehlten noch { $left } Züge.
    }
feedback-replay = Deine Züge in Rätsel { $number } ansehen
feedback-again = Rätsel { $number } noch mal versuchen
