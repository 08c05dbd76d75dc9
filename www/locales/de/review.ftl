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
why-in-order = Der Ring war schon geordnet. Kein Stein musste sich bewegen.
why-walked-past = Die Lücke ist an der { $tile } vorbeigelaufen und muss zu ihr zurück.
why-left-behind = Die Lücke war neben der { $tile }. Sie ist weggelaufen und muss zu ihr zurück.
why-wrong-way = Die { $tile } ging falsch herum. Sie musste andersherum, an der { $last } vorbei.
why-too-far = Die { $tile } ging zu weit. Sie musste gleich nach der { $last } anhalten.
why-swapped-back = Die { $one } und die { $other } haben getauscht und müssen wieder zurücktauschen.
why-long-walk = Die Lücke blieb zwischen der { $behind } und der { $ahead }. So läuft sie { $count } Schritte statt { $fewest }.
why-more-swaps = So müssen Steine { $count }-mal aneinander vorbei statt { $fewest }-mal.
why-cancel-out = Zwei gleiche Züge heben sich auf.
why-undone = Dieser Zug und der daneben heben sich auf.
why-further = Er ergab { $row }. Das braucht { ring-price }, vorher waren es { $before }.
why-no-nearer = Er ergab { $row }. Das braucht immer noch { ring-price }.
why-split-up = Er hat „{ $letter }“ und „{ $other }“ getrennt, die nebeneinander gehören.
why-out-of-place = Das „{ $letter }“ an Stelle { $from } war schon richtig, und dieser Zug hat es weggenommen.
choice-ring-swap = Dieser Zug hat die { $behind } und die { $ahead } getauscht.
choice-ring-step = Dieser Zug hat die Lücke einen Platz weiter gebracht.
trail-yours = Du: { ring-price }
trail-of-par = Minimum: { ring-price }
trail-picture = So oft kehrt die Lücke um: { $count }.
trail-about = Jede Linie zeigt den Weg der Lücke, vom Punkt aus. Je länger die Linie, desto länger der Weg.
