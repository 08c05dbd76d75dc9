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
refusal-won = اللغز محلول. اختر «اللعب مجددًا» لمحاولة جديدة.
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
win-lost-to-friend = غلبك صديقك بفارق { $count }.
win-stars-spoken =
    { $stars ->
        [one] نجمة واحدة.
        [two] نجمتان.
        [few] { $stars } نجوم.
       *[other] { $stars } نجمة.
    }
stars-of-three = { $stars } من 3 نجوم
days-in-a-row =
    { $count ->
        [two] يومان على التوالي
        [few] أيام على التوالي
        [many] يومًا على التوالي
       *[other] يوم على التوالي
    }
to-next-daily = حتى لغز الغد
hours = { $hours } س
minutes = { $minutes } د
where-moves-went =
    { $count ->
        [one] أين ضاعت الحركة؟
        [two] أين ضاعت الحركتان؟
        [few] أين ضاعت { $count } حركات؟
       *[other] أين ضاعت { $count } حركة؟
    }
play-again = اللعب مجددًا
next-level = المستوى التالي
another-puzzle = لغز آخر
back-to-your-puzzle = العودة إلى لغزك
see-calendar = عرض التقويم
copy-replay = نسخ رابط التسجيل
copied = تم النسخ. الصقه حيث تريد.
challenge = تحدّي صديق
challenge-result =
    { $help ->
        [yes] لعبة Reverse Puzzle، { $title }: { ring-price }، بمساعدة.
       *[no] لعبة Reverse Puzzle، { $title }: { ring-price }.
    }
challenge-par = الحد الأدنى { $par }.
challenge-first-try = من أول محاولة!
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
