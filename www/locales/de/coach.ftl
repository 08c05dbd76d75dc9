hint-label = Tipp:
hint-can-you = Wohin damit?
hint-show-me = Zeigen
hint-to-go =
    { $count ->
        [one] Noch { $count } Zug.
       *[other] Noch { $count } Züge.
    }
hint-to-go-unproved =
    { $count ->
        [one] Noch { $count } Zug auf dem besten gefundenen Weg.
       *[other] Noch { $count } Züge auf dem besten gefundenen Weg.
    }
hint-which-tile = Schiebe zuerst die { $tile }.
hint-which-gap = Schiebe zuerst die Lücke.
drag-past-one =
    { $way ->
        [clockwise] Schiebe die { $tile } im Uhrzeigersinn an der { $last } vorbei.
       *[anticlockwise] Schiebe die { $tile } gegen den Uhrzeigersinn an der { $last } vorbei.
    }
drag-past-two =
    { $way ->
        [clockwise] Schiebe die { $tile } im Uhrzeigersinn an { $first } und { $last } vorbei.
       *[anticlockwise] Schiebe die { $tile } gegen den Uhrzeigersinn an { $first } und { $last } vorbei.
    }
drag-past-many =
    { $way ->
        [clockwise] Schiebe die { $tile } im Uhrzeigersinn { $count } Plätze weit, an der { $last } vorbei.
       *[anticlockwise] Schiebe die { $tile } gegen den Uhrzeigersinn { $count } Plätze weit, an der { $last } vorbei.
    }
drag-gap =
    { $way ->
        [clockwise] Schiebe die Lücke { $count } Plätze im Uhrzeigersinn, zwischen { $behind } und { $ahead }.
       *[anticlockwise] Schiebe die Lücke { $count } Plätze gegen den Uhrzeigersinn, zwischen { $behind } und { $ahead }.
    }
tap-walk-home = Der Ring ist geordnet. Tippe auf „Nach Hause“.
hint-anticlockwise = Von hier aus ist es kürzer, die Steine gegen den Uhrzeigersinn zu ordnen.
hint-tap = Tippe auf „{ reversal }“.
hint-turns-into = So wird { $before } zu { $after }.
hint-turns-over = Das dreht die Steine von der { $first } bis zur { $last } um.
hint-first-letter = Das Wort beginnt mit „{ $letter }“.
hint-which-letter = Bewege das „{ $letter }“ an Position { $from }.
hint-which-end = Drehe einen Teil um, ab dem „{ $letter }“ an Position { $from }.
hint-swap = Tausche das „{ $letter }“ an Position { $from } mit dem „{ $other }“ an Position { $to }.
hint-insert-after = Füge das „{ $letter }“ von Position { $from } hinter dem „{ $other }“ an Position { $to } ein.
hint-insert-before = Füge das „{ $letter }“ von Position { $from } vor dem „{ $other }“ an Position { $to } ein.
hint-reverse = Drehe die Buchstaben von Position { $from } bis { $to } um.
hint-spells = Das ergibt das Wort.
hint-places =
    { $count ->
        [one] Dann steht { $count } Buchstabe mehr richtig.
       *[other] Dann stehen { $count } Buchstaben mehr richtig.
    }
hint-joins = So kommt zusammen, was zusammengehört.
hint-prepares = Das bereitet den nächsten Zug vor.
solution-next = Als Nächstes: { reversal }.
