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

why-in-order = L’anneau était déjà en ordre : aucune tuile n’avait besoin de bouger.
why-walked-past = Le trou est passé devant le { $tile }, et doit revenir le chercher.
why-left-behind = Le trou était à côté du { $tile }. Il est parti, et doit revenir le chercher.
why-wrong-way = Le { $tile } est parti du mauvais côté. Il devait aller de l’autre, au-delà du { $last }.
why-too-far = Le { $tile } est allé trop loin. Il devait s’arrêter juste après le { $last }.
why-swapped-back = Le { $one } et le { $other } se sont croisés, et doivent se recroiser.
why-long-walk = Le trou est resté entre le { $behind } et le { $ahead }. Sa marche fait alors { $count } pas, au lieu de { $fewest }.
why-more-swaps = Ainsi, les tuiles doivent se croiser { $count } fois, au lieu de { $fewest }.
why-cancel-out = Deux fois le même coup, cela s’annule.
why-undone = Ce coup et son voisin s’annulent.
why-further = Il a donné { $row }, qui se résout en { ring-price }. Avant, il en fallait { $before }.
why-no-nearer = Il a donné { $row }, qui demande toujours { ring-price }.
why-split-up = Il a séparé le « { $letter } » et le « { $other } », qui vont côte à côte.
why-out-of-place = Le « { $letter } » en position { $from } était à sa place, et ce coup l’en a retiré.
choice-ring-swap = Ce coup a échangé le { $behind } et le { $ahead }.
choice-ring-step = Ce coup a déplacé le trou d’une place.
trail-yours = Toi : { ring-price }
trail-of-par = Minimum : { ring-price }
trail-picture = Demi-tours du trou : { $count }.
trail-about = Chaque ligne montre le trajet du trou, depuis le point. Plus elle est longue, plus il a marché.
