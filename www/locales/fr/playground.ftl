playground-size = Tuiles de la rangée et de l’anneau
playground-start = Joue un coup sur la rangée ou glisse une tuile sur l’anneau, et regarde l’autre.
playground-step = Ranger la tuile suivante
playground-shuffle = Mélanger
playground-shuffled = Tuiles mélangées.
playground-walked = Le trou est allé entre le { $one } et le { $other }. Sur l’anneau, aucune tuile n’a bougé.
playground-swapped = Sur l’anneau, le { $one } et le { $other } ont échangé leurs places. Aucune autre tuile n’a bougé.
playground-carried = Le trou est allé chercher le { $tile } et l’a emporté. Sur la rangée, cela donne { $moves }.
playground-solved =
    { $count ->
        [one] Résolu en { $count } coup. Mélange pour avoir un autre plateau.
       *[other] Résolu en { $count } coups. Mélange pour avoir un autre plateau.
    }
