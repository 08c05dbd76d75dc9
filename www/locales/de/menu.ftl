back = Zurück
close = Schließen
working = Einen Moment
reading-history = Dein Verlauf wird geladen…
show-more = Mehr zeigen
for-good = Endgültig
for-good-name = { $name }, endgültig
not-stored = Erledigt, aber nicht gespeichert. Es kann also wieder auftauchen.
kind =
    { $kind ->
        [word] Wort
       *[numbers] Zahlen
    }
words = Wörter
today = Heute
wrong-clock = Das Datum dieses Geräts liegt vor dem ersten Tagesrätsel. Prüfe seine Uhr.
course =
    { $kind ->
        [word] Lerne die Wortzüge
       *[numbers] Lerne den Trick
    }
course-done = Bleib in Übung
levels = Level
levels-line = Zahlen und Wörter, nach Kapiteln
free-play-line = Jede Größe oder dein eigenes Rätsel
history = Verlauf
history-line = Alle deine Spiele
statistics = Statistik
statistics-line = Dein Fortschritt und Sicherungen
for-teachers = Für Lehrkräfte
for-teachers-line = Hausaufgaben, Arbeitsblätter, Auswertung
why-link = Warum es klappt
accessibility-link = Barrierefreiheit
licences = Lizenzen
daily-puzzles = Tagesrätsel
daily-play = Min. { $par } · Spielen
daily-continue = Min. { $par } · Weiter
daily-solved =
    { $help ->
        [yes] Gelöst in { $moves }, Minimum { $par }, mit Hilfe
       *[no] Gelöst in { $moves }, Minimum { $par }
    }
day-result = { kind }: { $result }.
day-unfinished = { kind }: noch offen.
day-not-played = Nicht gespielt.
streak = Serie
streak-keep = Löse jeden Tag eines der beiden Rätsel, damit deine Serie hält.
streak-start = Löse eines der Rätsel von heute und starte eine Serie.
calendar = Kalender
calendar-week =
    { $count ->
        [one] Kalender: diese Woche an { $count } Tag ein Tagesrätsel gelöst
       *[other] Kalender: diese Woche an { $count } Tagen ein Tagesrätsel gelöst
    }
calendar-days = Tage
calendar-day = Tag { $day }: { $date }
calendar-key = Der erste Punkt steht für die Zahlen, der zweite für das Wort. Ein goldener Tag zählt zur Serie, ein gestrichelter wurde nachgeholt.
earlier-month = Voriger Monat
later-month = Nächster Monat
level-name = { $title }, Minimum { $par }
stars-of = { $won } von { $total } Sternen
free-kind = Rätsel
free-letters = Buchstaben
free-hide = Wort geheim halten
free-difficulty = Schwierigkeit
free-easy = Leicht
free-medium = Mittel
free-hard = Schwer
free-random = Zufall
free-deal = Mischen
free-own = Eigene Reihe oder eigenes Wort
free-own-examples = Etwa { "3 1 2 4" }, planet, tenalp:planet oder ein Link.
free-play-it = Spielen
history-filter = Welche Spiele?
history-all = Alle
history-unfinished = Offen
history-won = Gelöst
history-empty = Solche Spiele gibt es noch nicht.
history-export = Als CSV exportieren
past-standing-won =
    { $count ->
        [one] In { $count } Zug gelöst
       *[other] In { $count } Zügen gelöst
    }
past-standing-unfinished =
    { $count ->
        [one] Nach { $count } Zug noch offen
       *[other] Nach { $count } Zügen noch offen
    }
past-standing-left =
    { $count ->
        [one] Nach { $count } Zug verlassen
       *[other] Nach { $count } Zügen verlassen
    }
