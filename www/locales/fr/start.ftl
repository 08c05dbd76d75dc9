site-name = Reverse Puzzle
site-short-name = Reverse
site-description = Range les tuiles ou retrouve un mot mélangé. Tout le monde peut finir. Feras-tu le minimum de coups ?
site-picture = Des tuiles numérotées sur un anneau, dont une glisse vers sa place

start-name = Reverse Puzzle
start-loading = Chargement de Reverse Puzzle. Il faut JavaScript et WebAssembly.
start-again = Réessayer
start-too-old =
    Impossible de charger le jeu. Ce navigateur est trop ancien. Il faut au moins Safari 16.4,
    Chrome 104 ou Firefox 115.
start-no-webassembly = Impossible de charger le jeu. WebAssembly est désactivé dans ce navigateur.
start-no-connection = Impossible de charger le jeu. Vérifie ta connexion.

not-found-title = Page introuvable · Reverse Puzzle
not-found-heading = Page introuvable
not-found-advice = Il n’y a pas de page à cette adresse. Vérifie qu’elle est bien écrite.
not-found-link = Aller à Reverse Puzzle
