### Every file of this language keeps to these terms.
###
### tile: قطعة
### row: صف
### ring: حلقة
### gap: فجوة
### par: الحد الأدنى
### move: حركة
### star: نجمة
### level: مستوى
### daily: لغز اليوم
### hint: تلميح
### review: مراجعة
### homework: واجب
### hand in: تسليم
### clockwise: مع عقارب الساعة
### Walk home: إلى البيت
### Reverse left end: عكس اليسار
### Reverse center: عكس الوسط
### Reverse right end: عكس اليمين
### Swap: تبديل
### Insert: إدراج
### Reverse: عكس
### Undo: تراجع
### Redo: إعادة
### Restart: البداية
### addressing a child: أنتَ
### addressing a teacher: أنتَ
###
### This is Modern Standard Arabic. Buttons are verbal nouns, which have no gender, and a sentence
### uses the masculine singular only where it must address the reader.

game-name = Reverse Puzzle
page-title = { $title } · Reverse Puzzle
title-daily =
    { $kind ->
        [word] كلمة اليوم { $day }
       *[numbers] أرقام اليوم { $day }
    }
title-level =
    { $kind ->
        [word] مستوى الكلمات { $level }
       *[numbers] المستوى { $level }
    }
tiles-count =
    { $size ->
        [few] { $size } قطع
       *[other] { $size } قطعة
    }
letters =
    { $size ->
        [one] حرف واحد
        [two] حرفان
        [few] { $size } أحرف
        [many] { $size } حرفًا
       *[other] { $size } حرف
    }
subtitle-daily =
    { $hard ->
        [yes] { $date } · صعب
       *[no] { $date }
    }
subtitle-warm-up = لغز سريع { $number } من 3
free-play = لعب حر
menu = القائمة
help = مساعدة
welcome = في القائمة لغز كلمات أيضًا.
task-ring = اسحب القطع لترتيبها مع عقارب الساعة. يمكن أن يبقى 1 في مكانه.
task-row = رتّب القطع من 1 إلى { $size }، بدءًا من اليسار.
task-word = اسحب حرفًا فوق آخر للتبديل، أو بين حرفين للإدراج. اسحب تحت الحروف للعكس.
task-hidden-word = تظهر علامة صح على كل حرف في مكانه.
warm-up = أول مرة؟ جرّب ثلاثة ألغاز سريعة
friend-took =
    { $count ->
        [one] حلّه صديقك في حركة واحدة.
        [two] حلّه صديقك في حركتين.
        [few] حلّه صديقك في { $count } حركات.
       *[other] حلّه صديقك في { $count } حركة.
    }
too-early = لم يأتِ يوم هذا اللغز، فهو الآن لعب حر.
last-game-kept = جولتك السابقة محفوظة في «المزيد».
score-moves = الحركات: <b>{ $count }</b>
par = الحد الأدنى { $par }
best-found = أفضل ما وُجد { $length }، ولا أقل من { $lowerBound }
friend-count = صديقك { $count }
tag-helped = بمساعدة
tag-no-help = بلا مساعدة
search-stop = إيقاف البحث
search-longer = بحث أطول
search-progress = ما مضى من وقت البحث
searching = جارٍ البحث…
tiles = القطع
moves = الحركات
reversal =
    { $name ->
        [A] عكس اليسار
        [S] عكس الوسط
       *[D] عكس اليمين
    }
reversal-brief =
    { $name ->
        [A] اليسار
        [S] الوسط
       *[D] اليمين
    }
number-tile = { $tile }، الموضع { $position }، { reversal }
row-read = الصف: { $row }
ring = الحلقة
gap = فجوة
ring-aim = من 1 إلى { $size }
walk-home = إلى البيت
ring-price =
    { $count ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
       *[other] { $count } حركة
    }
ring-price-shown =
    { $count ->
        [few] <b>+{ $count }</b> حركات
       *[other] <b>+{ $count }</b> حركة
    }
ring-read = الحلقة، مع عقارب الساعة: { $tiles }. الفجوة بين { $behind } و{ $ahead }.
ring-in-order = الحلقة مرتبة. إلى البيت: { ring-price }.
ring-wrong-way = اتجاه القطع معكوس. رتّبها مع عقارب الساعة.
ring-closed = الحلقة مغلقة.
no-ring = ليس لهذا اللغز حلقة.
picked-tile = أمسكت القطعة { $tile }.
picked-gap = أمسكت الفجوة.
prompt-place = الآن اضغط مكانها الجديد.
put-back = عادت إلى مكانها.
at-its-place = في مكانها الأول.
preview-tile = ستصبح القطعة { $tile } بين { $behind } و{ $ahead }.
preview-gap = ستصبح الفجوة بين { $behind } و{ $ahead }.
preview-price =
    { $price ->
        [one] التكلفة حركة واحدة.
        [two] التكلفة حركتان.
        [few] التكلفة { $price } حركات.
       *[other] التكلفة { $price } حركة.
    }