duration = { NUMBER($seconds, minimumFractionDigits: 1) } s
duration-minutes = { $minutes } min { NUMBER($seconds, minimumFractionDigits: 1) } s
past-par = Minimum { $par }
past-helped = mit Hilfe
past-help-off = Hilfe aus
past-first-try = auf Anhieb
past-undone = { $count } zurückgenommen
past-result-only = nur Ergebnis
discard = Löschen
discard-name = Löschen: { $title }
discard-again = Drücke noch mal, um dieses Spiel endgültig zu löschen.
discarded = Gelöscht.
stats-wins = Siege
stats-best-streak = Beste Serie
stats-stars = Sterne
stats-show = Zeigen
stats-all = Alle Spiele
stats-daily =
    { $kind ->
        [word] Wort des Tages
       *[numbers] Zahlen des Tages
    }
stats-bands = Siege nach Zügen über dem Minimum
stats-on-par = Minimum
stats-band = { $least } bis { $most } mehr
stats-last-band = ab { $least } mehr
stats-helped = Mit Hilfe
stats-unproved = Minimum unbewiesen
stats-daily-once = Ein Tagesrätsel zählt einmal, mit dem besten der ersten drei Versuche.
backup = Sicherung
backup-about = Dein Spielstand liegt nur in diesem Browser. Importierst du eine Sicherung, kommt sie dazu. Nichts geht verloren.
backup-safari = Safari kann ihn nach einer Woche ohne Besuch löschen, außer das Spiel liegt auf deinem Home-Bildschirm. Auf iPhone und iPad ist diese App anfangs leer. Exportiere also erst hier und importiere dann dort.
import = Importieren
importing = Import läuft…
import-won =
    { $count ->
        [one] { $count } gelöstes Spiel hinzugefügt.
       *[other] { $count } gelöste Spiele hinzugefügt.
    }
import-unfinished =
    { $count ->
        [one] { $count } offenes Spiel hinzugefügt.
       *[other] { $count } offene Spiele hinzugefügt.
    }
