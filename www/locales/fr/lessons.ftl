chapter-moves = Premiers coups
chapter-ring = L’anneau
chapter-any = Tous les anneaux
chapter-run = Garde la suite
chapter-order = Choisis l’ordre
chapter-gap = Utilise le trou
chapter-large = Les grands plateaux
chapter-gestures = Trois gestes
chapter-two = Deux coups
chapter-plan = Prévoir ses coups

lesson-n01 = Range les tuiles : « Retourner la gauche » les retourne toutes, sauf la dernière.
lesson-n02 = « Retourner la droite » retourne toutes les tuiles, sauf la première.
lesson-n03 = « Retourner le centre » laisse en place les tuiles des deux bouts.
lesson-n04 = Le minimum, c’est le moins de coups possible : ici, deux. Annuler un coup ne coûte rien.
lesson-n05 = Retourne la gauche, puis la droite : toute la rangée se décale de deux places.

lesson-n06 = Voici la rangée, courbée en anneau. Tout est en ordre, comme sur une horloge : touche « À la maison ».
lesson-n08 = Glisse le 2 juste après le 1, pour aller de 1 à 5 comme sur une horloge. Puis touche « À la maison ».
lesson-n11 = Glisse le 7 entre le 6 et le 1. Avant de lâcher, regarde au milieu ce que ça coûte.
lesson-n26 = Ça marche toujours : mets le 2 après le 1, le 3 après le 2, et ainsi de suite. Puis « À la maison ».
lesson-n20 = Mets chaque tuile après la précédente, puis « À la maison ». Ainsi, tu peux finir tous les défis du jour.

lesson-n07 = Le trou sépare les deux bouts de la rangée. Sa maison est entre le 7 et le 1. Glisse-le là toi-même.
lesson-n09 = Un trait vert relie les tuiles qui se suivent. Trouve les deux qui sont dans le mauvais ordre.
lesson-n28 = Chaque geste joue de vrais coups sur la rangée. Regarde-la en glissant le 2 juste après le 1.
lesson-n25 = L’anneau est en ordre, mais la rangée à l’envers. « À la maison » la retourne : le trou fait un tour complet.
lesson-n27 = Ici, seul le sens des aiguilles d’une montre gagne. Tout est à l’envers : mets le 2 après le 1, et continue.
lesson-n29 = Si un geste coûte trop cher, ramène la tuile à sa place avant de lâcher.
lesson-n30 = Huit tuiles. Commence par le 2, et continue dans l’ordre.

lesson-n17 = Un geste peut en valoir deux. Ne touche pas au 2 ni au 3, et glisse le 4 juste après le 3.
lesson-n13 = Garde la plus longue suite. Du 7 jusqu’au 5, les tuiles sont en ordre : ne glisse que le 6.
lesson-n12 = Une seule tuile est mal placée. Trouve-la, et gagne en un geste.
lesson-n10 = Le 4, le 5 et le 6 peuvent rester. Échange le 7 et le 1, à côté du trou, puis le 3 et le 2.
lesson-n14 = La suite de 2 à 5 peut rester. Recule le 6 avant le 7, puis range le 1.
lesson-n31 = Le 5, le 6 et le 7 sont déjà en ordre : inutile d’y toucher.

lesson-n16 = Le trou va chercher chaque tuile que tu glisses, et chaque pas coûte un coup. Commence par ses deux voisines.
lesson-n15 = Garde la suite de 5 à 8. Commence par le 1, à côté du trou.
lesson-n21 = Le trou suit chaque geste : fais le tour. Échange le 6 et le 4. Puis mets le 5 après le 4, le 7 après le 6 et le 1 après le 8.
lesson-n19 = Une tuile peut aller à sa place en plusieurs gestes. Y revenir plus tard coûte parfois moins cher.
lesson-n22 = Fais le minimum en quatre gestes. Essaie de finir avec le trou près de sa maison, entre le 9 et le 1.

lesson-n33 = Parfois, le trou doit faire le grand tour. Recule le 3 avant le 4, puis le trou de 3 places. À toi de finir.
lesson-n34 = Il faut parfois un détour. Échange le 2 et le 1, mène le trou au 7 dans le sens horaire, puis passe le 7 par-dessus le 5 et le 6.
lesson-n35 = Pour le minimum : deux gestes avec une tuile, et un long avec le trou. Sauras-tu les trouver ?

lesson-n18 = Essaie avec la rangée seule. Si tu bloques, touche « Anneau ».
lesson-n23 = Voici le plus dur des plateaux de huit : tout l’anneau est à l’envers.
lesson-n32 = Douze tuiles. Garde la plus longue suite, puis commence par la tuile la plus proche.
lesson-n24 = Douze tuiles, et six gestes pour le minimum. Après ça, aucune taille ne te résistera.

lesson-w01 = Pose une lettre sur une autre pour les échanger. Ou choisis « Échanger », puis touche les deux.
lesson-w02 = Pose une lettre à un bout ou entre deux autres. Ou choisis « Insérer », puis la lettre et sa nouvelle place.
lesson-w03 = Glisse sur les numéros pour retourner ces lettres. Ou choisis « Retourner », puis touche les deux bouts.
lesson-w04 = Une coche marque chaque lettre bien placée.
lesson-w05 = Les deux moitiés de ce mot sont à l’envers. Retourne chacune d’elles.
lesson-w06 = Retourner un long morceau peut préparer le dernier coup.
lesson-w07 = Deux lettres identiques se valent : prends la plus pratique.
lesson-w08 = Insérer une lettre peut décaler toute une suite à sa place.
lesson-w09 = Ne sépare pas les lettres qui sont déjà bonnes voisines.
lesson-w10 = Une lettre bien placée doit parfois bouger quand même.
lesson-w11 = Un seul échange peut réparer quatre paires de voisines.
lesson-w12 = Dix lettres en cinq coups : prévois d’abord les deux derniers.
