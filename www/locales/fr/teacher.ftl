teacher-page-title = Pour les enseignants · Reverse Puzzle
teacher-brand = Reverse Puzzle
teacher-back = Retour au jeu
teacher-title = Pour les enseignants
teacher-lead = Envoyez un lien, recevez-en un de chaque élève, et corrigez tout d’un coup. Les noms et les réponses ne quittent jamais ce navigateur.
teacher-tasks = Tâche
teacher-set = Devoir
teacher-mark = Corriger
teacher-lesson = Séance
teacher-embed = Intégrer
teacher-unkept = Ce navigateur ne peut pas garder tout votre travail : recharger la page en ferait perdre une partie. Téléchargez d’abord ce qu’il vous faut.
teacher-pupil = Élève
teacher-new-tab = (s’ouvre dans un nouvel onglet)
teacher-copied = Copié
teacher-text-to-copy = Texte à copier
teacher-copy-by-hand = Ce navigateur ne laisse pas la page copier. Le texte est sélectionné : vous pouvez le copier.
teacher-stop = Arrêter
teacher-stopped = Arrêté.
teacher-progress = { $done } sur { $total }
teacher-show-more =
    { $count ->
        [one] Voir plus (encore { $count } ligne)
       *[other] Voir plus (encore { $count } lignes)
    }
teacher-one-sided = J’imprime en recto seul : ne pas ajouter les versos qui séparent les fiches des élèves

set-title = Titre
set-title-example = Semaine 6
set-kind = Puzzles
set-numbers = Nombres
set-words = Mots
set-both = Les deux
set-language = Langue du devoir
set-to = Où les élèves doivent-ils rendre ? (facultatif)
set-about-to = Donnez votre adresse e-mail, ou l’adresse préremplie d’un formulaire. Les élèves auront alors un bouton qui y envoie leur travail.
set-to-try = Essayer avec un lien d’exemple
set-to-help = Comment obtenir l’adresse préremplie d’un formulaire ?
set-to-step-make = Créez un formulaire qui demande le nom ou l’e-mail de l’élève, avec une question à texte libre pour son lien.
set-to-step-prefill = Dans Google Forms ou Microsoft Forms, ouvrez le menu à trois points et choisissez de préremplir le formulaire.
set-to-step-link = Tapez <word>{ "LINK" }</word>, en majuscules, comme réponse à cette question, puis copiez l’adresse que le formulaire vous donne.
set-to-step-paste = Collez-la ci-dessus et essayez-la. Le même formulaire peut servir chaque semaine.
set-replace-puzzles = Remplacer les puzzles choisis dans « Devoir » par le devoir de la leçon ?
set-level = Choisissez pour créer un devoir de cinq puzzles
set-easy = Facile
set-about-easy = Après une première séance
set-medium = Moyen
set-about-medium = Il faut anticiper
set-hard = Difficile
set-about-hard = Un vrai défi
set-class-list = Liste de la classe (facultatif)
set-names = Un nom par ligne, ou des colonnes de votre carnet de notes
set-names-example = Avec une liste, chaque élève a aussi sa fiche et son propre lien.
set-pupil-count =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
set-advanced = Options avancées
set-about-par = Le minimum est le plus petit nombre de coups qui résout un puzzle. Les élèves reçoivent les puzzles par minimum croissant.
set-puzzle = Puzzle { $number }
set-word = Mot
set-own-word = Mes mots
set-tiles = Tuiles
set-letters = Lettres
set-par = Minimum
set-remove = Retirer le puzzle { $number }
set-add = Ajouter un puzzle
set-own-words = Vos mots, dans l’alphabet de votre choix
set-own-words-example = variable, fonction, booléen
set-seed = Graine du tirage
set-about-seed = La même graine, le même titre et les mêmes puzzles redonnent le même devoir.
set-from-zero = Compter les positions à partir de 0 sur papier
set-deal = Créer
set-dealing = Création…
set-error-seed = La graine doit être un nombre entier de 19 chiffres au plus.
set-error-too-few =
    { $count ->
        [one] Aucun puzzle n’a été trouvé avec ce minimum.
       *[other] Il n’y a pas assez de puzzles avec ce minimum pour { $count } élèves.
    }
