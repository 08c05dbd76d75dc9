why-title = Warum es klappt · Reverse Puzzle
why-description = Die Reihe ist ein Ring mit einer Lücke. Damit löst du jede Größe.
why-heading = Warum es klappt
why-board-waiting = Dieses Rätsel braucht JavaScript und einen Moment zum Laden.
why-board-failed = Dieses Rätsel ließ sich nicht laden. Prüfe die Verbindung und lade die Seite neu.
why-tiles = Steine
why-ring-heading = Die Reihe ist ein Ring
why-ring-bend = Biege die Reihe, bis sich ihre Enden fast berühren. Der Platz dazwischen ist die Lücke. In der Reihe bewegt ein Zug fast jeden Stein. Im Ring tut er kaum etwas:
why-ring-ends = <b>Links umdrehen</b> und <b>Rechts umdrehen</b> rücken die Lücke einen Platz weiter. Kein Stein bewegt sich.
why-ring-center = <b>Mitte umdrehen</b> tauscht die zwei Steine an der Lücke.
why-ring-clock = So bringst du jeden Stein überallhin, Tausch für Tausch und Schritt für Schritt. Ordne die Steine wie die Zahlen auf der Uhr, dann ist das Rätsel fast gelöst.
why-ring-try = Probiere es aus. Schiebe einen Stein durch den Ring. Bevor du loslässt, siehst du, wo er landet und wie viele Züge das kostet. Sieh dann zu, wie diese Züge in der Reihe ablaufen.
why-ring-exhibit = Eine Reihe und ihr Ring
why-method-heading = Eine Methode für jede Reihe
why-method-two = Schiebe die 2 direkt hinter die 1, wie auf der Uhr.
why-method-rest = Schiebe die 3 direkt hinter die 2 und so weiter, bis der Ring geordnet ist.
why-method-home = Drücke <b>Nach Hause</b>. Die Lücke läuft zwischen den höchsten Stein und die 1, und die Reihe ist geordnet.
why-method-better = Das klappt immer, braucht aber oft mehr Züge als das Minimum. Besser geht es so: Finde die längste Kette von Steinen, die schon geordnet ist, und lass sie liegen. Von den anderen Steinen schiebst du zuerst den, der am wenigsten kostet. Die Lücke nimmt den kürzeren Weg zu einem Stein. Ab und zu ist für das Minimum der längere nötig. Darum kannst du auch die Lücke schieben.
why-method-try = <level>Probiere es in einem Level</level> oder schalte in einem Zahlenrätsel den Ring ein.
why-parity-heading = Gerade und ungerade Reihen
why-parity-count = Manche Reihen lassen sich nie ordnen. Welche das sind, kannst du abzählen. Zähle für jeden Stein die kleineren Steine rechts von ihm. Addiere dann alles. Eine geordnete Reihe hat die Summe 0. Tauschst du zwei beliebige Steine, wird eine gerade Summe ungerade und eine ungerade gerade. Ein Zug besteht nur aus ein paar Vertauschungen, von außen nach innen.
why-parity-try = Probiere <row>{ "2 1 3 4 5 6" }</row>. Das sieht fast fertig aus. Kann irgendein Zug die Summe gerade machen?
why-parity-exhibit = Eine Reihe zum Abzählen
why-parity-six = <b>Bei 6, 10, 14 Steinen und so weiter</b> ist jeder Zug eine gerade Zahl von Vertauschungen. Eine ungerade Summe bleibt ungerade und wird nie 0. Die Hälfte aller Reihen ist also unlösbar. Das Spiel gibt dir nur lösbare.
why-parity-four = <b>Bei 4, 8, 12 Steinen und so weiter</b> ist jeder Zug eine ungerade Zahl von Vertauschungen. Eine Reihe mit gerader Summe braucht also eine gerade Zahl von Zügen, eine mit ungerader Summe eine ungerade.
why-count-sizes = Steine in der Reihe zum Abzählen
why-count-how = Wähle zwei Steine, um sie zu tauschen. Unter jedem steht, wie viele kleinere rechts von ihm liegen.
why-count-tiles = Steine zum Tauschen
why-count-tile = { $tile }, Position { $position }, kleinere rechts davon: { $smaller }
why-count-left = Links umdrehen
why-count-center = Mitte umdrehen
why-count-right = Rechts umdrehen
why-count-swaps = { $swaps }-mal tauschen
why-count-row = Die Reihe ist { $row }.
why-count-even = Die Summe ist { $total }, also gerade.
why-count-odd = Die Summe ist { $total }, also ungerade.
why-count-solved = Die Reihe ist gelöst.
why-count-unsolvable = Kein Zug macht sie gerade. Diese Reihe ist also unlösbar.
why-count-solvable = Diese Reihe ist lösbar.
why-count-even-moves = Diese Reihe ist lösbar und braucht eine gerade Zahl von Zügen.
why-count-odd-moves = Diese Reihe ist lösbar und braucht eine ungerade Zahl von Zügen.
why-count-play = Diese Reihe spielen
why-clockwise-heading = Warum der Uhrzeigersinn immer gewinnt
why-clockwise-flip = Die Reihe beginnt an der Lücke und läuft um den Ring. Jeder Zug wechselt ihre Richtung: im Uhrzeigersinn, dann dagegen, dann wieder im Uhrzeigersinn. Liegen die Steine wie auf der Uhr, ist die Reihe nur dann geordnet, wenn sie nach deinem letzten Zug im Uhrzeigersinn läuft.
why-clockwise-drawn = Darum kümmert sich das Spiel, wenn es den Ring zeichnet. Ist das Minimum gerade, beginnt die Reihe im Uhrzeigersinn. Ist es ungerade, beginnt sie andersherum. So oder so liegen die Steine am Ende einer kürzesten Lösung wie auf der Uhr. Bei 4, 8, 12 Steinen und so weiter gilt das für jede Lösung.
why-clockwise-lap = Bei einer ungeraden Zahl von Steinen kann die Lücke zu Hause ankommen, während die Reihe rückwärts liegt. Eine ganze Runde ist eine ungerade Zahl von Zügen und dreht die Reihe also um. Deshalb nimmt „Nach Hause“ manchmal den langen Weg.
why-chart-heading = Wie schwer kann eine Reihe sein?
why-chart-counted = Das Minimum ist die kleinste Zahl an Zügen, die eine Reihe löst. Bis 10 Steine wurde jede Reihe durchgezählt, ausgehend von der geordneten Reihe.
why-chart-exhibit = Reihen nach Minimum
why-chart-waiting = Dieses Diagramm braucht JavaScript.
why-chart-sizes = Steine im Diagramm
why-chart-picture =
    { $size ->
        [one] Säulendiagramm der Reihen mit { $size } Stein, nach Minimum
       *[other] Säulendiagramm der Reihen mit { $size } Steinen, nach Minimum
    }
why-chart-axis = Reihen je Minimum
why-chart-summary = Mit { $size } Steinen sind { $total } Reihen lösbar. Das Minimum liegt im Schnitt bei { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }, und die höchste Säule steht für { $most } Reihen.
why-chart-bar =
    { $boards ->
        [one] Minimum { $par }: { $boards } Reihe
       *[other] Minimum { $par }: { $boards } Reihen
    }
why-chart-hardest =
    { $boards ->
        [one] Die schwerste Reihe, Minimum { $par }
       *[other] Die { $boards } schwersten Reihen, Minimum { $par }
    }
why-chart-some-hardest = { $listed } der { $boards } schwersten Reihen, Minimum { $par }
why-chart-figures = Die Zahlen
why-chart-par = Minimum
why-chart-boards = Reihen
why-par-heading = Woher wir das Minimum kennen
why-par-count = Von den größeren Reihen gibt es zu viele, um sie aufzulisten. Legst du aber fest, wie der Ring am Ende liegt, kannst du die nötigen Vertauschungen und Schritte der Lücke zählen und einen Weg finden, der nicht mehr braucht. Das Spiel zählt so für jedes Ende, das gewinnen kann. Die kleinste Zahl ist das Minimum.
