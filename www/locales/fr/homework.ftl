homework = Devoir
homework-line = Tous les devoirs de cet appareil
homework-progress =
    { $solved ->
        [one] { $solved } résolu sur { $count }
       *[other] { $solved } résolus sur { $count }
    }
homework-begun-at = Début : { $time }
homework-is-gone = Ce devoir n’est plus enregistré dans ce navigateur. Rouvre son lien.
homework-own-tab = Ouvrir le devoir
homework-own-tab-why = Il s’ouvre dans un nouvel onglet, où ton travail est enregistré.
homework-is-hand-in =
    Ce lien sert à rendre un devoir (puzzles résolus : { $solved } sur { $count }). Donne-le à ton
    professeur, qui le corrigera sur la page des enseignants.
import-homework =
    { $count ->
        [one] { $count } devoir ajouté.
       *[other] { $count } devoirs ajoutés.
    }

homework-place-of = Puzzle { $number } sur { $count }
homework-puzzles = Puzzles de ce devoir
homework-place =
    { $solved ->
        [yes] Puzzle { $number }, résolu
       *[no] Puzzle { $number }
    }
homework-next = Aller au puzzle { $number }

homework-pupil = Élève { $number }
homework-listed-pupil = Numéro { $number } de la classe
homework-begun = Ce devoir a déjà été commencé ici.
homework-not-you = Pas le tien ?
homework-change-pupil = Changer d’élève
homework-pupils = À qui le tour ?
homework-carry-on = Continuer : élève { $number }
homework-new-pupil = Commencer : autre élève
homework-new-pupil-about =
    Chaque élève a ses propres puzzles. Aucun travail n’est perdu : tu peux revenir au tien ici.

hand-in = Rendre
hand-in-solved =
    { $solved ->
        [one] Tu as résolu { $solved } puzzle sur { $count }.
       *[other] Tu as résolu { $solved } puzzles sur { $count }.
    }
hand-in-unfinished = Tu peux rendre ton devoir maintenant, ou le finir d’abord.
hand-in-send = Envoyer à mon professeur
hand-in-opens-form = Cela ouvre le formulaire de ton professeur avec ton lien dedans. Remplis le reste et envoie-le. Le formulaire est sur :
hand-in-opens-mail = Cela ouvre un e-mail avec ton lien dedans. Ajoute ton nom et envoie-le. Il va à :
transfer = Continuer sur un autre appareil
transfer-how = Ouvre ce lien sur l’autre appareil, ou scanne le code avec lui. Tu retrouves les mêmes puzzles, et ce que tu as résolu reste résolu.
transfer-link = Ton lien pour l’autre appareil
transfer-copied = Copié. Envoie-le-toi, puis ouvre-le sur l’autre appareil.
transfer-qr-code = Code QR de ton lien
hand-in-copy = Copier le lien
hand-in-link = Ton lien à rendre
hand-in-copied = Copié. Colle-le là où ton professeur l’a demandé.
hand-in-how =
    Ton professeur ne voit rien tant que tu ne lui donnes pas ce lien. Si tu rejoues, donne-lui le nouveau.
hand-in-tries = Tes meilleurs essais
hand-in-won =
    { $help ->
        [yes]
            { $count ->
                [one] Résolu en { $count } coup, avec aide.
               *[other] Résolu en { $count } coups, avec aide.
            }
       *[no]
            { $count ->
                [one] Résolu en { $count } coup.
               *[other] Résolu en { $count } coups.
            }
    } Minimum : { $par }.
hand-in-not-won =
    { $help ->
        [yes]
            { $count ->
                [0] Pas commencé, mais tu as eu de l’aide.
                [one] Non résolu après { $count } coup, avec aide.
               *[other] Non résolu après { $count } coups, avec aide.
            }
       *[no]
            { $count ->
                [0] Pas commencé.
                [one] Non résolu après { $count } coup.
               *[other] Non résolu après { $count } coups.
            }
    }
