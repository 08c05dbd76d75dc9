storage-silent = Der Browser gibt deine früheren Spiele gerade nicht heraus, darum fehlen sie. Neu laden kann sie zurückholen. „Exportieren“ sichert, was da ist.
keep-firefox = Firefox kann deinen Spielstand löschen, wenn der Speicher knapp wird. Bevor er ihn dauerhaft behält, fragt er dich.
keep-ask = Spielstand behalten
