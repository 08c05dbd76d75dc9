access-title = Accessibilité · Reverse Puzzle
access-description = Les touches, les commandes et ce qui a été testé.
access-heading = Accessibilité
access-aim =
    Tout le jeu s’utilise au clavier et avec un lecteur d’écran. Il vise le niveau AA des WCAG 2.2.

access-keys-heading = Touches
access-key-column = Touche
access-key-effect = Effet
access-key-arrows-name = Flèches, Début, Fin
access-key-arrows = Passer d’une tuile à l’autre. Sur l’anneau, déplacer la tuile que tu as prise.
access-key-enter-name = Entrée, Espace
access-key-enter = Sur l’anneau, prendre puis poser une tuile ou le trou. Sur la rangée, jouer le coup d’un nombre ou choisir une lettre.
access-key-escape-name = Échap
access-key-escape = Reposer ce que tu as pris, annuler un geste ou fermer un menu
access-key-numbers = Nombres : retourner la gauche, le centre, la droite
access-key-walk = Déplacer le trou dans le sens inverse des aiguilles d’une montre, ou dans leur sens
access-key-read-ring = Nombres : lire l’anneau à partir du 1, dans le sens des aiguilles d’une montre
access-key-words = Mots : choisir Échanger, Insérer, Retourner
access-key-undo = Annuler
access-key-redo = Rétablir
access-key-hint = Indice
access-key-read = Relire toute la rangée
access-key-type = Taper un coup
access-keys-off =
    Tu peux désactiver les raccourcis à une lettre dans les Réglages du menu. Sur Mac, utilise
    Commande à la place de Ctrl.

access-reader-heading = Avec un lecteur d’écran
access-reader-box =
    Les lecteurs d’écran se réservent souvent les touches des lettres. Le champ « Tape un coup » fait
    donc le même travail. Ce champ et « Lire la rangée » sont les deux premières commandes de la page,
    et un réglage les garde à l’écran. Tape l’un de ces textes, puis appuie sur Entrée :
access-typed-column = Texte à taper
access-typed-effect = Effet
access-typed-carry = Déplace une tuile sur l’anneau par le chemin le moins cher. Ajoute « horaire » ou « antihoraire » pour choisir le sens.
access-typed-onto = Amène la première tuile à la place de la seconde.
access-typed-gap = Déplace le trou, ou le ramène à la maison.
access-typed-numbers = Joue un coup sur la rangée. Tu peux en taper plusieurs à la fois.
access-typed-words = Joue un coup sur un mot. Les positions commencent à 1.
access-typed-read = Lit toute la rangée, ou l’anneau.
access-typed-buttons = Chaque mot agit comme son bouton.
access-reader-spoken =
    Chaque coup est annoncé une fois, avec le nouvel ordre. Un mot est épelé, puis viennent les
    positions des lettres bien placées. Un geste est annoncé en une fois, avec l’anneau obtenu.
    L’anneau a un bouton par tuile : appuie sur celle à déplacer, puis sur celle dont elle doit prendre
    la place. Une solution défile trop vite pour qu’une longue rangée soit lue : mets-la en pause et
    utilise « Avancer ».

access-tested-heading = Ce qui a été testé
access-tested-how = Ces tests automatiques sont lancés à chaque modification :
access-tested-axe = L’outil axe, sur chaque écran et boîte de dialogue, en clair et en sombre, à 320 et 1280 pixels de large.
access-tested-keys =
    Gagner les deux puzzles au clavier seul, et avec un lecteur d’écran simulé, uniquement d’après ce
    qui est dit.
access-tested-layout =
    La mise en page avec un zoom de 400 %, le texte doublé, les couleurs forcées et les animations réduites, dans Chromium.
access-tested-browsers =
    Les deux puzzles, un glisser-déposer, un indice, un devoir, une page en arabe, une importation et un rechargement dans Chromium, Firefox et WebKit pour Linux.

access-untested-heading = Ce qui n’a pas été testé
access-untested-readers =
    Les vrais lecteurs d’écran, comme NVDA, JAWS, VoiceOver et TalkBack, et les plages braille.
access-untested-voice = La commande vocale et l’accès par contacteur.
access-untested-phones = Les vrais téléphones, et Safari lui-même.
access-untested-people = Le jeu par des personnes handicapées, ou un audit par un humain.
