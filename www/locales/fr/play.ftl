### Every file of this language keeps to these terms.
###
### tile: la tuile
### row: la rangée
### ring: l’anneau (m.)
### gap: le trou
### par: le minimum
### move: le coup
### star: l’étoile (f.)
### level: le niveau
### daily: le défi du jour
### hint: l’indice (m.)
### review: le bilan
### homework: le devoir
### hand in: rendre
### clockwise: dans le sens des aiguilles d’une montre
### Walk home: À la maison
### Reverse left end: Retourner la gauche
### Reverse center: Retourner le centre
### Reverse right end: Retourner la droite
### Swap: Échanger
### Insert: Insérer
### Reverse: Retourner
### Undo: Annuler
### Redo: Rétablir
### Restart: Début
### addressing a child: tu
### addressing a teacher: vous
###
### “Par” means “by”, so it is not borrowed, and “inverser” looks too like “insérer”.

game-name = Reverse Puzzle
page-title = { $title } · Reverse Puzzle
title-daily =
    { $kind ->
        [word] Mot du jour { $day }
       *[numbers] Nombres du jour { $day }
    }
title-level =
    { $kind ->
        [word] Mots, niveau { $level }
       *[numbers] Niveau { $level }
    }
tiles-count =
    { $size ->
        [one] { $size } tuile
       *[other] { $size } tuiles
    }
letters =
    { $size ->
        [one] { $size } lettre
       *[other] { $size } lettres
    }
subtitle-daily =
    { $hard ->
        [yes] { $date } · difficile
       *[no] { $date }
    }
subtitle-warm-up = Échauffement { $number } sur 3
free-play = Jeu libre
menu = Menu
help = Aide
welcome = Dans le menu, joue aussi avec des mots.
task-ring = Glisse les tuiles dans l’ordre d’une horloge. Le 1 peut rester où il est.
task-row = Range les tuiles de 1 à { $size }.
task-word = Pose une lettre sur une autre (échanger) ou entre deux (insérer). Glisse sous les lettres pour retourner.
task-hidden-word = Une coche marque chaque lettre bien placée.
warm-up = Tu débutes ? Échauffe-toi d’abord
friend-took =
    { $count ->
        [one] Ton ami a réussi en { $count } coup.
       *[other] Ton ami a réussi en { $count } coups.
    }
too-early = Il est trop tôt pour ce défi du jour : il compte comme jeu libre.
last-game-kept = Ta dernière partie est dans « Plus ».
score-moves =
    { $count ->
        [one] <b>{ $count }</b> coup
       *[other] <b>{ $count }</b> coups
    }
par = Minimum { $par }
best-found = Meilleur trouvé { $length }, au moins { $lowerBound }
friend-count = Ami { $count }
tag-helped = Avec aide
tag-no-help = Sans aide
search-stop = Arrêter la recherche
search-longer = Chercher encore
search-progress = Temps de recherche écoulé
searching = Recherche…
tiles = Tuiles
moves = Coups
reversal =
    { $name ->
        [A] Retourner la gauche
        [S] Retourner le centre
       *[D] Retourner la droite
    }
reversal-brief =
    { $name ->
        [A] Gauche
        [S] Centre
       *[D] Droite
    }
number-tile = { $tile }, position { $position }, { reversal }
row-read = Rangée : { $row }
ring = Anneau
gap = trou
ring-aim = 1 à { $size }
walk-home = À la maison
ring-price =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
ring-price-shown =
    { $count ->
        [one] <b>+{ $count }</b> coup
       *[other] <b>+{ $count }</b> coups
    }
ring-read = Anneau, dans le sens des aiguilles d’une montre : { $tiles }. Le trou est entre le { $behind } et le { $ahead }.
ring-in-order =
    { $count ->
        [one] Tout est en ordre. « À la maison » coûte { $count } coup.
       *[other] Tout est en ordre. « À la maison » coûte { $count } coups.
    }
ring-wrong-way = Les tuiles sont à l’envers. Range-les dans le sens des aiguilles d’une montre.
ring-closed = L’anneau est masqué.
no-ring = Ce puzzle n’a pas d’anneau.
picked-tile = Tu as pris le { $tile }.
picked-gap = Tu as pris le trou.
prompt-place = Touche l’endroit où il doit aller.
put-back = Remis en place.
at-its-place = De retour à sa place.
preview-tile = Le { $tile } ira entre le { $behind } et le { $ahead }.
preview-gap = Le trou ira entre le { $behind } et le { $ahead }.
preview-price =
    { $price ->
        [one] Cela coûte { $price } coup.
       *[other] Cela coûte { $price } coups.
    }
