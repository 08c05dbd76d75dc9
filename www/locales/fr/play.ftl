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
title-replay = Replay : { $title }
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
practice = Entraînement
against-the-clock = Contre la montre
menu = Menu
help = Aide

welcome = Dans le menu, joue aussi avec des mots.
task-ring = Range les tuiles comme sur une horloge.
task-row = Range les tuiles de 1 à { $size }.
task-word = Pose une lettre sur une autre (échanger) ou entre deux (insérer). Glisse sur les numéros pour retourner.
task-hidden-word = Une coche marque chaque lettre bien placée.
warm-up = Tu débutes ? Échauffe-toi d’abord
friend-took =
    { $count ->
        [one] Ton ami a réussi en { $count } coup.
       *[other] Ton ami a réussi en { $count } coups.
    }
too-early = Il est trop tôt pour ce défi du jour : il compte comme jeu libre.
last-game-kept = Ta dernière partie est dans « Plus ».
exercise-name-carry = La tuile égarée
exercise-task-carry = Une seule tuile est mal placée. Fais le minimum en un geste.
exercise-name-direction = Vise le minimum
exercise-task-direction = Garde la plus longue suite et commence près du trou. Feras-tu le minimum ?
exercise-name-move = Sur la rangée
exercise-task-move = Fais le minimum avec les trois coups de la rangée, sans l’anneau.

score-moves =
    { $count ->
        [one] <b>{ $count }</b> coup
       *[other] <b>{ $count }</b> coups
    }
score-replay = Coup <b>{ $count }</b> sur { $total }
par = Minimum { $par }
best-found = Meilleur trouvé { $length }, au moins { $lowerBound }
friend-count = Ami { $count }
tag-helped = Avec aide
tag-no-help = Sans aide
search-stop = Arrêter la recherche
search-longer = Chercher encore
search-progress = Temps de recherche écoulé
searching = Recherche…
clock-void = Pas de temps : l’heure a changé
duration = { NUMBER($seconds, minimumFractionDigits: 1) } s
duration-minutes = { $minutes } min { NUMBER($seconds, minimumFractionDigits: 1) } s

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
no-ring = Seuls les nombres ont un anneau.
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
revealed = Le mot est { $word }.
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
restart = Recommencer
hint = Indice
more = Plus
dismiss = Masquer
show-solution = Voir la solution
reveal-word = Révéler le mot
review = Bilan
read-row = Lire la rangée
read-ring = Lire l’anneau
share = Partager
random =
    { $kind ->
        [word] Mot au hasard
       *[numbers] Plateau au hasard
    }
previous-game = Partie précédente
playback = Commandes de lecture
play = Lecture
pause = Pause
step = Avancer
take-over = À moi
try-it-yourself = À toi de jouer
type-a-move = Tape un coup
type-example =
    { $kind ->
        [word] Tape : échanger 1 2
       *[numbers] Tape : 3 après 2, ou a, s, d
    }

typed-undo = annuler
typed-redo = rétablir
typed-restart = recommencer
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
error-not-a-gesture = Indique une tuile et sa place, comme « 3 après 2 » ou « trou avant 5 ». Tape « maison » pour ramener le trou.
error-no-such-tile = Les tuiles vont de 1 à { $size }.

refusal-replay = C’est un replay. Choisis « À toi de jouer ».
refusal-won = C’est déjà résolu. Choisis « Rejouer » pour un nouvel essai.
refusal-not-won = Seule une partie gagnée a un bilan.
refusal-help-off = L’aide est désactivée pour ce puzzle.
refusal-nothing-hidden = Il n’y a pas de mot caché.
refusal-one-at-a-time = Contre la montre, tape un coup à la fois.
refusal-not-in-order = Range d’abord l’anneau dans le sens des aiguilles d’une montre.
refusal-nothing-to-undo = Rien à annuler.
refusal-nothing-to-redo = Rien à rétablir.
refusal-at-start = Tu es au début.

replay-solves =
    { $help ->
        [yes] Résolu en { ring-price }, avec aide.
        [no] Résolu en { ring-price }, sans aide.
       *[unknown] Résolu en { ring-price }.
    }
