playground-size = عدد القطع في الصف والحلقة
playground-start = العب حركة على الصف أو اسحب قطعة على الحلقة، وراقب الآخر.
playground-step = ترتيب القطعة التالية
playground-shuffle = خلط
playground-shuffled = تم الخلط.
playground-walked = مشت الفجوة فصارت بين { $one } و{ $other }. على الحلقة، لم تتحرك أي قطعة.
playground-swapped = على الحلقة، تبادلت { $one } و{ $other } مكانيهما. لم تتحرك قطعة أخرى.
playground-carried = مشت الفجوة إلى القطعة { $tile } وحملتها معها. على الصف، كانت الحركات { $moves }.
playground-solved =
    { $count ->
        [one] تم الحل في حركة واحدة. اضغط «خلط» للوحة أخرى.
        [two] تم الحل في حركتين. اضغط «خلط» للوحة أخرى.
        [few] تم الحل في { $count } حركات. اضغط «خلط» للوحة أخرى.
       *[other] تم الحل في { $count } حركة. اضغط «خلط» للوحة أخرى.
    }
