error-unexpected = Il y a eu un problème. Recharge la page et réessaie.
error-solver-missing = Impossible de charger le solveur. Vérifie ta connexion et réessaie.
error-dealer-missing = La partie du jeu qui distribue les puzzles n’a pas pu se charger. Vérifie ta connexion et réessaie.
error-word-list-missing = Impossible de charger la liste de mots. Vérifie ta connexion et réessaie.

error-not-a-puzzle = Un puzzle est une rangée comme { "3 1 2 4" }, ou un mélange et son mot comme { "nardij:jardin" }.
error-board-size = Un plateau a de { $least } à { $most } tuiles.
error-one-number = Il faut au moins 3 nombres, séparés par des espaces, comme « { "3 1 2 4" } ».
error-not-a-number = « { $text } » n’est pas un nombre entier.
error-tile-out-of-range = Un plateau de { $size } tuiles va de 1 à { $size } : le { $tile } n’y a pas sa place.
error-repeated-tile = Le { $tile } apparaît deux fois.
error-unsolvable =
    Ce plateau est impossible, à cause de la parité : avec { $size } tuiles, chaque coup fait un nombre
    pair d’échanges, et il en faut un nombre impair pour le ranger.
error-already-solved = Ce puzzle est déjà résolu.

error-word-length = Un mot a de { $least } à { $most } lettres.
error-word-character = Un mot ne peut contenir ni espace, ni deux-points, ni caractère de contrôle.
error-not-a-letter = « { $text } » n’est pas une lettre. Donne un mot, ou un mélange et son mot comme { "nardij:jardin" }.
error-different-letters = « { $scramble } » n’a pas les mêmes lettres que « { $goal } ».
error-cannot-scramble = Impossible de mélanger « { $word } » : aucun autre ordre ne convient au jeu.
error-listed-length = Les mots de la liste ont de 4 à 10 lettres.

error-not-a-reversal = Le coup { $number }, « { $text } », n’est ni A, ni S, ni D.
error-not-a-word-move = Le coup { $number }, « { $text } », n’est ni échanger, ni insérer, ni retourner.
error-positions = Le coup { $number } demande deux positions de { $first } à { $last }, comme échanger 1 2.
error-no-reversal = Tape un coup : A, S ou D.
error-no-word-move = Tape un coup, comme échanger 1 2.
error-past-the-end = Ce coup dépasse la dernière des { $size } tuiles.
error-wrong-puzzle = Ce coup appartient à l’autre puzzle.

error-too-long = Cela dépasse la limite de { $limit }.
error-not-utf8 = Le texte n’est pas en UTF-8 valide. Il faut l’enregistrer en UTF-8.
error-too-many-cells = La ligne a plus de cellules que l’en-tête. Une cellule qui contient des virgules doit être entre guillemets.
error-link-without-puzzle = Le lien n’indique aucun puzzle.
error-link-with-two-puzzles = Le lien indique plusieurs puzzles.
error-link-without-goal = Le lien doit avoir un mélange et son mot, comme { "#word=nardij:jardin" }.
error-link-help = Le réglage d’aide du lien n’est ni { "help=on" } ni { "help=off" }.
error-link-helped = Le lien doit indiquer { "helped=yes" } ou { "helped=no" }.
error-link-damaged = Le lien est abîmé. Il faut le redemander et le copier en entier.

error-par-zero = Un tel puzzle n’existe pas : avec un minimum de 0, il serait déjà résolu.
error-par-too-high = Un tel puzzle n’existe pas : avec { $size } tuiles, le plus grand minimum est { $highest }.
error-words-too-short = Un tel puzzle n’existe pas : un mot doit avoir plus de lettres que son minimum.
error-too-few-boards =
    { $exist ->
        [one] Il n’existe que { $exist } plateau de ce type, et il en faut { $wanted }.
       *[other] Il n’existe que { $exist } plateaux de ce type, et il en faut { $wanted }.
    }
error-none-found = Pas assez de puzzles trouvés : seulement { $found }. Il faut changer le minimum, la taille ou la graine.
error-set-too-large = Une série peut avoir au plus { $most } tuiles en tout.
error-no-such-day = Il n’y a pas de défi pour ce jour. Vérifie la date de l’appareil.

error-not-a-backup = Ce fichier n’est pas une sauvegarde de Reverse Puzzle.
error-newer-version = Cela vient d’une version plus récente du jeu. Mets le jeu à jour pour l’ouvrir.
error-damaged = Les données enregistrées sont abîmées.
error-damaged-backup = La sauvegarde est abîmée à la ligne { $line }.
error-incomplete-backup = La sauvegarde est incomplète : elle est coupée ou a perdu des lignes.
error-word-move-on-board = « { $text } » est un coup pour les mots. Pour les nombres, les coups sont A, S et D.