set-offer = Créer plutôt : { $task }
set-task-numbers = { $size } tuiles, minimum { $par }
set-task-word = { $size } lettres, minimum { $par }
set-task-own = Votre mot, minimum { $par }

set-ready =
    { $count ->
        [one] Un devoir de { $count } puzzle
       *[other] Un devoir de { $count } puzzles
    }
set-unused = Ces mots sont trop courts pour le minimum, ou aucun élève ne les a reçus :
set-class-link = Un seul lien pour toute la classe
set-copy-link = Copier le lien
set-try = Essayer comme un élève
set-qr-code = QR code du lien
set-next-step =
    Chaque élève qui l’ouvre reçoit ses propres puzzles, puis appuie sur « Rendre » pour obtenir un lien.
    Recueillez ces liens avec un questionnaire qui demande le nom et le lien, puis ouvrez son export dans « Corriger ».
set-next-step-sent = Chaque élève qui l’ouvre reçoit ses propres puzzles et vous envoie un lien depuis « Rendre ». Dans « Corriger », ouvrez l’export de votre formulaire, ou collez les liens de vos e-mails, chacun après le nom de l’élève.
set-full-screen = Afficher en plein écran
set-no-code = Le lien est trop long pour un code QR. Mettez moins de mots pour en avoir un.
set-no-list = Pour des fiches, ou un lien par élève, ajoutez la liste de la classe ci-dessus.
set-each-pupil =
    { $count ->
        [one] Pour { $count } élève
       *[other] Pour chacun des { $count } élèves
    }
set-print-worksheets = Imprimer les fiches
set-print-key = Imprimer le corrigé
set-copy-all = Copier tous les liens
set-download = Télécharger le CSV
set-table = Puzzles
set-puzzles-heading =
    { $count ->
        [one] Puzzle
       *[other] Puzzles
    }
set-link-heading = Lien
set-open = Ouvrir
set-copy = Copier
lost-key = Retrouver le corrigé de fiches déjà imprimées
lost-key-box = Le lien d’une fiche, ou ses puzzles, un par ligne
lost-key-about = Scannez le code QR d’une fiche pour avoir son lien. Tapez un puzzle comme { "3 1 2 4" } ou <puzzle>{ "tenalp:planet" }</puzzle>. Pour toute la classe, mettez la même liste ci-dessus : le lien de n’importe quelle fiche suffit.
lost-key-find = Trouver le corrigé
lost-key-print = Imprimer ce corrigé
lost-key-needs-names = Ce lien est celui de toute une classe. Mettez la liste de la classe ci-dessus, dans le même ordre, ou donnez le lien d’une fiche.
lost-key-count = Donnez un lien, ou de 1 à { $most } puzzles.
lost-key-unproved = La solution la plus courte de { $puzzle } n’a pas pu être prouvée à temps.

columns-check = Vérifiez les colonnes
columns-guessed = Nous les avons devinées d’après leur contenu. Corrigez-les si besoin.
columns-unsure = Nous ne sommes pas sûrs du rôle de chacune. Corrigez-les si besoin.
columns-first-rows = Les premières lignes
columns-role = Contenu de la colonne { $number }
columns-ignore = Ignorer
columns-name = Nom
columns-puzzle = Puzzle
columns-answer = Réponse
columns-keep = Garder avec les notes
columns-spare-name = Nom, à défaut d’un autre
columns-spare-answer = Réponse, à défaut d’une autre
columns-header = La première ligne contient les en-têtes
columns-puzzles =
    { $puzzles ->
        [one] ({ $puzzles } puzzle)
       *[other] ({ $puzzles } puzzles)
    }

embed-puzzle = Puzzle à intégrer
embed-about = Une rangée de nombres, un mot, ou le lien d’un puzzle ou d’un devoir. Dans la page de votre cours, un puzzle apparaît seul, et un devoir comme un bouton qui l’ouvre.
embed-hints = Autoriser les indices
embed-submit = Obtenir le code
embed-result = Collez ceci dans votre page
embed-code = Code d’intégration
embed-copy = Copier le code
embed-preview = Aperçu
teacher-programs = Vos élèves programment ? Les deux puzzles sont aussi des exercices, chacun avec une fiche à imprimer et une page qui vérifie le programme.
teacher-to-check = Vérifier mon programme
