lesson-title = Une séance de 50 minutes : peut-on trier toutes les rangées ?
lesson-print = Imprimer la séance
lesson-aim =
    <b>Objectif.</b> Les élèves passent du tâtonnement à une méthode qui marche toujours : un algorithme.
    Puis ils rencontrent une rangée qu’aucune méthode ne peut trier, et voient comment on peut en être sûr.
lesson-needs =
    <b>Il vous faut</b> un vidéoprojecteur et, par binôme, un appareil et six cartes numérotées de 1 à 6.
    La séance convient dès 11 ans, sans programmation. Chaque lien s’ouvre dans un nouvel onglet, à projeter.

lesson-moves-time = 0 à 8 min
lesson-moves-title = Découvrir les trois coups
lesson-moves = Projetez le niveau 1 et laissez la classe dicter le coup. Les binômes jouent ensuite les niveaux 2 à 5.
lesson-moves-ask = <b>Demandez :</b> Quelles tuiles ne bougent pas à chaque coup ? Que se passe-t-il si on joue deux fois le même coup ?
lesson-moves-answer = Chaque coup laisse en place la tuile d’un bout, ou les deux, et s’annule lui-même. Le jouer deux fois de suite ne sert donc à rien.

lesson-struggle-time = 8 à 14 min
lesson-struggle-title = Rester bloqué
lesson-struggle = Montrez le plateau { "4 5 2 7 3 6 1" } et donnez cinq minutes aux binômes, sans indice. Peu réussiront, et c’est voulu.
lesson-struggle-ask = <b>Demandez :</b> Pourquoi est-ce difficile ? Comment savoir si un coup vous a rapprochés du but ?
lesson-struggle-answer = Chaque coup dérange presque toutes les tuiles : la rangée cache les progrès. Il faut une meilleure représentation.

lesson-ring-time = 14 à 28 min
lesson-ring-title = Une meilleure représentation : l’anneau
lesson-ring =
    Jouez le niveau 6 ensemble. Glissez une tuile à sa place, pour que les nombres se suivent comme sur une horloge, puis appuyez sur « À la maison ».
    Regardez la rangée jouer les vrais coups. Les binômes jouent les niveaux 7 à 10, puis écrivent leur méthode en trois ou quatre étapes.
lesson-ring-ask = <b>Demandez :</b> Un autre binôme pourrait-il suivre vos étapes sans vous ? Marcheraient-elles avec 100 tuiles ? Quelles tuiles n’ont pas besoin de bouger ?
lesson-ring-answer = Une méthode : mettre le 2 après le 1, le 3 après le 2, et ainsi de suite, puis ramener le trou à la maison. Une méthode plus courte ne touche pas à la plus longue suite déjà en ordre.

lesson-try-time = 28 à 36 min
lesson-try-title = Un plateau facile ?
lesson-try =
    Montrez { "2 1 3 4 5 6" } en disant seulement que deux tuiles sont mal placées. Les binômes essaient sur leur appareil ou avec leurs cartes.
    Ne dites pas encore que c’est impossible. La page du lien ne dévoile rien.
lesson-try-ask = <b>Demandez :</b> Jusqu’où êtes-vous arrivés ? Si personne ici ne réussit, cela prouve-t-il que c’est impossible ?
lesson-try-answer = Non. Échouer de nombreuses fois ne prouve rien : il faut un raisonnement.

lesson-why-time = 36 à 46 min
lesson-why-title = Pourquoi c’est impossible
lesson-why = Les binômes jouent chaque coup en échangeant leurs cartes deux par deux, et comptent les échanges. Montrez ensuite « Pourquoi ça marche ».
lesson-why-ask = <b>Demandez :</b> Combien d’échanges fait chaque coup ? Combien en faut-il pour trier { "2 1 3 4 5 6" } ? Pourquoi { "2 1 3 4 5" } est-il différent ?
lesson-why-answer =
    Avec six tuiles, chaque coup fait deux échanges, et il en faut un seul pour trier cette rangée. Un nombre pair d’échanges ne peut jamais en remplacer un nombre impair.
    Avec cinq tuiles, le coup du centre fait un seul échange, et toutes les rangées peuvent être triées.

lesson-close-time = 46 à 50 min
lesson-close-title = Retour au plateau difficile
lesson-close = Faites résoudre au tableau, avec l’anneau, le plateau du début de la séance. Montrez ensuite le lien du devoir.
lesson-close-ask = <b>Demandez :</b> Peut-on trier { "2 1 4 3 5 6" } ? Dites pourquoi, sans essayer.
lesson-close-answer = Il faut deux échanges pour le trier : rien ne l’interdit, et c’est en effet possible.

lesson-link-n01 = Niveau 1
lesson-link-n02 = Niveau 2
lesson-link-n03 = Niveau 3
lesson-link-n04 = Niveau 4
lesson-link-n05 = Niveau 5
lesson-link-n06 = Niveau 6
lesson-link-n07 = Niveau 7
lesson-link-n08 = Niveau 8
lesson-link-n09 = Niveau 9
lesson-link-n10 = Niveau 10
lesson-link-board = Le plateau de 7 tuiles
lesson-link-row-alone = Le même plateau sans anneau ni indices
lesson-show-moves = Montrer les coups
lesson-show-board = Montrer le plateau
lesson-show-row = Montrer la rangée
lesson-show-count = Montrer le compte
lesson-show-homework = Montrer le devoir
lesson-link-try = Un plateau pour essayer
lesson-link-why = Pourquoi ça marche

lesson-homework-title = Devoir
lesson-homework =
    Donnez le devoir Facile avec des nombres : cinq puzzles de 5 à 7 tuiles. Toute solution vaut une étoile, et le minimum de coups en vaut trois.
    Les élèves qui visent le minimum peuvent continuer avec les niveaux suivants, qui l’enseignent.
lesson-set-homework = Donner ce devoir
present = Projeter
present-title = Une leçon de 15 minutes
present-about = Six écrans pour un projecteur, sans rien à préparer. Les flèches ou une télécommande les font défiler, et Échap termine la leçon.
present-timing = En minutes : se connecter 2, les coups 2, un plateau 3, la rangée impossible à trier 3, pourquoi 4, le devoir 1.
present-back = Retour
present-next = Suivant
present-close = Fermer
present-join = Scanne pour jouer
present-join-task = Vise le code avec ton appareil photo, et ouvre le lien.
present-moves-task = Chaque coup retourne une partie de la rangée. Que se passe-t-il si tu joues deux fois le même ?
present-left = La dernière tuile reste.
present-center = Les deux tuiles des bouts restent.
present-right = La première tuile reste.
present-before = Avant
present-after = Après
present-board = À toi
present-board-task = Mets la rangée dans l’ordre. Qui a besoin du moins de coups ?
present-scan = Scanne pour essayer
present-why-task = Sous chaque tuile, on compte les tuiles plus petites à sa droite. Dans une rangée triée, le total est 0. Un coup peut-il rendre ce total pair ?
present-homework-task = Scanne le code pour recevoir tes propres puzzles. Quand tu as fini, touche « Rendre ».
present-climb = Une ascension pour toute la classe
present-climb-task = Scanne le code. Tout le monde a les mêmes plateaux et trois vies. Qui montera le plus haut ?
