playground-size = Steine in Reihe und Ring
playground-start = Mach einen Zug in der Reihe oder schiebe einen Stein im Ring. Beobachte, was auf der anderen Seite passiert.
playground-step = Nächsten Stein einordnen
playground-shuffle = Mischen
playground-shuffled = Gemischt.
playground-walked = Die Lücke ist jetzt zwischen { $one } und { $other }. Im Ring hat sich kein Stein bewegt.
playground-swapped = Im Ring haben die { $one } und die { $other } getauscht. Sonst hat sich kein Stein bewegt.
playground-carried = Die Lücke ist zur { $tile } gelaufen und hat sie mitgenommen. In der Reihe war das { $moves }.
playground-solved =
    { $count ->
        [one] In { $count } Zug gelöst. Mische für eine neue Reihe.
       *[other] In { $count } Zügen gelöst. Mische für eine neue Reihe.
    }
