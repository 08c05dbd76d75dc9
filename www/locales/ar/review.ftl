reviewing = جارٍ إعداد المراجعة…
review-perfect = كل حركاتك كانت من أفضل الحركات.
review-nothing-proved = لم يثبت أن أي حركة كانت زائدة. لم يكفِ الوقت لفحص بعضها.
review-cost =
    { $count ->
        [one] اختيار واحد كلّفك { extra-moves }.
        [two] اختياران كلّفاك { extra-moves }.
        [few] { $count } اختيارات كلّفتك { extra-moves }.
        [many] { $count } اختيارًا كلّفتك { extra-moves }.
       *[other] { $count } اختيار كلّفتك { extra-moves }.
    }
review-cost-most = هذه الاختيارات كلّفتك أكثر من غيرها.
review-play-on = التجربة من هنا
review-is-help = التجربة مجددًا تبدأ محاولة جديدة، وتُحسب «بمساعدة».
review-every-move = عرض كل الحركات
review-extra =
    { $bound ->
        [least] كلّف هذا { extra-moves } على الأقل.
       *[exact] كلّف هذا { extra-moves }.
    }
extra-moves =
    { $cost ->
        [one] حركة زائدة
        [two] حركتين زائدتين
        [few] { $cost } حركات زائدة
       *[other] { $cost } حركة زائدة
    }

choice-cost-of-move =
    { $bound ->
        [least] الحركة { $number } كلّفت { extra-moves } على الأقل.
       *[exact] الحركة { $number } كلّفت { extra-moves }.
    }
choice-cost-of-moves =
    { $bound ->
        [least] الحركات من { $first } إلى { $last } كلّفت { extra-moves } على الأقل.
       *[exact] الحركات من { $first } إلى { $last } كلّفت { extra-moves }.
    }
choice-ring = الحلقة، مع عقارب الساعة: { $tiles }
choice-done = ما فعلته
choice-better = الأفضل
choice-carried =
    { $count ->
        [one] نقلت القطعة { $tile } مسافة خطوة واحدة.
        [two] نقلت القطعة { $tile } مسافة خطوتين.
        [few] نقلت القطعة { $tile } مسافة { $count } خطوات.
       *[other] نقلت القطعة { $tile } مسافة { $count } خطوة.
    }
choice-walked = نقلت الفجوة.
choice-walked-home = أعدت الفجوة إلى البيت.
choice-reversed = لعبت «{ reversal }».
choice-swapped = بدّلت الموضعين { $from } و{ $to }.
choice-inserted = نقلت الحرف من الموضع { $from } إلى الموضع { $to }.
choice-reversed-letters = عكست الحروف من الموضع { $from } إلى الموضع { $to }.

why-shorter-home = كان هناك طريق أقصر إلى البيت.
why-in-order = كانت الحلقة مرتبة، فلا حاجة إلى نقل أي قطعة.
why-detour = سلكت الفجوة طريقًا طويلًا لتصل. السحب يأخذها في أقصر طريق.
why-gap-first = أخذ الفجوة في الطريق الطويل هنا يوفّر طريقًا أطول لاحقًا.
why-other-place = القطعة { $tile } هي الصحيحة، لكن كان لها مكان أفضل.
why-at-gap = كانت القطعة { $tile } بجانب الفجوة، فكان نقلها حينها أقل تكلفة.
why-other-tile = نقل القطعة { $tile } أولًا يقلّل العمل بعدها.
