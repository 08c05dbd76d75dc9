back = رجوع
close = إغلاق
working = جارٍ العمل
reading-history = جارٍ قراءة سجلّك…
show-more = عرض المزيد
for-good = نهائيًا
for-good-name = { $name } نهائيًا
not-stored = تم ذلك، لكن تعذّر حفظه، فقد يعود كما كان.
kind =
    { $kind ->
        [word] الكلمة
       *[numbers] الأرقام
    }
words = الكلمات

today = اليوم
wrong-clock = تاريخ هذا الجهاز يسبق أول لغز يومي. تحقق من ساعته.
course =
    { $kind ->
        [word] تعلّم حركات الكلمات
       *[numbers] تعلّم الحيلة
    }
course-done = حافظ على مهارتك
levels = المستويات
levels-line = أرقام وكلمات، في فصول
free-play-line = أي حجم، أو لغز من عندك
history = السجلّ
history-line = كل الجولات التي لعبتها
statistics = الإحصاءات
statistics-line = تقدمك ونسخك الاحتياطية
for-teachers = للمعلمين
for-teachers-line = واجبات وأوراق عمل وتصحيح
why-link = سر الطريقة
accessibility-link = سهولة الوصول
licences = التراخيص

daily-puzzles = الألغاز اليومية
daily-play = الحد الأدنى { $par } · ابدأ
daily-continue = الحد الأدنى { $par } · أكمل
daily-solved =
    { $help ->
        [yes] { $moves ->
                [one] حركة واحدة، الحد الأدنى { $par }، بمساعدة
                [two] حركتان، الحد الأدنى { $par }، بمساعدة
                [few] { $moves } حركات، الحد الأدنى { $par }، بمساعدة
               *[other] { $moves } حركة، الحد الأدنى { $par }، بمساعدة
            }
       *[no] { $moves ->
                [one] حركة واحدة، الحد الأدنى { $par }
                [two] حركتان، الحد الأدنى { $par }
                [few] { $moves } حركات، الحد الأدنى { $par }
               *[other] { $moves } حركة، الحد الأدنى { $par }
            }
    }
day-result = { kind }: { $result }.
day-unfinished = { kind }: لم يكتمل الحل.
day-not-played = لم يُلعب.
streak = أيام متتالية
streak-keep = فُز بأحد اللغزين كل يوم لتستمر أيامك المتتالية.
streak-start = فُز بأحد لغزي اليوم لتبدأ أيامك المتتالية.
calendar = التقويم
calendar-week =
    { $count ->
        [one] التقويم: فزت في يوم واحد هذا الأسبوع
        [two] التقويم: فزت في يومين هذا الأسبوع
        [few] التقويم: فزت في { $count } أيام هذا الأسبوع
        [many] التقويم: فزت في { $count } يومًا هذا الأسبوع
       *[other] التقويم: فزت في { $count } يوم هذا الأسبوع
    }
calendar-days = الأيام
calendar-day = اليوم { $day }: { $date }
calendar-key = النقطة الأولى للأرقام والثانية للكلمة. اليوم الذهبي يُحسب في الأيام المتتالية، واليوم ذو الخط المتقطع لُعب لاحقًا.
earlier-month = الشهر السابق
later-month = الشهر التالي

level-name = { $title }، الحد الأدنى { $par }
stars-of = النجوم: { $won } من { $total }

free-kind = اللغز
free-letters = الحروف
free-hide = إخفاء الكلمة
free-difficulty = الصعوبة
free-easy = سهل
free-medium = متوسط
free-hard = صعب
free-random = عشوائي
free-deal = توزيع
free-own = لوحة أو كلمة من عندك
free-own-examples = مثل { "3 1 2 4" } أو «مدرسة» أو { "tenalp:planet" } أو رابط.
free-play-it = بدء اللعب

history-filter = الجولات المعروضة
history-all = الكل
history-unfinished = لم تكتمل
history-won = فوز
history-empty = لا جولات من هذا النوع بعد.
history-export = تصدير بصيغة CSV
past-standing-won =
    { $count ->
        [one] فوز في حركة واحدة
        [two] فوز في حركتين
        [few] فوز في { $count } حركات
       *[other] فوز في { $count } حركة
    }
past-standing-unfinished =
    { $count ->
        [one] لم تكتمل بعد حركة واحدة
        [two] لم تكتمل بعد حركتين
        [few] لم تكتمل بعد { $count } حركات
       *[other] لم تكتمل بعد { $count } حركة
    }
