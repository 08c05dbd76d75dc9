back = Retour
close = Fermer
working = En cours
reading-history = Lecture de ton historique…
show-more = Voir plus
for-good = Pour de bon
for-good-name = { $name } pour de bon
not-stored = C’est fait, mais pas enregistré : cela peut réapparaître.
kind =
    { $kind ->
        [word] Mot
       *[numbers] Nombres
    }
words = Mots

today = Aujourd’hui
wrong-clock = La date de cet appareil précède le premier défi du jour. Vérifie son horloge.
course =
    { $kind ->
        [word] Apprends avec les mots
       *[numbers] Apprends l’astuce
    }
course-done = Garde la main
levels = Niveaux
levels-line = Nombres et mots, par chapitre
free-play-line = Toutes les tailles, ou ton puzzle
history = Historique
history-line = Toutes tes parties
statistics = Statistiques
statistics-line = Ta progression et tes sauvegardes
for-teachers = Pour les enseignants
for-teachers-line = Devoirs, fiches et correction
why-link = Pourquoi ça marche
accessibility-link = Accessibilité
licences = Licences

daily-puzzles = Défis du jour
daily-play = Min. { $par } · Jouer
daily-continue = Min. { $par } · Continuer
daily-solved =
    { $help ->
        [yes] Résolu en { $moves }, minimum { $par }, avec aide
       *[no] Résolu en { $moves }, minimum { $par }
    }
day-result = { kind } : { $result }.
day-unfinished = { kind } : à finir.
day-not-played = Pas joué.
streak = Série
streak-keep = Gagne un des deux défis chaque jour pour garder ta série.
streak-start = Gagne un des deux défis du jour pour lancer une série.
calendar = Calendrier
calendar-week =
    { $count ->
        [one] Calendrier : { $count } jour gagné cette semaine
       *[other] Calendrier : { $count } jours gagnés cette semaine
    }
calendar-days = Jours
calendar-day = Jour { $day } : { $date }
calendar-key = Le premier point, ce sont les nombres, et le second, le mot. Un jour doré compte pour la série, un jour en pointillés a été joué en retard.
earlier-month = Mois précédent
later-month = Mois suivant

level-name = { $title }, minimum { $par }
stars-of =
    { $won ->
        [one] { $won } étoile sur { $total }
       *[other] { $won } étoiles sur { $total }
    }

free-kind = Puzzle
free-letters = Lettres
free-hide = Cacher le mot
free-difficulty = Difficulté
free-easy = Facile
free-medium = Moyen
free-hard = Difficile
free-random = Hasard
free-deal = Lancer
free-own = Ton plateau ou ton mot
free-own-examples = Par exemple { "3 1 2 4" }, jardin, nardij:jardin ou un lien.
free-play-it = Jouer

history-filter = Parties à afficher
history-all = Toutes
history-unfinished = À finir
history-won = Gagnées
history-empty = Pas encore de partie de ce type.
history-export = Exporter en CSV
past-standing-won =
    { $count ->
        [one] Gagnée en { $count } coup
       *[other] Gagnée en { $count } coups
    }
past-standing-unfinished =
    { $count ->
        [one] À finir, { $count } coup joué
       *[other] À finir, { $count } coups joués
    }
past-standing-left =
    { $count ->
        [one] Quittée après { $count } coup
       *[other] Quittée après { $count } coups
    }
duration = { NUMBER($seconds, minimumFractionDigits: 1) } s
duration-minutes = { $minutes } min { NUMBER($seconds, minimumFractionDigits: 1) } s
past-par = minimum { $par }
past-helped = avec aide
past-help-off = aide désactivée
past-first-try = premier essai
past-undone =
    { $count ->
        [one] { $count } annulé
       *[other] { $count } annulés
    }
past-result-only = résultat seul
discard = Supprimer
discard-name = Supprimer { $title }
discard-again = Appuie encore pour supprimer cette partie pour de bon.
discarded = Partie supprimée.

stats-wins = Victoires
stats-best-streak = Meilleure série
stats-stars = Étoiles
stats-show = Afficher
stats-all = Toutes les parties
stats-daily =
    { $kind ->
        [word] Mot du jour
       *[numbers] Nombres du jour
    }
stats-bands = Victoires, selon les coups de trop
stats-on-par = Minimum
stats-band = { $least } à { $most } de trop
stats-last-band = { $least } ou plus
stats-helped = Avec aide
stats-unproved = Minimum non prouvé
stats-daily-once = Un défi du jour compte une fois, avec le meilleur de ses trois premiers essais.

backup = Sauvegarde
backup-about = Ta progression n’est gardée que dans ce navigateur. Importer une sauvegarde la complète, sans rien effacer.
backup-safari =
    Safari peut l’effacer après une semaine sans visite, sauf si le jeu est sur ton écran d’accueil. Sur
    iPhone ou iPad, cette appli démarre vide : exporte d’abord ici, puis importe là-bas.
import = Importer
importing = Importation…
import-won =
    { $count ->
        [one] { $count } partie gagnée ajoutée.
       *[other] { $count } parties gagnées ajoutées.
    }
import-unfinished =
    { $count ->
        [one] { $count } partie à finir ajoutée.
       *[other] { $count } parties à finir ajoutées.
    }
