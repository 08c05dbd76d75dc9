revealed = Le mot est { $word }.
show-solution = Voir la solution
reveal-word = Révéler le mot
review = Bilan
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
error-not-a-gesture = Indique une tuile et sa place, comme « 3 après 2 » ou « trou avant 5 ». Tape « maison » pour ramener le trou.
error-no-such-tile = Les tuiles vont de 1 à { $size }.
refusal-replay = C’est un replay. Choisis « À toi de jouer ».
refusal-won = C’est déjà résolu. Commence un nouvel essai pour rejouer.
refusal-not-won = Seule une partie gagnée a un bilan.
refusal-help-off = L’aide est désactivée pour ce puzzle.
refusal-nothing-hidden = Il n’y a pas de mot caché.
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
win-beat-friend = Tu bats ton ami de { $count }.
win-tied-friend = Égalité avec ton ami.
win-lost-to-friend = Ton ami en a joué { $count } de moins. Une revanche ?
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
play-again = Rejouer
next-level = Niveau suivant
another-puzzle = Un autre puzzle
back-to-your-puzzle = Revenir à ton puzzle
copy-replay = Copier le lien du replay
copied = Copié. Colle-le où tu veux.
challenge = Défier un ami
challenge-result =
    { $help ->
        [yes] Reverse Puzzle, { $title } : { ring-price }, avec aide.
       *[no] Reverse Puzzle, { $title } : { ring-price }.
    }
challenge-par = Minimum : { $par }.
share-too-long = Cette partie a trop de coups pour tenir dans un lien.
could-not-open = Impossible d’ouvrir ce puzzle. { $reason }
could-not-open-first = Impossible d’ouvrir ce puzzle. { $reason } En voici un autre.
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

title-replay = Replay : { $title }
score-replay = Coup <b>{ $count }</b> sur { $total }

offer-ring-text = Tu bloques ? Sur l’anneau, glisse chaque tuile à sa place.
offer-text = Tu bloques ? Essaie autrement.
offer-ring = Voir l’anneau
offer-hint = Un indice
offer-easier = Plus facile

your-tries = Tes essais
try-again = Réessayer
try-number = Essai { $number }
try-name =
    { $help ->
        [yes] { try-number } : { ring-price }, avec aide.
       *[no] { try-number } : { ring-price }.
    }
square =
    { $colour ->
        [grey] Le choix { $number } ({ $name }) a été annulé.
        [yellow] { waste-of-one }
       *[green] Le choix { $number } ({ $name }) n’a rien gaspillé.
    }
square-tile = glisser le { $tile }
square-gap = glisser le trou
waste-of-one = Le choix { $number } ({ $name }) a gaspillé { ring-price }.
waste-of-worst = Le choix { $number } ({ $name }) a gaspillé le plus : { ring-price }.
result-stays = Ton résultat reste à { ring-price }.
result-is-final = Cet essai ne compte pas : ton résultat reste à { ring-price }.
send-back = Renvoyer le défi
show-me-why = Voir pourquoi
on-to =
    { $kind ->
        [word] Passer au mot
       *[numbers] Passer aux nombres
    }
see-day = Voir le résultat du jour
step-back = Reculer
sound = Son
climb-next = Plateau suivant
climb-life-lost = Cela t’a coûté une vie. Il te reste { lives }.
climb-lives-left = Il te reste { lives }.
climb-boards =
    { $count ->
        [one] { $count } plateau
       *[other] { $count } plateaux
    }
climb-over = Tu n’as plus de vie. Tu as gravi { climb-boards }.
climb-best = Ton record est de { $best }.
climb-share = Partager ton ascension
climb-new = Nouvelle ascension
climb-again = Refaire la même
climb-message = Reverse Puzzle, Ascension : { climb-boards }. Iras-tu plus haut ?