preview-price-parts =
    { $approach ->
        [one] { $approach } coup pour y amener le trou, et { $carry } pour porter la tuile.
       *[other] { $approach } coups pour y amener le trou, et { $carry } pour porter la tuile.
    }
goal = Forme <word>{ $word }</word>
goal-spoken = Forme le mot { $word }.
goal-hidden = Trouve le mot caché
goal-hidden-in = Trouve le mot caché, en { $language }
goal-first-letter = Le mot commence par <word>{ $letter }</word>
letter-tile =
    { $placed ->
        [yes] { $tile }, position { $position }, en place
       *[no] { $tile }, position { $position }
    }
in-place = En place : { $places }.
none-in-place = En place : aucune.
word-move-kinds = Type de coup
word-move-kind =
    { $kind ->
        [swap] Échanger
        [insert] Insérer
       *[reverse] Retourner
    }
word-move = { word-move-kind } { $from } { $to }
picked-letter = Tu as pris le { $letter }.
prompt-first-letter =
    { $kind ->
        [swap] Échanger : choisis la première lettre.
        [insert] Insérer : choisis la lettre à déplacer.
       *[reverse] Retourner : choisis un bout du morceau.
    }
prompt-second-letter =
    { $kind ->
        [swap] Choisis l’autre lettre.
        [insert] Choisis sa nouvelle place.
       *[reverse] Choisis l’autre bout.
    }
announcement = { $what } : { $board }
did-carry =
    { $count ->
        [one] Tuile { $tile } déplacée en { $count } coup
       *[other] Tuile { $tile } déplacée en { $count } coups
    }
did-walk =
    { $count ->
        [one] Trou déplacé en { $count } coup
       *[other] Trou déplacé en { $count } coups
    }
did-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
did-nothing = Rien ne change
did-undo = Annulé
did-restart = Retour au début
did-catch-up = Partie mise à jour
restart-undo = « Annuler » te rend ta partie.
undo = Annuler
redo = Rétablir
restart = Début
hint = Indice
more = Plus
dismiss = Masquer
read-row = Lire la rangée
type-a-move = Tape un coup
type-example =
    { $kind ->
        [word] Tape : échanger 1 2
       *[numbers] Tape : 3 après 2, ou a, s, d
    }
typed-undo = annuler
typed-redo = rétablir
typed-restart = début
typed-hint = indice
typed-solution = solution
typed-reveal = révéler
typed-read = lire
typed-ring = anneau
typed-random = hasard
typed-share = partager
typed-menu = menu
typed-new = nouveau
typed-help = aide
typed-gap = trou
typed-home = maison
typed-after = après
typed-before = avant
typed-clockwise = horaire
typed-anticlockwise = antihoraire
getting-puzzle = Le puzzle arrive…
earlier-day = C’est le défi d’un jour passé.
todays-puzzle =
    { $kind ->
        [word] Mot du jour
       *[numbers] Nombres du jour
    }
part-missing = Impossible de charger cet écran. Ta partie est enregistrée.
reload = Recharger
task-ring-anticlockwise = D’ici, range les tuiles dans le sens inverse des aiguilles.
tip-gap = Le trou va à chaque tuile glissée : les plus proches coûtent moins.
tip-track = Le trait vert relie les tuiles en ordre. Elles peuvent rester.
tip-par = Le minimum est le plus petit nombre de coups possible.
home = maison
preview-wins = Cela résout le puzzle.
clue = Définition
clue-spoken = Définition : { $clue }.
subtitle-try = Essai { $number } sur 3
subtitle-extra-try = Essai en plus
title-climb = Ascension, plateau { $board }
lives =
    { $lives ->
        [one] { $lives } vie
       *[other] { $lives } vies
    }
tip-again = Toute tuile peut bouger, même le 1. Près du trou, elles coûtent moins.
tip-climb = Range les tuiles comme une horloge, au minimum.
climb-rule = Dépasser le minimum, Annuler ou Début coûte une vie.
climb-row = Ce plateau n’a pas d’anneau. Range-le avec les trois boutons.
long-way-home = Le chemin court laisserait la rangée à l’envers.
