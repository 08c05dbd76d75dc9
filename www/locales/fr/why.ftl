why-title = Pourquoi ça marche · Reverse Puzzle
why-description = La rangée est un anneau avec un trou, et cela résout toutes les tailles.
why-heading = Pourquoi ça marche
why-board-waiting = Ce plateau a besoin de JavaScript, et d’un instant pour se charger.
why-board-failed = Impossible de charger ce plateau. Vérifie ta connexion et recharge la page.
why-tiles = Tuiles

why-ring-heading = La rangée est un anneau
why-ring-bend =
    Courbe la rangée jusqu’à ce que ses deux bouts se touchent presque. L’espace entre eux est le trou.
    Sur la rangée, un coup déplace presque toutes les tuiles. Sur l’anneau, il ne fait presque rien :
why-ring-ends = <b>Retourner la gauche</b> et <b>Retourner la droite</b> déplacent le trou d’une place. Aucune tuile ne bouge.
why-ring-center = <b>Retourner le centre</b> échange les deux tuiles voisines du trou.
why-ring-clock =
    Tu peux donc emmener chaque tuile où tu veux : un échange, un pas, et ainsi de suite. Range les tuiles
    comme les nombres d’une horloge, et le puzzle est presque résolu.
why-ring-try =
    Essaie : glisse une tuile sur l’anneau. Avant de lâcher, tu vois où elle arrivera et combien de
    coups cela coûte. Puis regarde ces coups se jouer sur la rangée.
why-ring-exhibit = Une rangée et son anneau

why-method-heading = Une méthode pour tous les plateaux
why-method-two = Glisse le 2 juste après le 1, là où il serait sur une horloge.
why-method-rest = Glisse le 3 juste après le 2, et ainsi de suite, jusqu’à ce que l’anneau soit en ordre.
why-method-home =
    Appuie sur <b>À la maison</b>. Le trou va entre la plus grande tuile et le 1, et la rangée est triée.
why-method-better =
    Cela marche toujours, mais demande souvent plus de coups que le minimum. Pour faire mieux, trouve la
    plus longue suite de tuiles déjà en ordre, et n’y touche pas. Parmi les autres, déplace d’abord la
    moins chère. Le trou rejoint une tuile par le plus court chemin. Parfois, le minimum demande le grand
    tour : tu peux donc aussi glisser le trou.
why-method-try = <level>Essaie sur un niveau</level>, ou active « Anneau » dans une partie avec des nombres.

why-parity-heading = Plateaux pairs et impairs
why-parity-count =
    Certaines rangées sont impossibles à trier, et un calcul montre lesquelles. Pour chaque tuile, compte
    les tuiles plus petites à sa droite. Puis additionne tout. Une rangée triée a un total de 0. Échanger
    deux tuiles rend impair un total pair, et pair un total impair. Or un coup n’est qu’une série
    d’échanges, des bords vers le milieu.
why-parity-try =
    Essaie <row>{ "2 1 3 4 5 6" }</row>. Cette rangée semble presque triée. Un coup peut-il rendre son total pair ?
why-parity-exhibit = Un plateau pour compter
why-parity-six =
    <b>Avec 6, 10, 14 tuiles, etc.,</b> chaque coup fait un nombre pair d’échanges. Un total impair reste
    impair et n’arrive jamais à 0 : la moitié des plateaux sont donc impossibles. Le jeu ne propose que
    les autres.
why-parity-four =
    <b>Avec 4, 8, 12 tuiles, etc.,</b> chaque coup fait un nombre impair d’échanges. Un plateau au total
    pair demande donc un nombre pair de coups, et un plateau au total impair, un nombre impair.

why-count-sizes = Tuiles du plateau pour compter
why-count-how = Choisis deux tuiles pour les échanger. Sous chacune, tu vois son compte.
why-count-tiles = Tuiles à échanger
why-count-tile =
    { $smaller ->
        [one] { $tile }, position { $position }, { $smaller } plus petite à sa droite
       *[other] { $tile }, position { $position }, { $smaller } plus petites à sa droite
    }
