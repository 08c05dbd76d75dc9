homework-error-not-homework = Das ist kein Link zu einer Hausaufgabe. Darin müsste { "#homework=" } stehen.
homework-error-damaged = Der Link ist beschädigt oder abgeschnitten. Bitte neu schicken lassen und ganz kopieren.
homework-error-newer = Der Link ist von einer neueren Version des Spiels. Zum Aktualisieren bitte die Seite neu laden.
homework-error-count = Eine Hausaufgabe hat 1 bis { $most } Rätsel.
homework-error-title = Ein Titel hat höchstens { $most } Zeichen.
homework-error-words = Eine Hausaufgabe mit eigenen Wörtern braucht 1 bis { $most } davon.
homework-error-size = Rätsel { $number } lässt sich nicht erstellen. Es geht nur eine Größe von { $least } bis { $most }.
homework-error-par = Rätsel { $number } lässt sich nicht erstellen. Bei dieser Größe geht nur ein Minimum von 1 bis { $most }.
homework-error-undealt = Rätsel { $number } lässt sich so nicht erstellen. Es braucht ein kleineres Minimum oder längere Wörter.
homework-error-too-long = Das ist zu viel für einen Link.
homework-error-destination = Dort kann nicht abgegeben werden. Geben Sie eine E-Mail-Adresse an oder die Adresse eines Formulars, die mit { "https://" } beginnt und das Wort { "LINK" } enthält.