past-standing-left =
    { $count ->
        [one] تُركت بعد حركة واحدة
        [two] تُركت بعد حركتين
        [few] تُركت بعد { $count } حركات
       *[other] تُركت بعد { $count } حركة
    }
duration = { NUMBER($seconds, minimumFractionDigits: 1) } ث
duration-minutes = { $minutes } د { NUMBER($seconds, minimumFractionDigits: 1) } ث
past-par = الحد الأدنى { $par }
past-helped = بمساعدة
past-help-off = المساعدة متوقفة
past-first-try = من أول محاولة
past-undone =
    { $count ->
        [one] تراجع عن حركة واحدة
        [two] تراجع عن حركتين
        [few] تراجع عن { $count } حركات
       *[other] تراجع عن { $count } حركة
    }
past-result-only = النتيجة فقط
discard = حذف
discard-name = حذف { $title }
discard-again = اضغط مجددًا لحذف هذه الجولة نهائيًا.
discarded = تم الحذف.

stats-wins = مرات الفوز
stats-best-streak = أكثر أيام متتالية
stats-stars = النجوم
stats-show = عرض
stats-all = كل الجولات
stats-daily =
    { $kind ->
        [word] كلمة اليوم
       *[numbers] أرقام اليوم
    }
stats-bands = مرات الفوز حسب الزيادة على الحد الأدنى
stats-on-par = بالحد الأدنى
stats-band = زيادة { $least } إلى { $most }
stats-last-band = { $least } أو أكثر
stats-helped = بمساعدة
stats-unproved = حد أدنى غير مؤكد
stats-daily-once = يُحسب لغز اليوم مرة واحدة، بأفضل محاولاته الثلاث الأولى.

backup = نسخة احتياطية
backup-about = تقدمك محفوظ في هذا المتصفح فقط. استيراد نسخة احتياطية يضيف إليه، ولا يحذف شيئًا.
backup-safari = قد يمسحه Safari بعد غياب أسبوع، إلا إذا كانت اللعبة على شاشتك الرئيسية. على iPhone أو iPad يبدأ ذلك التطبيق فارغًا، فصدّر تقدمك هنا أولًا ثم استورده هناك.
import = استيراد
importing = جارٍ الاستيراد…
import-won = جولات الفوز المضافة: { $count }.
import-unfinished = الجولات غير المكتملة المضافة: { $count }.
import-nothing-new = كل ما في هذه النسخة موجود عندك.
import-details = ليس في النسخة جولات جديدة، لكنها حدّثت تفاصيل بعض الجولات.
import-not-stored = التخزين ممنوع أو ممتلئ، فتعذّر حفظ النسخة كلها. ستبقى جولاتها هنا حتى تغلق الصفحة. احتفظ بالملف.
import-refused = لم يتغير شيء.

share-what = ماذا تشارك؟
share-result = النتيجة
share-puzzle = اللغز
share-replay = التسجيل
share-about-result = نتيجتك، مع سطر مربعات لكل محاولة تُحسب. لا تكشف الحل.
share-about-puzzle = اللغز كما كان في البداية.
share-about-replay = الحركات، للمشاهدة أو للتسليم. يذكر الرابط هل كانت بمساعدة.
share-text = نص المشاركة
share-no-help = إيقاف المساعدة، للفصل
share-failed = لم ينجح ذلك. النص محدد لتنسخه بنفسك.
copy = نسخ
send = إرسال

settings = الإعدادات
setting-language = اللغة
setting-language-browser = تلقائي
setting-language-notice = الترجمات آلية، ولم يراجعها أحد من أهل اللغة.
setting-language-missing = تعذّر تحميل هذه اللغة. تحقق من الاتصال، ثم أعد تحميل الصفحة وحاول مجددًا.
setting-language-unsaved = هذا المتصفح لا يحفظ جولتك، فتغيير اللغة سيعيدها إلى البداية.
listed-words = الكلمات باللغة { $language }.
setting-colours = الألوان
theme-system = النظام
theme-light = فاتحة
theme-dark = داكنة
keys = المفاتيح
setting-shortcuts = اختصارات الحرف الواحد
setting-shortcuts-line = مثل A وS وD للحركات الثلاث
setting-box = إبقاء مربع الكتابة ظاهرًا
setting-box-line = لكتابة الحركات وقراءة الصف

