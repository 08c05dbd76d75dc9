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

why-in-order = كانت الحلقة مرتبة، فلا حاجة إلى نقل أي قطعة.
why-walked-past = مرّت الفجوة بالقطعة { $tile }، وعليها أن تعود إليها.
why-left-behind = كانت الفجوة بجانب القطعة { $tile }. ابتعدت عنها، وعليها أن تعود إليها.
why-wrong-way = ذهبت القطعة { $tile } في الاتجاه الخطأ. كان عليها أن تذهب في الاتجاه الآخر وتتجاوز { $last }.
why-too-far = ذهبت القطعة { $tile } أبعد من اللازم. كان عليها أن تتوقف بعد تجاوز { $last }.
why-swapped-back = تبادلت القطعتان { $one } و{ $other } مكانيهما، وعليهما أن تتبادلا من جديد.
why-long-walk = بقيت الفجوة بين { $behind } و{ $ahead }. فصار عدد خطواتها { $count } بدل { $fewest }.
why-more-swaps = هكذا يصير عدد التبديلات بين القطع { $count } بدل { $fewest }.
why-cancel-out = حركتان متماثلتان تلغي إحداهما الأخرى.
why-undone = هذه الحركة والتي بجانبها تلغي إحداهما الأخرى.
why-further = نتج عنها { $row }، ويحتاج حله إلى: { ring-price }. قبلها كان العدد { $before }.
why-no-nearer = نتج عنها { $row }، وما زال حله يحتاج إلى: { ring-price }.
why-split-up = فرّقت بين «{ $letter }» و«{ $other }»، وهما متجاوران في الكلمة.
why-out-of-place = كان «{ $letter }» في مكانه في الموضع { $from }، وهذه الحركة أبعدته.
choice-ring-swap = بدّلت هذه الحركة { $behind } و{ $ahead }.
choice-ring-step = نقلت هذه الحركة الفجوة خطوة واحدة.
trail-yours = أنت: { ring-price }
trail-of-par = الحد الأدنى: { ring-price }
trail-picture = عدد مرات رجوع الفجوة: { $count }.
trail-about = كل خط يبيّن مسار الفجوة بدءًا من النقطة. الخط الأطول مسار أطول.
