paper-brand = Reverse Puzzle
paper-seed = Graine { $seed }
paper-task = Sur chaque ligne, écris un coup et la rangée obtenue. Le minimum est le plus petit nombre de coups pour réussir.
paper-move-name =
    { $kind ->
        [swap] échanger
        [insert] insérer
       *[reverse] retourner
    }
paper-left = retourne la gauche : toutes les tuiles sauf la dernière.
paper-center = retourne le centre : toutes sauf la première et la dernière.
paper-right = retourne la droite : toutes les tuiles sauf la première.
paper-swap = échange les lettres des positions { $from } et { $to }.
paper-insert = prend la lettre en { $from } et la pose en { $to }. Celles entre les deux se décalent.
paper-reverse = retourne les lettres de { $from } à { $to }.
paper-qr-code = QR code
paper-scan = Ou scanne pour jouer
paper-no-code = Ce devoir a trop de mots pour un code QR. Demande le lien à ton professeur.
paper-continued = Suite
paper-more-room = De la place pour un autre essai
paper-sort = { $number }. Range de 1 à { $size }
paper-spell = { $number }. Forme ce mot :
paper-par = Minimum { $par }
paper-move = Coup
paper-all-moves = Continue sur un brouillon, et écris tous tes coups ici :

slip-back = Ce côté reste vide, pour qu’aucune correction n’en ait une autre au dos.

key-title = Corrigé
key-about = Chaque solution est l’une des plus courtes. Il peut y en avoir d’autres.
key-pupil = Élève
key-number = Nº
key-puzzle = Puzzle
key-par = Min.
key-solution = Solution