why-count-left = Retourner la gauche
why-count-center = Retourner le centre
why-count-right = Retourner la droite
why-count-swaps =
    { $swaps ->
        [one] { $swaps } échange
       *[other] { $swaps } échanges
    }
why-count-row = La rangée est { $row }.
why-count-even = Le total est { $total } : il est pair.
why-count-odd = Le total est { $total } : il est impair.
why-count-solved = Le plateau est résolu.
why-count-unsolvable = Aucun coup ne peut le rendre pair : ce plateau est impossible.
why-count-solvable = Ce plateau peut être résolu.
why-count-even-moves = Ce plateau peut être résolu, en un nombre pair de coups.
why-count-odd-moves = Ce plateau peut être résolu, en un nombre impair de coups.
why-count-play = Jouer ce plateau

why-clockwise-heading = Pourquoi le sens des aiguilles gagne toujours
why-clockwise-flip =
    La rangée part du trou et fait le tour de l’anneau. Chaque coup change son sens : celui des aiguilles
    d’une montre, puis l’autre, et ainsi de suite. Quand les tuiles sont rangées comme sur une horloge, la
    rangée n’est triée que si elle va dans le sens des aiguilles après ton dernier coup.
why-clockwise-drawn =
    Le jeu s’en occupe quand il dessine l’anneau. Si le minimum est pair, la rangée part dans le sens des
    aiguilles. S’il est impair, elle part dans l’autre sens. Dans les deux cas, une solution parmi les plus
    courtes finit avec les tuiles rangées comme sur une horloge. Avec 4, 8, 12 tuiles, etc., c’est vrai de
    toutes les solutions.
why-clockwise-lap =
    Avec un nombre impair de tuiles, le trou peut arriver à la maison avec la rangée à l’envers. Un tour
    complet fait un nombre impair de coups : il retourne donc la rangée. Voilà pourquoi « À la maison » fait
    parfois le grand tour.

why-chart-heading = Jusqu’où va la difficulté ?
why-chart-counted =
    Le minimum est le plus petit nombre de coups qui résout un plateau. Jusqu’à 10 tuiles, tous les
    plateaux ont été comptés, de proche en proche à partir de la rangée triée.
why-chart-exhibit = Les plateaux selon leur minimum
why-chart-waiting = Ce graphique a besoin de JavaScript.
why-chart-sizes = Tuiles du graphique
why-chart-picture =
    { $size ->
        [one] Diagramme en barres des plateaux de { $size } tuile, selon leur minimum
       *[other] Diagramme en barres des plateaux de { $size } tuiles, selon leur minimum
    }
why-chart-axis = Plateaux pour chaque minimum
why-chart-summary =
    Avec { $size } tuiles, { $total } plateaux peuvent être résolus. Le minimum vaut en moyenne
    { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) }, et la plus haute barre
    représente { $most } plateaux.
why-chart-bar =
    { $boards ->
        [one] Minimum { $par } : { $boards } plateau
       *[other] Minimum { $par } : { $boards } plateaux
    }
why-chart-hardest =
    { $boards ->
        [one] Le plateau le plus dur, de minimum { $par }
       *[other] Les { $boards } plateaux les plus durs, de minimum { $par }
    }
why-chart-some-hardest = { $listed } des { $boards } plateaux les plus durs, de minimum { $par }
why-chart-figures = Les chiffres
why-chart-par = Minimum
why-chart-boards = Plateaux

why-par-heading = Comment on connaît le minimum
why-par-count =
    Les grands plateaux sont trop nombreux pour en faire la liste. Mais si on choisit la position finale de
    l’anneau, on peut compter les échanges et les pas du trou nécessaires, et trouver un chemin qui n’en
    demande pas plus. Le jeu fait ce calcul pour chaque fin gagnante : le plus petit résultat est le minimum.
