paper-brand = Reverse Puzzle
paper-seed = Startwert { $seed }
paper-task = Schreibe in jede Zeile einen Zug und die Reihe, die entsteht. Das Minimum ist die kleinste Zahl an Zügen.
paper-move-name =
    { $kind ->
        [swap] tauschen
        [insert] einfügen
       *[reverse] umdrehen
    }
paper-left = dreht links um: alle Steine außer dem letzten.
paper-center = dreht die Mitte um: alle außer dem ersten und dem letzten.
paper-right = dreht rechts um: alle Steine außer dem ersten.
paper-swap = tauscht die Buchstaben an Position { $from } und { $to }.
paper-insert = setzt den Buchstaben von { $from } auf { $to }. Die dazwischen rücken nach.
paper-reverse = dreht die Buchstaben von { $from } bis { $to } um.
paper-qr-code = QR-Code
paper-scan = Oder scannen und spielen
paper-no-code = Diese Hausaufgabe hat zu viele Wörter für einen QR-Code. Frag deine Lehrkraft nach dem Link.
paper-continued = Fortsetzung
paper-more-room = Platz für einen weiteren Versuch
paper-sort = { $number }. Ordne von 1 bis { $size }
paper-spell = { $number }. Bilde dieses Wort:
paper-par = Minimum { $par }
paper-move = Zug
paper-all-moves = Nimm für mehr Reihen ein Extrablatt und schreibe alle Züge hierher:
slip-back = Diese Seite bleibt leer, damit kein Zettel einen anderen auf der Rückseite hat.
key-title = Lösungsblatt
key-about = Jede Lösung ist eine der kürzesten. Es kann weitere geben.
key-pupil = Name
key-number = Nr.
key-puzzle = Rätsel
key-par = Minimum
key-solution = Lösung