preview-price-parts =
    { $approach ->
        [one] حركة واحدة لتصل الفجوة، و{ $carry } لتحمل القطعة.
        [two] حركتان لتصل الفجوة، و{ $carry } لتحمل القطعة.
        [few] { $approach } حركات لتصل الفجوة، و{ $carry } لتحمل القطعة.
       *[other] { $approach } حركة لتصل الفجوة، و{ $carry } لتحمل القطعة.
    }
goal = كوّن كلمة <word>{ $word }</word>
goal-spoken = كوّن كلمة { $word }.
goal-hidden = اكتشف الكلمة المخفية
goal-hidden-in = اكتشف الكلمة المخفية باللغة { $language }
goal-first-letter = تبدأ الكلمة بالحرف <word>{ $letter }</word>
letter-tile =
    { $placed ->
        [yes] { $tile }، الموضع { $position }، في مكانه
       *[no] { $tile }، الموضع { $position }
    }
in-place = في مكانها: { $places }.
none-in-place = لا حرف في مكانه.
word-move-kinds = نوع الحركة
word-move-kind =
    { $kind ->
        [swap] تبديل
        [insert] إدراج
       *[reverse] عكس
    }
word-move = { word-move-kind } { $from } { $to }
picked-letter = اخترت { $letter }.
prompt-first-letter =
    { $kind ->
        [swap] تبديل: اختر الحرف الأول.
        [insert] إدراج: اختر الحرف الذي ستنقله.
       *[reverse] عكس: اختر أحد طرفي الجزء.
    }
prompt-second-letter =
    { $kind ->
        [swap] الآن اختر الحرف الآخر.
        [insert] الآن اختر مكانه الجديد.
       *[reverse] الآن اختر الطرف الآخر.
    }
announcement = { $what }: { $board }
did-carry =
    { $count ->
        [one] انتقلت القطعة { $tile } في حركة واحدة
        [two] انتقلت القطعة { $tile } في حركتين
        [few] انتقلت القطعة { $tile } في { $count } حركات
       *[other] انتقلت القطعة { $tile } في { $count } حركة
    }
did-walk =
    { $count ->
        [one] انتقلت الفجوة في حركة واحدة
        [two] انتقلت الفجوة في حركتين
        [few] انتقلت الفجوة في { $count } حركات
       *[other] انتقلت الفجوة في { $count } حركة
    }
did-moves = { ring-price }
did-nothing = لا تغيير
did-undo = تم التراجع
did-restart = عدت إلى البداية
did-catch-up = تم تحديث الجولة
restart-undo = زر «تراجع» يعيد جولتك.
undo = تراجع
redo = إعادة
restart = البداية
hint = تلميح
more = المزيد
dismiss = إخفاء
read-row = قراءة الصف
type-a-move = اكتب حركة
type-example =
    { $kind ->
        [word] اكتب حركة: تبديل 1 2
       *[numbers] اكتب: 3 بعد 2، أو a, s, d
    }
typed-undo = تراجع
typed-redo = إعادة
typed-restart = البداية
typed-hint = تلميح
typed-solution = الحل
typed-reveal = كشف
typed-read = قراءة
typed-ring = الحلقة
typed-random = عشوائي
typed-share = مشاركة
typed-menu = القائمة
typed-new = جديد
typed-help = مساعدة
typed-gap = فجوة
typed-home = البيت
typed-after = بعد
typed-before = قبل
typed-clockwise = للأمام
typed-anticlockwise = للخلف
getting-puzzle = جارٍ تحميل اللغز…
earlier-day = هذا لغز يوم سابق.
todays-puzzle =
    { $kind ->
        [word] كلمة اليوم
       *[numbers] أرقام اليوم
    }
part-missing = تعذّر تحميل هذا الجزء. جولتك محفوظة.
reload = إعادة التحميل
task-ring-anticlockwise = من هنا، رتّب القطع عكس عقارب الساعة.
tip-gap = تمشي الفجوة إلى كل قطعة تسحبها، فالقريبة أقل تكلفة.
tip-track = الخط الأخضر يصل القطع المرتبة. يمكن أن تبقى.
tip-par = الحد الأدنى هو أقل عدد من الحركات يحل اللغز.
home = البيت
preview-wins = هذا يحل اللغز.
clue = الوصف
clue-spoken = الوصف: { $clue }.
subtitle-try = المحاولة { $number } من 3
subtitle-extra-try = محاولة إضافية
title-climb = التسلق، اللوح { $board }
lives = الأرواح: { $lives }
tip-again = يمكن تحريك أي قطعة، حتى 1. القطع القريبة من الفجوة أقل كلفة.
tip-climb = رتّب القطع مع عقارب الساعة بالحد الأدنى.
climb-rule = تجاوز الحد الأدنى أو التراجع أو البداية يكلّف حياة.
climb-row = هذه اللوحة بلا حلقة. رتّبها بالأزرار الثلاثة.
long-way-home = الطريق القصير يترك الصف معكوسًا.
