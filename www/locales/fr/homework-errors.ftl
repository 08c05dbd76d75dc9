homework-error-not-homework = Ce n’est pas le lien d’un devoir, qui contient { "#homework=" }.
homework-error-damaged = Le lien est abîmé ou coupé. Il faut le redemander et le copier en entier.
homework-error-newer = Le lien vient d’une version plus récente du jeu. Il faut recharger la page pour le mettre à jour.
homework-error-count = Un devoir a de 1 à { $most } puzzles.
homework-error-title = Un titre a au plus { $most } caractères.
homework-error-words = Un devoir avec vos propres mots en demande de 1 à { $most }.
homework-error-size = Impossible de créer le puzzle { $number }. Sa taille doit aller de { $least } à { $most }.
homework-error-par = Impossible de créer le puzzle { $number }. À cette taille, le minimum doit aller de 1 à { $most }.
homework-error-undealt = Impossible de créer le puzzle { $number } avec ce minimum. Il faut un minimum plus bas ou des mots plus longs.
homework-error-too-long = Tout cela ne tient pas dans un lien.
homework-error-destination = Les élèves ne peuvent pas rendre à cet endroit. Donnez une seule adresse e-mail, ou l’adresse d’un formulaire qui commence par { "https://" } et contient le mot { "LINK" }.
