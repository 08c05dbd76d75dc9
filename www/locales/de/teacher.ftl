teacher-page-title = Für Lehrkräfte · Reverse Puzzle
teacher-brand = Reverse Puzzle
teacher-back = Zurück zum Spiel
teacher-title = Für Lehrkräfte
teacher-lead = Sie senden einen Link, bekommen von jedem Kind einen zurück und werten alle auf einmal aus. Namen und Antworten verlassen diesen Browser nie.
teacher-tasks = Bereich
teacher-set = Aufgabe
teacher-mark = Auswerten
teacher-lesson = Stunde
teacher-embed = Einbetten
teacher-unkept = Dieser Browser kann nicht Ihre ganze Arbeit speichern. Beim Neuladen ginge ein Teil verloren. Laden Sie erst herunter, was Sie brauchen.
teacher-pupil = Name
teacher-new-tab = (öffnet einen neuen Tab)
teacher-copied = Kopiert
teacher-text-to-copy = Text zum Kopieren
teacher-copy-by-hand = Dieser Browser lässt die Seite nicht kopieren. Der Text ist markiert, Sie können ihn selbst kopieren.
teacher-stop = Stoppen
teacher-stopped = Gestoppt.
teacher-progress = { $done } von { $total }
teacher-show-more =
    { $count ->
        [one] Mehr zeigen (noch { $count } Zeile)
       *[other] Mehr zeigen (noch { $count } Zeilen)
    }
teacher-one-sided = Ich drucke einseitig: Rückseiten weglassen, die die Blätter der Kinder trennen
set-title = Titel
set-title-example = Woche 6
set-kind = Rätsel
set-numbers = Zahlen
set-words = Wörter
set-both = Beides
set-language = Sprache der Hausaufgabe
set-to = Wo soll abgegeben werden? (optional)
set-about-to = Geben Sie Ihre E-Mail-Adresse oder die vorausgefüllte Adresse eines Formulars an. Ein Knopf schickt die Arbeit dann dorthin.
set-to-try = Mit einem Beispiel-Link ausprobieren
set-to-help = Wie bekomme ich die vorausgefüllte Adresse eines Formulars?
set-to-step-make = Erstellen Sie ein Formular, das nach Name oder E-Mail-Adresse fragt und eine Textfrage für den Link hat.
set-to-step-prefill = Öffnen Sie in Google Forms oder Microsoft Forms das Menü mit den drei Punkten und wählen Sie das Vorausfüllen.
set-to-step-link = Tippen Sie <word>{ "LINK" }</word> in Großbuchstaben als Antwort auf diese Frage und kopieren Sie die Adresse, die das Formular ausgibt.
set-to-step-paste = Fügen Sie sie oben ein und probieren Sie sie aus. Dasselbe Formular können Sie jede Woche nutzen.
set-replace-puzzles = Die unter „Aufgabe“ gewählten Rätsel durch die Hausaufgabe der Stunde ersetzen?
set-level = Wählen Sie eine Stufe für eine Hausaufgabe mit fünf Rätseln
set-easy = Leicht
set-about-easy = Nach der ersten Stunde
set-medium = Mittel
set-about-medium = Braucht etwas Planung
set-hard = Schwer
set-about-hard = Richtig knifflig
set-class-list = Klassenliste (optional)
set-names = Namen, einer pro Zeile, oder Spalten aus Ihrer Notenliste
set-names-example = Mit einer Liste bekommt jedes Kind auch ein eigenes Arbeitsblatt und einen eigenen Link.
set-pupil-count =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
set-advanced = Erweitert
set-about-par = Das Minimum ist die kleinste Zahl an Zügen, die ein Rätsel löst. Die Rätsel werden danach sortiert.
set-puzzle = Rätsel { $number }
set-word = Wort
set-own-word = Meine Wörter
set-tiles = Steine
set-letters = Buchstaben
set-par = Minimum
set-remove = Rätsel { $number } entfernen
set-add = Rätsel hinzufügen
set-own-words = Ihre Wörter, in beliebiger Schrift
set-own-words-example = Variable, Funktion, Schleife
set-seed = Startwert
set-about-seed = Sind Startwert, Titel und Rätsel gleich, entsteht wieder dieselbe Hausaufgabe.
set-from-zero = Positionen auf Papier ab 0 zählen
set-deal = Erstellen
set-dealing = Wird erstellt…
set-error-seed = Der Startwert muss eine ganze Zahl mit höchstens 19 Ziffern sein.
set-error-too-few =
    { $count ->
        [one] Mit diesem Minimum wurde kein Rätsel gefunden.
       *[other] Mit diesem Minimum gibt es nicht genug Rätsel für { $count } Kinder.
    }