replay-stops =
    { $count ->
        [one] Non résolu après { $count } coup.
       *[other] Non résolu après { $count } coups.
    }
replay-task = Touche « Lecture » ou « Avancer ».
replay-ended = Fin du replay.

offer-ring-text = Tu bloques ? Sur l’anneau, glisse chaque tuile à sa place.
offer-text = Tu bloques ? Essaie autrement.
offer-ring = Voir l’anneau
offer-hint = Un indice
offer-easier = Plus facile

win-solved =
    { $count ->
        [one] Tu as réussi en { $count } coup.
       *[other] Tu as réussi en { $count } coups.
    }
win-on-par =
    { $help ->
        [yes] Pile le minimum, avec aide.
       *[no] Pile le minimum.
    }
win-over-par =
    { $help ->
        [yes] { $over } de plus que le minimum ({ $par }), avec aide.
       *[no] { $over } de plus que le minimum ({ $par }).
    }
win-helped = Résolu avec aide.
win-unproved = Pas d’étoiles sans minimum prouvé. Le meilleur trouvé est { $length }.
win-no-par = Pas d’étoiles sans minimum prouvé, et le solveur n’a pas encore répondu.
win-time = Ton temps : { $time }.
win-no-time = Cette course n’a pas de temps.
win-beat-friend = Tu bats ton ami de { $count }.
win-tied-friend = Égalité avec ton ami.
win-lost-to-friend = Ton ami te bat de { $count }.
win-stars-spoken =
    { $stars ->
        [one] { $stars } étoile.
       *[other] { $stars } étoiles.
    }
stars-of-three =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
days-in-a-row =
    { $count ->
        [one] jour de suite
       *[other] jours de suite
    }
to-next-daily = avant le prochain défi
hours = { $hours } h
minutes = { $minutes } min
where-moves-went =
    { $count ->
        [one] Voir le coup de trop
       *[other] Voir les { $count } coups de trop
    }
play-again = Rejouer
next-level = Niveau suivant
next-exercise = Exercice suivant
next-board = Plateau suivant
another-puzzle = Un autre puzzle
back-to-your-puzzle = Revenir à ton puzzle
practise = S’entraîner
see-calendar = Voir le calendrier
todays-puzzle =
    { $kind ->
        [word] Mot du jour
       *[numbers] Nombres du jour
    }
copy-replay = Copier le lien du replay
copied = Copié. Colle-le où tu veux.

challenge = Défier un ami
challenge-result =
    { $help ->
        [yes] Reverse Puzzle, { $title } : { ring-price }, avec aide.
       *[no] Reverse Puzzle, { $title } : { ring-price }.
    }
challenge-par = Minimum : { $par }.
challenge-time = Temps : { $time }.
challenge-first-try = Premier essai !
share-too-long = Cette partie a trop de coups pour tenir dans un lien.

getting-puzzle = Le puzzle arrive…
could-not-open = Impossible d’ouvrir ce puzzle. { $reason }
could-not-open-first = Impossible d’ouvrir ce puzzle. { $reason } En voici un autre.
earlier-day = C’est le défi d’un jour passé.
part-missing = Impossible de charger cet écran. Ta partie est enregistrée.
reload = Recharger
export = Exporter
error-history-missing = Impossible de charger ton historique. Vérifie ta connexion et réessaie.
storage-unsaved = Le stockage du navigateur est bloqué ou plein : tu peux perdre ta progression en fermant l’onglet.
storage-damaged = Des données abîmées ont été mises de côté. Le reste est gardé.
storage-newer = Des données viennent d’une version plus récente du jeu et restent intactes. Mets le jeu à jour pour les utiliser.
embed-unsaved = Tes coups ne sont pas enregistrés ici.
keep-app = Cette appli a sa propre progression. Exporte la tienne depuis Safari et importe-la ici.
keep-safari = Safari peut effacer ta progression après une semaine d’absence. Une sauvegarde ou l’écran d’accueil la protège.
keep-how = Comment ?
update-ready = Une nouvelle version est prête.
update = Mettre à jour
update-risky = Une nouvelle version est prête, mais le stockage est bloqué ou plein : tu peux perdre ta progression. Exporte-la d’abord.
update-anyway = Mettre à jour quand même
