reviewing = Bilan en cours…
review-perfect = Tous tes coups étaient parfaits.
review-nothing-proved = Aucun coup de trop n’est prouvé. Certains étaient trop durs à vérifier à temps.
review-cost =
    { $count ->
        [one] Un choix t’a coûté { extra-moves }.
       *[other] { $count } choix t’ont coûté { extra-moves }.
    }
review-cost-most = Voici les choix qui t’ont coûté le plus.
review-play-on = Reprendre ici
review-is-help = Si tu reprends, ce nouvel essai comptera comme « avec aide ».
review-every-move = Voir tous les coups
review-extra =
    { $bound ->
        [least] Cela a coûté au moins { extra-moves }.
       *[exact] Cela a coûté { extra-moves }.
    }
extra-moves =
    { $cost ->
        [one] { $cost } coup de plus
       *[other] { $cost } coups de plus
    }

choice-cost-of-move =
    { $bound ->
        [least] Le coup { $number } a coûté au moins { extra-moves }.
       *[exact] Le coup { $number } a coûté { extra-moves }.
    }
choice-cost-of-moves =
    { $bound ->
        [least] Les coups { $first } à { $last } ont coûté au moins { extra-moves }.
       *[exact] Les coups { $first } à { $last } ont coûté { extra-moves }.
    }
choice-ring = L’anneau, dans le sens des aiguilles d’une montre : { $tiles }
choice-done = Ton choix
choice-better = Mieux
choice-carried =
    { $count ->
        [one] Tu as déplacé le { $tile } de { $count } place.
       *[other] Tu as déplacé le { $tile } de { $count } places.
    }
choice-walked = Tu as déplacé le trou.
choice-walked-home = Tu as ramené le trou à la maison.
choice-reversed = Tu as joué « { reversal } ».
choice-swapped = Tu as échangé les positions { $from } et { $to }.
choice-inserted = Tu as déplacé la lettre de la position { $from } à la position { $to }.
choice-reversed-letters = Tu as retourné les positions { $from } à { $to }.

why-shorter-home = Il y avait un chemin plus court pour rentrer.
why-in-order = L’anneau était déjà en ordre : aucune tuile n’avait besoin de bouger.
why-detour = Le trou a fait un détour. Quand tu glisses une tuile, il prend le plus court chemin.
why-gap-first = Faire le grand tour avec le trou maintenant évite un trajet plus long ensuite.
why-other-place = Le { $tile } était la bonne tuile, mais il y avait une meilleure place pour lui.
why-at-gap = Le { $tile } était à côté du trou : le déplacer à ce moment-là coûtait moins cher.
why-other-tile = En déplaçant d’abord le { $tile }, il reste moins à faire ensuite.
