mark-answers = Réponses
mark-about-answers = Ouvrez l’export de votre questionnaire, ou collez des cellules d’un tableur ou les liens reçus. Si chaque élève a envoyé un fichier, comme la sortie enregistrée d’un programme, ouvrez-les tous à la fois, ou ouvrez leur dossier.
mark-opened = Ouvert :
mark-files = { $count } fichiers, un par élève
mark-close-file = Fermer
mark-homework = Lien du devoir (facultatif)
mark-about-homework = Pour y comparer les devoirs rendus
mark-from-zero = Compter les positions des lettres à partir de 0
mark-language = Langue des corrections
mark-preparing-slips = Préparation des corrections…
mark-no-feedback = Personne n’a joué de coup : il n’y a rien à commenter.
mark-submit = Corriger les réponses
mark-open = Ouvrir un fichier CSV ou Excel
mark-nothing = Collez d’abord les réponses, ou ouvrez un fichier.
mark-reading = Correction…
mark-finding-pars = Calcul des minimums…
mark-stopped = Certains minimums ne sont pas encore connus : il manque donc des étoiles.
mark-resume = Calculer le reste
mark-which-homework = Quel devoir corrigez-vous ?
mark-which-homework-about = Ces réponses concernent plusieurs devoirs. Le numéro est celui qui suit le dernier deux-points dans le lien du devoir. Un travail pour un autre devoir ne rapporte aucun point.
mark-homework-found = Devoir { $id } · rendus : { $count }

mark-handed-in =
    { $count ->
        [one] { $count } élève a rendu son devoir.
       *[other] { $count } élèves ont rendu leur devoir.
    }
mark-solved-it =
    { $solved ->
        [0] Personne ne l’a résolu.
        [one] { $solved } l’a résolu.
       *[other] { $solved } l’ont résolu.
    }
mark-hardest =
    { $solved ->
        [0] Le puzzle { $number } était le plus dur : personne ne l’a résolu.
        [one] Le puzzle { $number } était le plus dur : { $solved } élève l’a résolu.
       *[other] Le puzzle { $number } était le plus dur : { $solved } élèves l’ont résolu.
    }
mark-print-feedback = Imprimer les corrections
mark-copy-feedback = Copier les liens des corrections
mark-download = Télécharger les notes
mark-download-answers = Télécharger toutes les réponses
mark-table = Notes
mark-row = Ligne { $number }
mark-place = Puzzle { $number }
mark-place-and-par = { $number } · min. { $par }
mark-solved = Résolus
mark-solved-of = { $solved } sur { $count }
mark-stars = Étoiles
mark-note = Remarque
mark-badge-par = min.
mark-badge-over = +{ $over }
mark-badge-solved = résolu
mark-badge-not-solved = non résolu
mark-badge-unreadable = illisible
mark-badge-missing = rien
mark-legend =
    +2 signifie deux coups de plus que le minimum (min.). Un puzzle vaut trois étoiles pour le minimum sans aide, deux jusqu’à une fois et demie le minimum,
    et une pour toute autre solution. Appuyez sur un nom pour voir les réponses de l’élève.
mark-moves =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
mark-par = Minimum { $par }
mark-replay = Replay
mark-others = Également rendu, mais non compté :
mark-open-feedback = Ouvrir la correction