import-nothing-new = Tu as déjà tout ce que contient cette sauvegarde.
import-details = Cette sauvegarde n’avait pas de nouvelle partie. Elle a mis à jour les détails de certaines.
import-not-stored =
    Le stockage est bloqué ou plein : cette sauvegarde n’a pas pu être enregistrée en entier. Ses parties
    restent ici jusqu’à la fermeture de l’onglet. Garde le fichier.
import-refused = Rien n’a été modifié.

share-what = Que partager
share-result = Résultat
share-puzzle = Puzzle
share-replay = Replay
share-about-result = Ton résultat, avec une ligne de carrés par essai qui compte. Il ne dévoile rien.
share-about-puzzle = Le puzzle tel qu’il était au départ.
share-about-replay = Les coups, à regarder ou à rendre. Le lien dit s’il y a eu de l’aide.
share-text = Texte à partager
share-no-help = Désactiver l’aide, pour une classe
share-failed = Ça n’a pas marché. Le texte est sélectionné : tu peux le copier.
copy = Copier
send = Envoyer

settings = Réglages
setting-language = Langue
setting-language-browser = Automatique
setting-language-notice = Les traductions sont faites par une machine, et aucun locuteur natif ne les a vérifiées.
setting-language-missing = Impossible de télécharger cette langue. Vérifie ta connexion, puis recharge la page et réessaie.
setting-language-unsaved = Ce navigateur n’enregistre pas ta partie : si tu changes de langue, elle recommencera.
listed-words = Les mots sont en { $language }.
setting-colours = Couleurs
theme-system = Système
theme-light = Clair
theme-dark = Sombre
keys = Touches
setting-shortcuts = Raccourcis à une touche
setting-shortcuts-line = Comme A, S et D pour les trois coups
setting-box = Garder le champ de saisie à l’écran
setting-box-line = Pour taper les coups et lire la rangée

how-to-play = Comment jouer
help-this-puzzle = Ce puzzle
help-ring =
    Glisse les tuiles sur l’anneau pour les ranger à partir du 1, comme sur une horloge. Puis touche
    « À la maison ». Tu peux aussi toucher une tuile, puis l’endroit où elle doit aller.
help-gap =
    C’est le trou qui travaille : il va chercher la tuile que tu glisses, et l’emporte. Chaque pas et
    chaque échange coûte un coup : les tuiles proches du trou sont donc les moins chères.
help-row =
    La rangée du dessous est le même puzzle, lu à partir du trou. Chaque coup en retourne un morceau, et
    tu peux jouer ces coups toi-même. <a>Découvre pourquoi ça marche.</a>
help-words =
    Pose une lettre sur une autre pour les échanger, ou entre deux pour l’insérer. Glisse sur les numéros pour
    retourner ces lettres. Lâche loin de la rangée pour annuler. Tu peux aussi choisir un coup, puis deux lettres.
help-scoring = Le score
help-par = Le minimum est le plus petit nombre de coups possible, et il est prouvé. Sinon, tu vois « meilleur trouvé ».
help-stars = Tu gagnes trois étoiles pour le minimum sans aide, deux jusqu’à une fois et demie le minimum, et une pour toute victoire. Un niveau garde ton meilleur score.
help-undo = « Annuler » retire un coup de ton compte. « Premier essai » veut dire que tu n’as rien annulé.
help-helped =
    L’aide, c’est un indice, une solution affichée, un mot révélé, un bilan, ou un replay qui résout
    le puzzle. Ensuite, tes résultats à ce puzzle indiquent « avec aide ». Un nouvel essai peut quand même valoir trois étoiles.
help-daily = Un défi du jour retient le meilleur de tes trois premiers essais. Gagner un des deux défis, avec ou sans aide, prolonge ta série si tu l’as ouvert le jour même.
help-keys =
    Sur l’anneau, <kbd>Entrée</kbd> prend une tuile, les flèches la déplacent et <kbd>Entrée</kbd> la pose.
    <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> jouent les trois coups de la rangée. <kbd>U</kbd> annule, <kbd>H</kbd> donne un indice
    et <kbd>T</kbd> ouvre un champ pour taper des coups comme <kbd>3 après 2</kbd>. <a>Voir toutes les touches et commandes.</a>

days-in-a-row =
    { $count ->
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }
next-daily-in = Le prochain dans { $hours } h { $minutes } min
daily-par-on-try = Minimum { $par } à l’essai { $number }
daily-late = { $result }, joué en retard
day-message = Reverse Puzzle, jour { $day }
share-today = Partager aujourd’hui
share-day = Partager ce jour
climb = Ascension
climb-line = Fais le minimum pour monter.
climb-go-on = Continue ton ascension.
stats-dailies = Défis du jour
stats-best-climb = Meilleure ascension
stats-by-try = Défis du jour, selon l’essai qui a fait le minimum
stats-no-par = Aucun
sound-line = Chaque tuile a sa note. Le téléphone vibre aussi, s’il le peut.
help-squares = Après une victoire, chaque choix a son carré. Le vert n’a rien gaspillé, le jaune a gaspillé des coups, et le gris a été annulé. Ce n’est pas de l’aide.
help-climb = Dans une ascension, le minimum te fait monter d’un plateau. Un essai qui dépasse le minimum, ou où tu annules ou recommences, coûte une de tes trois vies.