import-nothing-new = Du hast schon alles aus dieser Sicherung.
import-details = Die Sicherung enthielt kein neues Spiel. Bei einigen wurden die Angaben aktualisiert.
import-not-stored = Der Speicher ist gesperrt oder voll, darum wurde nicht die ganze Sicherung gespeichert. Ihre Spiele bleiben hier, bis du den Tab schließt. Behalte die Datei.
import-refused = Es wurde nichts geändert.
share-what = Was willst du teilen?
share-result = Ergebnis
share-puzzle = Rätsel
share-replay = Replay
share-about-result = Dein Ergebnis, mit einer Reihe Kästchen für jeden Versuch, der zählt. Es verrät nichts.
share-about-puzzle = Das Rätsel, wie es am Anfang war.
share-about-replay = Die Züge zum Ansehen oder Abgeben. Der Link sagt, ob Hilfe dabei war.
share-text = Text zum Teilen
share-no-help = Hilfe ausschalten, für eine Klasse
share-failed = Das hat nicht geklappt. Der Text ist markiert, du kannst ihn kopieren.
copy = Kopieren
send = Senden
settings = Einstellungen
setting-language = Sprache
setting-language-browser = Automatisch
setting-language-notice = Die Übersetzungen sind maschinell erstellt. Niemand mit dieser Muttersprache hat sie geprüft.
setting-language-missing = Diese Sprache ließ sich nicht laden. Prüfe die Verbindung, lade neu und versuche es noch mal.
setting-language-unsaved = Dieser Browser speichert dein Spiel nicht. Wechselst du die Sprache, beginnt es von vorn.
listed-words = Die Wörter sind auf { $language }.
setting-colours = Farben
theme-system = System
theme-light = Hell
theme-dark = Dunkel
keys = Tasten
setting-shortcuts = Kürzel mit einer Taste
setting-shortcuts-line = Etwa A, S und D für die drei Züge
setting-box = Eingabefeld immer zeigen
setting-box-line = Für eingegebene Züge und „Reihe lesen“
how-to-play = So geht’s
help-this-puzzle = Dieses Rätsel
help-ring = Schiebe die Steine im Ring, bis sie ab der 1 wie auf der Uhr liegen. Tippe dann auf „Nach Hause“. Du kannst auch erst auf einen Stein und dann auf seinen neuen Platz tippen.
help-gap = Die Lücke macht die Arbeit: Sie läuft zu dem Stein, den du schiebst, und trägt ihn weiter. Jeder Schritt und jeder Tausch ist ein Zug. Steine nahe der Lücke kosten also am wenigsten.
help-row = Die Reihe darunter ist dasselbe Rätsel, von der Lücke aus gelesen. Jeder Zug dreht einen Teil davon um, und diese Züge kannst du auch selbst spielen. <a>Warum das klappt.</a>
help-words = Schiebe einen Buchstaben zum Tauschen auf einen anderen, zum Einfügen zwischen zwei. Wische über die Zahlen, um die Buchstaben umzudrehen. Zum Abbrechen lass abseits der Reihe los. Du kannst auch erst einen Zug und dann zwei Buchstaben wählen.
help-scoring = Wertung
help-par = Das Minimum ist die kleinste mögliche Zahl an Zügen, und es ist bewiesen. Sonst steht dort „Bester Fund“.
help-stars = Drei Sterne gibt es für das Minimum ohne Hilfe, zwei bis zum Anderthalbfachen und einen für jeden Sieg. Ein Level merkt sich dein bestes Ergebnis.
help-undo = „Zurück“ zieht den Zug wieder ab. „Auf Anhieb“ heißt, dass du nichts zurückgenommen hast.
help-helped = Als Hilfe gilt ein Tipp, eine gezeigte Lösung, ein aufgedecktes Wort, ein Rückblick oder ein Replay, das das Rätsel löst. Danach steht bei deinen Ergebnissen für dieses Rätsel „mit Hilfe“. Ein neuer Versuch kann trotzdem drei Sterne bringen.
help-daily = Beim Tagesrätsel zählt der beste deiner ersten drei Versuche. Deine Serie hält, wenn du eines der beiden an seinem Tag öffnest und es löst, auch mit Hilfe.
help-keys = Im Ring nimmt <kbd>Enter</kbd> einen Stein auf, die Pfeiltasten bewegen ihn und <kbd>Enter</kbd> legt ihn ab. <kbd>A</kbd> <kbd>S</kbd> <kbd>D</kbd> spielen die drei Züge der Reihe. <kbd>U</kbd> macht rückgängig, <kbd>H</kbd> gibt einen Tipp und <kbd>T</kbd> öffnet ein Feld für Züge wie <kbd>3 hinter 2</kbd>. <a>Alle Tasten und Befehle.</a>

days-in-a-row =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
next-daily-in = Weiter in { $hours } Std. { $minutes } Min.
daily-par-on-try = Minimum { $par } im Versuch { $number }
daily-late = { $result }, nachgeholt
day-message = Reverse Puzzle, Tag { $day }
share-today = Heute teilen
share-day = Diesen Tag teilen
climb = Aufstieg
climb-line = Mit dem Minimum geht es hinauf.
climb-go-on = Setze deinen Aufstieg fort.
stats-dailies = Tagesrätsel
stats-best-climb = Bester Aufstieg
stats-by-try = Tagesrätsel nach dem Versuch mit dem Minimum
stats-no-par = Kein Minimum
sound-line = Jeder Stein hat einen Ton. Ein Handy vibriert auch, wenn es kann.
help-squares = Nach dem Sieg bekommt jede Wahl ein Kästchen. Grün hat nichts verschenkt, Gelb hat Züge verschenkt, Grau wurde zurückgenommen. Das zählt nicht als Hilfe.
help-climb = Beim Aufstieg bringt dich das Minimum ein Brett höher. Ein Versuch über dem Minimum, mit Zurücknehmen oder mit Neustart kostet eines von drei Leben.
