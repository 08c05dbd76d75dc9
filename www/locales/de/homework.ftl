homework = Hausaufgabe
homework-line = Alle Hausaufgaben auf diesem Gerät
homework-progress = { $solved } von { $count } gelöst
homework-begun-at = Begonnen: { $time }
homework-is-gone = Diese Hausaufgabe ist in diesem Browser nicht mehr gespeichert. Öffne ihren Link noch mal.
homework-own-tab = Hausaufgabe öffnen
homework-own-tab-why = Sie öffnet sich in einem neuen Tab, wo deine Arbeit gespeichert wird.
homework-is-hand-in = Mit diesem Link gibst du eine Hausaufgabe ab: { $solved } von { $count } gelöst. Gib ihn deiner Lehrkraft. Sie wertet ihn auf der Seite für Lehrkräfte aus.
import-homework =
    { $count ->
        [one] { $count } Hausaufgabe hinzugefügt.
       *[other] { $count } Hausaufgaben hinzugefügt.
    }
homework-place-of = Rätsel { $number } von { $count }
homework-puzzles = Rätsel dieser Hausaufgabe
homework-place =
    { $solved ->
        [yes] Rätsel { $number }, gelöst
       *[no] Rätsel { $number }
    }
homework-next = Weiter zu Rätsel { $number }
homework-pupil = Person { $number }
homework-listed-pupil = Nummer { $number } in der Klasse
homework-begun = Diese Hausaufgabe wurde hier schon begonnen.
homework-not-you = Nicht deine?
homework-change-pupil = Person wechseln
homework-pupils = Wer ist dran?
homework-carry-on = Weiter als Person { $number }
homework-new-pupil = Als neue Person beginnen
homework-new-pupil-about = Eine neue Person bekommt eigene Rätsel. Nichts geht verloren: Hier kannst du zurückwechseln.
hand-in = Abgeben
hand-in-solved = Du hast { $solved } von { $count } gelöst.
hand-in-unfinished = Du kannst jetzt abgeben oder erst weitermachen.
hand-in-send = An meine Lehrkraft senden
hand-in-opens-form = Das öffnet das Formular deiner Lehrkraft mit deinem Link darin. Füll den Rest aus und schick es ab. Das Formular liegt bei:
hand-in-opens-mail = Das öffnet eine E-Mail mit deinem Link darin. Schreib deinen Namen dazu und schick sie ab. Sie geht an:
transfer = Auf einem anderen Gerät weitermachen
transfer-how = Öffne diesen Link auf dem anderen Gerät oder scanne damit den Code. Du bekommst dieselben Rätsel, und was du gelöst hast, bleibt gelöst.
transfer-link = Dein Link für das andere Gerät
transfer-copied = Kopiert. Schick ihn dir selbst und öffne ihn auf dem anderen Gerät.
transfer-qr-code = QR-Code deines Links
hand-in-copy = Link kopieren
hand-in-link = Dein Link zum Abgeben
hand-in-copied = Kopiert. Füge ihn dort ein, wo deine Lehrkraft ihn haben möchte.
hand-in-how = Deine Lehrkraft sieht erst etwas, wenn du ihr diesen Link gibst. Spielst du weiter, gib ihr einen neuen.
hand-in-tries = Deine besten Versuche
hand-in-won =
    { $help ->
        [yes]
            { $count ->
                [one] In { $count } Zug gelöst, mit Hilfe.
               *[other] In { $count } Zügen gelöst, mit Hilfe.
            }
       *[no]
            { $count ->
                [one] In { $count } Zug gelöst.
               *[other] In { $count } Zügen gelöst.
            }
    } Minimum: { $par }.
hand-in-not-won =
    { $help ->
        [yes]
            { $count ->
                [0] Nicht begonnen, aber du hattest schon Hilfe.
                [one] Nach { $count } Zug nicht gelöst, mit Hilfe.
               *[other] Nach { $count } Zügen nicht gelöst, mit Hilfe.
            }
       *[no]
            { $count ->
                [0] Nicht begonnen.
                [one] Nach { $count } Zug nicht gelöst.
               *[other] Nach { $count } Zügen nicht gelöst.
            }
    }
