challenge-page-title = Deux tuiles mal placées · Reverse Puzzle
challenge-title = Deux tuiles mal placées
challenge-task = Essaie de ranger les tuiles de 1 à 6.
challenge-tiles = Tuiles
challenge-left = Retourner la gauche
challenge-center = Retourner le centre
challenge-right = Retourner la droite
challenge-restart = Début
challenge-sorted = La rangée est dans l’ordre ! Coups : { $moves }.
challenge-status =
    { $moves ->
        [0] La rangée est { $row }.
        [one] Après { $moves } coup, la rangée est { $row }.
       *[other] Après { $moves } coups, la rangée est { $row }.
    }
