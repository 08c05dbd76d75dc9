reviewing = Der Rückblick entsteht…
review-perfect = Jeder Zug war so gut wie möglich.
review-nothing-proved = Kein Zug war nachweislich zu viel. Manche ließen sich nicht schnell genug prüfen.
review-cost =
    { $count ->
        [one] Eine Entscheidung kostete dich { extra-moves }.
       *[other] { $count } Entscheidungen kosteten dich { extra-moves }.
    }
review-cost-most = Diese Entscheidungen kosteten am meisten.
review-play-on = Ab hier versuchen
review-is-help = Damit beginnt ein neuer Versuch. Er zählt als „mit Hilfe“.
review-every-move = Alle Züge zeigen
review-extra =
    { $bound ->
        [least] Das kostete mindestens { extra-moves }.
       *[exact] Das kostete { extra-moves }.
    }
extra-moves =
    { $cost ->
        [one] { $cost } Zug extra
       *[other] { $cost } Züge extra
    }
choice-cost-of-move =
    { $bound ->
        [least] Zug { $number } kostete mindestens { extra-moves }.
       *[exact] Zug { $number } kostete { extra-moves }.
    }
choice-cost-of-moves =
    { $bound ->
        [least] Die Züge { $first } bis { $last } kosteten mindestens { extra-moves }.
       *[exact] Die Züge { $first } bis { $last } kosteten { extra-moves }.
    }
choice-ring = Der Ring im Uhrzeigersinn: { $tiles }
choice-done = Dein Weg
choice-better = Besser
choice-carried =
    { $count ->
        [one] Du hast die { $tile } um { $count } Platz verschoben.
       *[other] Du hast die { $tile } um { $count } Plätze verschoben.
    }
choice-walked = Du hast die Lücke verschoben.
choice-walked-home = Du hast die Lücke nach Hause gebracht.
choice-reversed = Du hast „{ reversal }“ gespielt.
choice-swapped = Du hast Position { $from } und { $to } getauscht.
choice-inserted = Du hast den Buchstaben von Position { $from } auf { $to } gesetzt.
choice-reversed-letters = Du hast Position { $from } bis { $to } umgedreht.
why-shorter-home = Es gab einen kürzeren Weg nach Hause.
why-in-order = Der Ring war schon geordnet. Kein Stein musste sich bewegen.
why-detour = Die Lücke hat einen Umweg gemacht. Beim Schieben nimmt sie den kürzesten Weg.
why-gap-first = Nimmt die Lücke hier den langen Weg, spart das später einen längeren.
why-other-place = Die { $tile } war der richtige Stein, aber ein anderer Platz war besser.
why-at-gap = Die { $tile } lag neben der Lücke. Sie gleich zu schieben, spart Züge.
why-other-tile = Schiebst du zuerst die { $tile }, bleibt danach weniger zu tun.