set-offer = Stattdessen erstellen: { $task }
set-task-numbers = { $size } Steine, Minimum { $par }
set-task-word = { $size } Buchstaben, Minimum { $par }
set-task-own = Ihr Wort, Minimum { $par }
set-ready =
    { $count ->
        [one] Eine Hausaufgabe mit { $count } Rätsel
       *[other] Eine Hausaufgabe mit { $count } Rätseln
    }
set-unused = Diese Wörter sind zu kurz für das Minimum, oder kein Kind hat sie bekommen:
set-class-link = Ein Link für die ganze Klasse
set-copy-link = Link kopieren
set-try = Selbst ausprobieren
set-qr-code = QR-Code des Links
set-next-step = Wer ihn öffnet, bekommt eigene Rätsel und erhält mit „Abgeben“ einen Link. Sammeln Sie diese Links mit einem Quiz oder Formular, das nach Name und Link fragt, und öffnen Sie dessen Export unter „Auswerten“.
set-next-step-sent = Wer ihn öffnet, bekommt eigene Rätsel und schickt Ihnen über „Abgeben“ einen Link. Öffnen Sie unter „Auswerten“ den Export Ihres Formulars oder fügen Sie die Links aus Ihren E-Mails ein, jeden nach dem Namen.
set-full-screen = Im Vollbild zeigen
set-no-code = Der Link ist zu lang für einen QR-Code. Mit weniger Wörtern bekommen Sie einen.
set-no-list = Für Arbeitsblätter oder einen Link pro Kind fügen Sie oben eine Klassenliste ein.
set-each-pupil =
    { $count ->
        [one] Für { $count } Kind
       *[other] Für jedes der { $count } Kinder
    }
set-print-worksheets = Arbeitsblätter drucken
set-print-key = Lösungsblatt drucken
set-copy-all = Alle Links kopieren
set-download = CSV herunterladen
set-table = Rätsel
set-puzzles-heading =
    { $count ->
        [one] Rätsel
       *[other] Rätsel
    }
set-link-heading = Link
set-open = Öffnen
set-copy = Kopieren
lost-key = Lösungen zu früheren Arbeitsblättern finden
lost-key-box = Der Link eines Blatts oder seine Rätsel, eines pro Zeile
lost-key-about = Scannen Sie den QR-Code eines Blatts für seinen Link. Tippen Sie ein Rätsel wie { "3 1 2 4" } oder <puzzle>{ "tenalp:planet" }</puzzle>. Für die ganze Klasse tragen Sie oben dieselbe Klassenliste ein; dann genügt der Link eines beliebigen Blatts.
lost-key-find = Lösungen finden
lost-key-print = Diese Lösungen drucken
lost-key-needs-names = Dieser Link gilt für eine ganze Klasse. Tragen Sie oben die Klassenliste in derselben Reihenfolge ein oder geben Sie den Link eines Blatts an.
lost-key-count = Geben Sie einen Link oder 1 bis { $most } Rätsel an.
lost-key-unproved = Die kürzeste Lösung von { $puzzle } ließ sich nicht rechtzeitig beweisen.
columns-check = Spalten prüfen
columns-guessed = Wir haben anhand der Zellen geraten. Ändern Sie, was nicht stimmt.
columns-unsure = Die Zuordnung ist unsicher. Ändern Sie, was nicht stimmt.
columns-first-rows = Die ersten Zeilen
columns-role = Inhalt von Spalte { $number }
columns-ignore = Ignorieren
columns-name = Name
columns-puzzle = Rätsel
columns-answer = Antwort
columns-keep = In Ergebnisse übernehmen
columns-spare-name = Name, falls sonst keiner
columns-spare-answer = Antwort, falls sonst keine
columns-header = Die erste Zeile enthält Überschriften
columns-puzzles = ({ $puzzles } Rätsel)
embed-puzzle = Rätsel zum Einbetten
embed-about = Eine Zahlenreihe, ein Wort oder der Link eines Rätsels oder einer Hausaufgabe. Auf Ihrer Kursseite erscheint ein Rätsel allein, eine Hausaufgabe als Knopf, der sie öffnet.
embed-hints = Tipps erlauben
embed-submit = Code erstellen
embed-result = Fügen Sie dies in Ihre Seite ein
embed-code = Code zum Einbetten
embed-copy = Code kopieren
embed-preview = Vorschau
teacher-programs = Programmiert Ihre Klasse? Beide Rätsel sind auch Aufgaben, jede mit einem Blatt zum Drucken und einer Seite, die das Programm prüft.
teacher-to-check = Mein Programm prüfen