note-bad-puzzle = Le puzzle est illisible.
note-spilled = La réponse semble continuer dans les cellules suivantes. Regroupez-la dans une seule.
note-cut-off = La réponse finit par des points de suspension et semble coupée.
note-no-puzzle = Il n’y a pas de puzzle, et « { $text } » n’est pas un lien de replay.
note-two-replays = La réponse contient plusieurs replays. Gardez-en un seul.
note-other-puzzle = Le lien concerne un autre puzzle, { $puzzle }.
note-not-in-hand-in = Le devoir rendu ne contient pas ce puzzle.
note-link-without-moves = Le lien ouvre le puzzle, mais ne contient aucun coup.
note-homework-link = C’est le lien du sujet, et non celui que donne « Rendre ».
note-beside-link = Le lien ne contient aucun coup, et « { $text } », à côté, n’est pas une solution.
note-no-moves = « { $text } » ne contient aucun coup.
note-other-counting = Ce serait une solution en comptant à partir de { $first }.
note-helped = Le lien indique que l’aide a été utilisée.
note-reaches = La réponse aboutit à { $row }.
note-passes-goal = La réponse atteint le but au coup { $moves }, puis continue. Un replay s’arrête là.
note-unproved = Le minimum n’est pas prouvé : meilleur trouvé { $found }, au moins { $least }.
note-lone-row = Une seule rangée n’est pas une réponse. Il faut les coups, ou toutes les rangées, une par ligne.
note-not-a-row = « { $text } » n’est pas une rangée. Il faut soit des coups, soit des rangées, une par ligne.
note-wrong-row = La rangée { $number }, « { $row } », ne s’obtient pas en un coup à partir de « { $last } ».
note-no-input = La rangée { $number }, « { $row } », ne vient d’aucun coup tapé.
note-wrong-row-for-move = La rangée { $number }, « { $row } », ne s’obtient pas à partir de « { $last } » avec le coup tapé.
note-gives = { $step } donne « { $row } ».

note-repeated =
    { $times ->
        [2] Rendu deux fois. C’est la meilleure réponse qui compte.
       *[other] Rendu { $times } fois. C’est la meilleure réponse qui compte.
    }
note-not-counted = Une autre réponse compte à la place de celle-ci.
note-other-unread = Une autre réponse est illisible : vérifiez-la à la main.
note-other-puzzles = D’autres puzzles ont aussi été rendus, et ne comptent pas.
note-cut-short = Le lien est coupé.
note-same-name = Une autre ligne porte un nom semblable, et compte comme un autre élève.
note-same-email = Une autre ligne a cet e-mail avec un autre prénom, et compte comme un autre élève.
note-unproved-on =
    { $count ->
        [one] Le minimum du puzzle { $puzzles } n’est pas prouvé : il a donc une étoile.
       *[other] Le minimum des puzzles { $puzzles } n’est pas prouvé : chacun a donc une étoile.
    }
note-same-puzzles = Mêmes puzzles pour : { $names }.
note-same-moves = Mêmes puzzles et mêmes coups pour : { $names }.
note-other-homework = Le lien rendu correspond à un autre devoir.
note-other-count =
    { $found ->
        [one] Il contient { $found } puzzle, et le devoir en a { $set }.
       *[other] Il contient { $found } puzzles, et le devoir en a { $set }.
    }
note-differs =
    { $count ->
        [one] Le puzzle { $puzzles } diffère du devoir par le type, la taille ou le minimum.
       *[other] Les puzzles { $puzzles } diffèrent du devoir par le type, la taille ou le minimum.
    }
note-not-theirs =
    { $count ->
        [one] Le puzzle { $puzzles } n’est pas celui que l’élève a reçu.
       *[other] Les puzzles { $puzzles } ne sont pas ceux que l’élève a reçus.
    }
note-check-by-hand =
    { $count ->
        [one] Le puzzle { $puzzles } est illisible : vérifiez-le à la main.
       *[other] Les puzzles { $puzzles } sont illisibles : vérifiez-les à la main.
    }
note-helped-on =
    { $count ->
        [one] Aide utilisée pour le puzzle { $puzzles }.
       *[other] Aide utilisée pour les puzzles { $puzzles }.
    }
mark-open-folder = Ouvrir un dossier
mark-no-text-files = Ce dossier ne contient aucun fichier .txt.
mark-puzzle = Le puzzle auquel ces fichiers répondent, si c’est un mot
mark-programs = Programmes vérifiés : { $count }
mark-program-score = Justes
mark-program-checks = Tests qui ne sont pas justes
