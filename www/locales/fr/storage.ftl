storage-silent =
    Ce navigateur ne répond pas pour tes anciennes parties : elles manquent pour l’instant. Recharger
    la page peut les ramener. « Exporter » sauvegarde ce qui est là.
keep-firefox =
    Firefox peut effacer ta progression si cet appareil manque de place. Il te demandera ton accord
    avant de la garder pour de bon.
keep-ask = Garder ma progression
