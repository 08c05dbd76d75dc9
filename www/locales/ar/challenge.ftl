challenge-page-title = قطعتان في غير مكانهما · Reverse Puzzle
challenge-title = قطعتان في غير مكانهما
challenge-task = حاول أن ترتب الصف من 1 إلى 6، بدءًا من اليسار.
challenge-tiles = القطع
challenge-left = عكس اليسار
challenge-center = عكس الوسط
challenge-right = عكس اليمين
challenge-restart = البداية
challenge-sorted = الصف مرتّب! عدد الحركات: { $moves }.
challenge-status =
    { $moves ->
        [0] الصف: { $row }.
        [one] الصف بعد حركة واحدة: { $row }.
        [two] الصف بعد حركتين: { $row }.
        [few] الصف بعد { $moves } حركات: { $row }.
       *[other] الصف بعد { $moves } حركة: { $row }.
    }
