feedback-page-title = Ta correction · Reverse Puzzle
feedback-brand = Reverse Puzzle
feedback-to-game = Jouer
feedback-title = Ta correction
feedback-loading = Lecture de tes coups…
feedback-total =
    { $solved ->
        [one] Tu as résolu { $solved } puzzle sur { $count }.
       *[other] Tu as résolu { $solved } puzzles sur { $count }.
    }
feedback-stars =
    { $stars ->
        [0] Pas encore d’étoile.
        [one] Tu as gagné { $stars } étoile.
       *[other] Tu as gagné { $stars } étoiles.
    }
feedback-star-count = Étoiles : { $stars } sur { $most }
feedback-on-ring = Voir mes coups sur l’anneau
feedback-puzzle = Puzzle { $number }
feedback-unread = Cette réponse n’a pas pu être lue. Parles-en à ton professeur.
feedback-wrong-row = Ta rangée { $number }, « { $row } », est fausse. Regarde encore ce que ton coup fait à « { $last } ».
feedback-not-started = Tu n’as rendu aucun coup pour celui-ci.
feedback-on-par =
    { $moves ->
        [one] Tu as réussi en { $moves } coup, et personne ne peut faire mieux.
       *[other] Tu as réussi en { $moves } coups, et personne ne peut faire mieux.
    }
feedback-par-helped =
    { $moves ->
        [one] Tu as réussi en { $moves } coup, avec aide. C’est le minimum.
       *[other] Tu as réussi en { $moves } coups, avec aide. C’est le minimum.
    }
feedback-solved =
    { $moves ->
        [one] Tu as réussi en { $moves } coup.
       *[other] Tu as réussi en { $moves } coups.
    }
feedback-not-solved =
    { $moves ->
        [one] Il n’était pas résolu après { $moves } coup.
       *[other] Il n’était pas résolu après { $moves } coups.
    }
feedback-par = On peut y arriver en { $par }.
feedback-on-course =
    { $left ->
        [one] Tu étais sur un des plus courts chemins, à { $left } coup seulement du but.
       *[other] Tu étais sur un des plus courts chemins, à { $left } coups du but.
    }
feedback-replay = Revoir tes coups du puzzle { $number }
feedback-again = Réessayer le puzzle { $number }