how-to-play = طريقة اللعب
help-this-puzzle = هذا اللغز
help-ring = اسحب القطع حول الحلقة حتى تصبح مرتبة من 1، كأرقام الساعة. ثم اضغط «إلى البيت». يمكنك أيضًا أن تضغط قطعة، ثم مكانها الجديد.
help-gap = الفجوة هي التي تعمل: تمشي إلى القطعة التي تسحبها، وتحملها معها. كل خطوة حركة، وكل تبديل حركة، فالقطع القريبة من الفجوة أقل تكلفة.
help-row = الصف في الأسفل هو اللغز نفسه، بدءًا من الفجوة، وترتيبه من اليسار. كل حركة تعكس جزءًا منه، ويمكنك لعب هذه الحركات بنفسك. <a>اعرف سر الطريقة.</a>
help-words = ضع حرفًا فوق آخر لتبدّلهما، أو بين حرفين لتدرجه. اسحب على الأرقام لتعكس حروفها. للإلغاء، اترك الحرف بعيدًا عن الصف. يمكنك أيضًا اختيار حركة، ثم حرفين.
help-scoring = حساب النتيجة
help-par = الحد الأدنى هو أقل عدد ممكن من الحركات، وهو مؤكد بالبرهان. وإلا فسترى «أفضل ما وُجد».
help-stars = لك ثلاث نجوم إذا حققت الحد الأدنى بلا مساعدة، ونجمتان حتى مرة ونصف من الحد الأدنى، ونجمة لأي فوز. يحفظ المستوى أفضل نتائجك.
help-undo = زر «تراجع» يحذف حركة من العدد. «من أول محاولة» تعني أنك لم تتراجع.
help-helped = المساعدة هي التلميح، أو عرض الحل، أو كشف الكلمة، أو المراجعة، أو مشاهدة تسجيل يحل اللغز. بعد أي منها تظهر كلمة «بمساعدة» مع نتائجك في ذلك اللغز. ويمكن لمحاولة جديدة أن تنال ثلاث نجوم.
help-daily = يحفظ لغز اليوم أفضل محاولاتك الثلاث الأولى. تستمر أيامك المتتالية بالفوز بأحد اللغزين، ولو بمساعدة، إذا فتحته في يومه.
help-keys = على الحلقة، <kbd>Enter</kbd> يمسك القطعة، والأسهم تحركها، ثم <kbd>Enter</kbd> يضعها. المفاتيح <kbd>A</kbd> و<kbd>S</kbd> و<kbd>D</kbd> لحركات الصف الثلاث. المفتاح <kbd>U</kbd> للتراجع، و<kbd>H</kbd> للتلميح، و<kbd>T</kbd> يفتح مربعًا لحركات مثل <kbd>3 بعد 2</kbd>. <a>كل المفاتيح والأوامر.</a>

days-in-a-row =
    { $count ->
        [one] يوم واحد
        [two] يومان متتاليان
        [few] { $count } أيام متتالية
        [many] { $count } يومًا متتاليًا
       *[other] { $count } يوم على التوالي
    }
next-daily-in = التالي بعد { $hours } س و{ $minutes } د
daily-par-on-try = الحد الأدنى { $par } في المحاولة { $number }
daily-late = { $result }، بعد يومه
day-message = لعبة Reverse Puzzle، اليوم { $day }
share-today = مشاركة نتيجة اليوم
share-day = مشاركة هذا اليوم
climb = التسلق
climb-line = حقق الحد الأدنى لتصعد.
climb-go-on = تابع تسلقك.
stats-dailies = ألغاز اليوم
stats-best-climb = أفضل تسلق
stats-by-try = ألغاز اليوم حسب المحاولة التي حققت الحد الأدنى
stats-no-par = لم يتحقق
sound-line = لكل قطعة نغمة. ويهتز الهاتف أيضًا إن أمكن.
help-squares = بعد الفوز يأخذ كل اختيار مربعًا. الأخضر لم يهدر شيئًا، والأصفر أهدر حركات، والرمادي تراجعت عنه. المربعات ليست مساعدة.
help-climb = في التسلق تصعد لوحًا كلما حققت الحد الأدنى. المحاولة التي تتجاوزه، أو فيها تراجع أو بدء من جديد، تكلفك روحًا من ثلاث.
