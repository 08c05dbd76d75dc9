revealed = الكلمة هي { $word }.
show-solution = عرض الحل
reveal-word = كشف الكلمة
review = مراجعة
read-ring = قراءة الحلقة
share = مشاركة
random =
    { $kind ->
        [word] كلمة عشوائية
       *[numbers] لوحة عشوائية
    }
previous-game = الجولة السابقة
playback = أزرار التشغيل
play = تشغيل
pause = إيقاف
step = خطوة
take-over = الإكمال بنفسي
try-it-yourself = التجربة بنفسي
error-not-a-gesture = اكتب قطعة ومكانها، مثل «3 بعد 2» أو «فجوة قبل 5». اكتب «البيت» لتعود الفجوة إلى البيت.
error-no-such-tile = القطع من 1 إلى { $size }.
refusal-replay = هذا تسجيل. اختر «التجربة بنفسي» لتلعب.
refusal-won = اللغز محلول. ابدأ محاولة جديدة.
refusal-not-won = المراجعة بعد الفوز فقط.
refusal-help-off = لا مساعدة في هذا اللغز.
refusal-nothing-hidden = لا توجد كلمة مخفية.
refusal-not-in-order = رتّب الحلقة أولًا مع عقارب الساعة.
refusal-nothing-to-undo = لا حركة للتراجع عنها.
refusal-nothing-to-redo = لا حركة لإعادتها.
refusal-at-start = أنت في البداية.
replay-solves =
    { $help ->
        [yes] تم الحل بمساعدة: { ring-price }.
        [no] تم الحل بلا مساعدة: { ring-price }.
       *[unknown] تم الحل: { ring-price }.
    }
replay-stops =
    { $count ->
        [one] لم يُحلّ بعد حركة واحدة.
        [two] لم يُحلّ بعد حركتين.
        [few] لم يُحلّ بعد { $count } حركات.
       *[other] لم يُحلّ بعد { $count } حركة.
    }
replay-task = اضغط «تشغيل» أو «خطوة» لتشاهد.
replay-ended = انتهى التسجيل.
win-solved =
    { $count ->
        [one] حللته في حركة واحدة.
        [two] حللته في حركتين.
        [few] حللته في { $count } حركات.
       *[other] حللته في { $count } حركة.
    }
win-on-par =
    { $help ->
        [yes] حققت الحد الأدنى، بمساعدة.
       *[no] حققت الحد الأدنى.
    }
win-over-par =
    { $help ->
        [yes] الحد الأدنى { $par }، وزدت عليه { $over }، بمساعدة.
       *[no] الحد الأدنى { $par }، وزدت عليه { $over }.
    }
win-helped = تم الحل بمساعدة.
win-unproved = النجوم تحتاج إلى حد أدنى مؤكد، ولم يتأكد هنا. أفضل ما وُجد { $length }.
win-no-par = النجوم تحتاج إلى حد أدنى مؤكد، ولم ينتهِ حسابه بعد.
win-beat-friend = غلبت صديقك بفارق { $count }.
win-tied-friend = تعادلت مع صديقك.
win-lost-to-friend = صديقك سبقك بفارق { $count }. هل تريد جولة أخرى؟
win-stars-spoken =
    { $stars ->
        [one] نجمة واحدة.
        [two] نجمتان.
        [few] { $stars } نجوم.
       *[other] { $stars } نجمة.
    }
stars-of-three = { $stars } من 3 نجوم
play-again = اللعب مجددًا
next-level = المستوى التالي
another-puzzle = لغز آخر
back-to-your-puzzle = العودة إلى لغزك
copy-replay = نسخ رابط التسجيل
copied = تم النسخ. الصقه حيث تريد.
challenge = تحدّي صديق
challenge-result =
    { $help ->
        [yes] لعبة Reverse Puzzle، { $title }: { ring-price }، بمساعدة.
       *[no] لعبة Reverse Puzzle، { $title }: { ring-price }.
    }
challenge-par = الحد الأدنى { $par }.
share-too-long = حركات هذه الجولة أكثر من أن يسعها رابط.
could-not-open = تعذّر فتح اللغز. { $reason }
could-not-open-first = تعذّر فتح اللغز. { $reason } إليك لغزًا آخر.
export = تصدير
error-history-missing = تعذّر تحميل سجلّك. تحقق من الاتصال وحاول مجددًا.
storage-unsaved = التخزين في المتصفح ممنوع أو ممتلئ، فقد يضيع تقدمك عند إغلاق الصفحة.
storage-damaged = تلفت بعض البيانات فوُضعت جانبًا، والباقي محفوظ.
storage-newer = بعض البيانات من إصدار أحدث، وبقيت كما هي. حدّث اللعبة لتستخدمها.
embed-unsaved = حركاتك لا تُحفظ هنا.
keep-app = يحفظ التطبيق تقدمك بعيدًا عن Safari. لنقله، صدّره هناك واستورده هنا.
keep-safari = قد يمسح Safari تقدمك بعد غياب أسبوع. احفظه بنسخة احتياطية أو بإضافة اللعبة إلى الشاشة الرئيسية.
keep-how = كيف؟
update-ready = إصدار جديد جاهز.
update = تحديث
update-risky = إصدار جديد جاهز، لكن التخزين ممنوع أو ممتلئ، فقد يضيع تقدمك عند التحديث. صدّره أولًا.
update-anyway = تحديث رغم ذلك

title-replay = تسجيل: { $title }
score-replay = الحركة <b>{ $count }</b> من { $total }

offer-ring-text = صعب؟ على الحلقة تسحب كل قطعة إلى مكانها.
offer-text = صعب؟ هناك طريق آخر.
offer-ring = فتح الحلقة
offer-hint = أريد تلميحًا
offer-easier = لغز أسهل

your-tries = محاولاتك
try-again = حاول مجددًا
try-number = المحاولة { $number }
try-name =
    { $help ->
        [yes] { try-number }: { ring-price }، بمساعدة.
       *[no] { try-number }: { ring-price }.
    }
square =
    { $colour ->
        [grey] تراجعت عن الاختيار { $number } ({ $name }).
        [yellow] { waste-of-one }
       *[green] الاختيار { $number } ({ $name }) لم يهدر شيئًا.
    }
square-tile = سحب { $tile }
square-gap = سحب الفجوة
waste-of-one = هدر الاختيار { $number } ({ $name }): { ring-price }.
waste-of-worst = أكبر هدر في الاختيار { $number } ({ $name }): { ring-price }.
result-stays = تبقى نتيجتك: { ring-price }.
result-is-final = هذه المحاولة لا تُحسب، وتبقى نتيجتك: { ring-price }.
send-back = ردّ التحدي
show-me-why = أرني السبب
on-to =
    { $kind ->
        [word] إلى الكلمة
       *[numbers] إلى الأرقام
    }
see-day = عرض نتيجة اليوم
step-back = خطوة إلى الوراء
sound = الصوت
climb-next = اللوح التالي
climb-life-lost = خسرت روحًا. { lives }.
climb-lives-left = { lives }.
climb-boards = عدد الألواح: { $count }
climb-over = نفدت الأرواح. { climb-boards }.
climb-best = أفضل نتيجة لك: { $best }.
climb-share = مشاركة التسلق
climb-new = تسلق جديد
climb-again = إعادة التسلق نفسه
climb-message = لعبة Reverse Puzzle، التسلق. { climb-boards }. هل تصعد أعلى؟
