hint-label = Indice :
hint-can-you = Où doit-il aller ?
hint-show-me = Montre
hint-to-go =
    { $count ->
        [one] Encore { $count } coup.
       *[other] Encore { $count } coups.
    }
hint-to-go-unproved =
    { $count ->
        [one] Encore { $count } coup, par le meilleur chemin trouvé.
       *[other] Encore { $count } coups, par le meilleur chemin trouvé.
    }

hint-which-tile = Déplace d’abord le { $tile }.
hint-which-gap = Déplace d’abord le trou.
drag-past-one =
    { $way ->
        [clockwise] Glisse le { $tile } dans le sens des aiguilles d’une montre, au-delà du { $last }.
       *[anticlockwise] Glisse le { $tile } dans le sens inverse des aiguilles, au-delà du { $last }.
    }
drag-past-two =
    { $way ->
        [clockwise] Glisse le { $tile } dans le sens des aiguilles d’une montre, au-delà du { $first } et du { $last }.
       *[anticlockwise] Glisse le { $tile } dans le sens inverse des aiguilles, au-delà du { $first } et du { $last }.
    }
drag-past-many =
    { $way ->
        [clockwise] Glisse le { $tile } de { $count } places dans le sens des aiguilles d’une montre, au-delà du { $last }.
       *[anticlockwise] Glisse le { $tile } de { $count } places dans le sens inverse des aiguilles, au-delà du { $last }.
    }
drag-gap =
    { $way ->
        [clockwise] Glisse le trou de { $count } places dans le sens des aiguilles d’une montre, entre le { $behind } et le { $ahead }.
       *[anticlockwise] Glisse le trou de { $count } places dans le sens inverse des aiguilles, entre le { $behind } et le { $ahead }.
    }
tap-walk-home = L’anneau est en ordre. Touche « À la maison ».
hint-anticlockwise = D’ici, il est plus court de ranger les tuiles dans le sens inverse des aiguilles.

hint-tap = Touche « { reversal } ».
hint-turns-into = { $before } devient { $after }.
hint-turns-over = Cela retourne les tuiles du { $first } au { $last }.

hint-first-letter = Le mot commence par { $letter }.
hint-which-letter = Déplace le { $letter } en position { $from }.
hint-which-end = Retourne des lettres, à partir du { $letter } en position { $from }.
hint-swap = Échange le { $letter } (position { $from }) et le { $other } (position { $to }).
hint-insert-after = Insère le { $letter } (position { $from }) juste après le { $other } (position { $to }).
hint-insert-before = Insère le { $letter } (position { $from }) juste avant le { $other } (position { $to }).
hint-reverse = Retourne les lettres des positions { $from } à { $to }.
hint-spells = Cela forme le mot.
hint-places =
    { $count ->
        [one] Cela met { $count } lettre de plus en place.
       *[other] Cela met { $count } lettres de plus en place.
    }
hint-joins = Cela réunit des lettres qui vont ensemble.
hint-prepares = Cela prépare le coup suivant.
solution-next = Ensuite : { reversal }.
