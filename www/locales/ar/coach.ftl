hint-label = تلميح:
hint-can-you = إلى أين؟
hint-show-me = أرِني
hint-to-go =
    { $count ->
        [one] بقيت حركة واحدة.
        [two] بقيت حركتان.
        [few] بقيت { $count } حركات.
       *[other] بقيت { $count } حركة.
    }
hint-to-go-unproved =
    { $count ->
        [one] بقيت حركة واحدة، في أفضل طريق وُجد.
        [two] بقيت حركتان، في أفضل طريق وُجد.
        [few] بقيت { $count } حركات، في أفضل طريق وُجد.
       *[other] بقيت { $count } حركة، في أفضل طريق وُجد.
    }

hint-which-tile = حرّك القطعة { $tile } أولًا.
hint-which-gap = حرّك الفجوة أولًا.
drag-past-one =
    { $way ->
        [clockwise] اسحب { $tile } مع عقارب الساعة لتتجاوز { $last }.
       *[anticlockwise] اسحب { $tile } عكس عقارب الساعة لتتجاوز { $last }.
    }
drag-past-two =
    { $way ->
        [clockwise] اسحب { $tile } مع عقارب الساعة لتتجاوز { $first } و{ $last }.
       *[anticlockwise] اسحب { $tile } عكس عقارب الساعة لتتجاوز { $first } و{ $last }.
    }
drag-past-many =
    { $way ->
        [clockwise] { $count ->
                [few] اسحب { $tile } مع عقارب الساعة { $count } خطوات، لتتجاوز { $last }.
               *[other] اسحب { $tile } مع عقارب الساعة { $count } خطوة، لتتجاوز { $last }.
            }
       *[anticlockwise] { $count ->
                [few] اسحب { $tile } عكس عقارب الساعة { $count } خطوات، لتتجاوز { $last }.
               *[other] اسحب { $tile } عكس عقارب الساعة { $count } خطوة، لتتجاوز { $last }.
            }
    }
drag-gap =
    { $way ->
        [clockwise] { $count ->
                [few] اسحب الفجوة مع عقارب الساعة { $count } خطوات، لتصبح بين { $behind } و{ $ahead }.
               *[other] اسحب الفجوة مع عقارب الساعة { $count } خطوة، لتصبح بين { $behind } و{ $ahead }.
            }
       *[anticlockwise] { $count ->
                [few] اسحب الفجوة عكس عقارب الساعة { $count } خطوات، لتصبح بين { $behind } و{ $ahead }.
               *[other] اسحب الفجوة عكس عقارب الساعة { $count } خطوة، لتصبح بين { $behind } و{ $ahead }.
            }
    }
tap-walk-home = الحلقة مرتبة. اضغط «إلى البيت».
hint-anticlockwise = من هنا، الأقصر أن ترتب القطع عكس عقارب الساعة.

hint-tap = اضغط «{ reversal }».
hint-turns-into = يحوّل { $before } إلى { $after }.
hint-turns-over = يعكس القطع من { $first } إلى { $last }.

hint-first-letter = تبدأ الكلمة بالحرف { $letter }.
hint-which-letter = حرّك الحرف { $letter } الذي في الموضع { $from }.
hint-which-end = اعكس بعض الحروف، بدءًا من { $letter } في الموضع { $from }.
hint-swap = بدّل { $letter } في الموضع { $from } مع { $other } في الموضع { $to }.
hint-insert-after = خذ { $letter } من الموضع { $from }، وأدرجه بعد { $other } الذي في الموضع { $to }.
hint-insert-before = خذ { $letter } من الموضع { $from }، وأدرجه قبل { $other } الذي في الموضع { $to }.
hint-reverse = اعكس الحروف من الموضع { $from } إلى الموضع { $to }.
hint-spells = هكذا تكتمل الكلمة.
hint-places =
    { $count ->
        [one] هكذا يصل حرف آخر إلى مكانه.
        [two] هكذا يصل حرفان آخران إلى مكانهما.
        [few] هكذا تصل { $count } أحرف أخرى إلى مكانها.
        [many] هكذا يصل { $count } حرفًا آخر إلى مكانه.
       *[other] هكذا يصل { $count } حرف آخر إلى مكانه.
    }
hint-joins = هكذا تجتمع حروف متجاورة في الكلمة.
hint-prepares = هذا يمهّد للحركة التالية.
solution-next = التالي: { reversal }.
