teacher-page-title = للمعلمين · Reverse Puzzle
teacher-brand = Reverse Puzzle
teacher-back = العودة إلى اللعبة
teacher-title = للمعلمين
teacher-lead = أرسل رابطًا واحدًا، واستلم رابطًا من كل تلميذ، وصحّحها كلها معًا. الأسماء والإجابات لا تغادر هذا المتصفح.
teacher-tasks = المهمة
teacher-set = واجب
teacher-mark = تصحيح
teacher-lesson = درس
teacher-embed = تضمين
teacher-unkept = لا يستطيع المتصفح حفظ عملك كله، فسيضيع بعضه عند إعادة التحميل. نزّل ما تحتاج إليه أولًا.
teacher-pupil = التلميذ
teacher-new-tab = (يُفتح في علامة تبويب جديدة)
teacher-copied = تم النسخ
teacher-text-to-copy = نص للنسخ
teacher-copy-by-hand = المتصفح لا يسمح للصفحة بالنسخ. النص محدد لتنسخه بنفسك.
teacher-stop = إيقاف
teacher-stopped = تم الإيقاف.
teacher-progress = { $done } من { $total }
teacher-show-more =
    { $count ->
        [one] عرض المزيد (بقي سطر واحد)
        [two] عرض المزيد (بقي سطران)
        [few] عرض المزيد (بقي { $count } أسطر)
        [many] عرض المزيد (بقي { $count } سطرًا)
       *[other] عرض المزيد (بقي { $count } سطر)
    }
teacher-one-sided = أطبع على وجه واحد، فلا حاجة إلى الصفحات الخلفية التي تفصل أوراق التلاميذ

set-title = العنوان
set-title-example = الأسبوع 6
set-kind = الألغاز
set-numbers = أرقام
set-words = كلمات
set-both = كلاهما
set-language = لغة الواجب
set-to = أين يسلّم التلاميذ؟ (اختياري)
set-about-to = اكتب بريدك الإلكتروني أو العنوان المعبّأ مسبقًا لنموذج. عندها يحصل التلاميذ على زر واحد يرسل عملهم إلى هناك.
set-to-try = جرّبه برابط تجريبي
set-to-help = كيف أحصل على العنوان المعبّأ مسبقًا لنموذج؟
set-to-step-make = أنشئ نموذجًا يطلب اسم التلميذ أو بريده، وفيه سؤال نصي لرابطه.
set-to-step-prefill = في Google Forms أو Microsoft Forms، افتح قائمة النقاط الثلاث واختر تعبئة النموذج مسبقًا.
set-to-step-link = اكتب <word>{ "LINK" }</word> بأحرف كبيرة إجابةً عن ذلك السؤال، وانسخ العنوان الذي يعطيك إياه النموذج.
set-to-step-paste = الصقه في الأعلى وجرّبه. يمكنك استخدام النموذج نفسه كل أسبوع.
set-replace-puzzles = هل تريد أن يحلّ واجب الدرس محل الألغاز التي اخترتها في «واجب»؟
set-level = اضغط أحدها لإعداد واجب من خمسة ألغاز
set-easy = سهل
set-about-easy = بعد الدرس الأول
set-medium = متوسط
set-about-medium = يحتاج إلى تخطيط
set-hard = صعب
set-about-hard = تحدٍّ حقيقي
set-class-list = قائمة الفصل (اختيارية)
set-names = الأسماء، اسم في كل سطر، أو أعمدة من دفتر الدرجات
set-names-example = مع القائمة، يحصل كل تلميذ أيضًا على ورقة عمل ورابط خاص به.
set-pupil-count =
    { $count ->
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $count } تلاميذ
        [many] { $count } تلميذًا
       *[other] { $count } تلميذ
    }
set-advanced = خيارات متقدمة
set-about-par = الحد الأدنى هو أقل عدد من الحركات يحل اللغز. تصل الألغاز إلى التلاميذ مرتبة حسبه.
set-puzzle = اللغز { $number }
set-word = كلمة
set-own-word = كلماتي
set-tiles = القطع
set-letters = الحروف
set-par = الحد الأدنى
set-remove = حذف اللغز { $number }
set-add = إضافة لغز
set-own-words = كلماتك، بالعربية أو بأي لغة
set-own-words-example = مدرسة، حاسوب، برنامج
set-seed = رقم التوزيع
set-about-seed = رقم التوزيع نفسه، مع العنوان والألغاز نفسها، يعطي الواجب نفسه.
set-from-zero = عدّ المواضع من 0 على الورق
set-deal = توزيع
set-dealing = جارٍ التوزيع…
set-error-seed = يجب أن يكون رقم التوزيع عددًا صحيحًا لا يزيد على 19 خانة.
set-error-too-few =
    { $count ->
        [one] لم نجد لغزًا بهذا الحد الأدنى.
        [two] الألغاز بهذا الحد الأدنى لا تكفي تلميذين.
        [few] الألغاز بهذا الحد الأدنى لا تكفي { $count } تلاميذ.
        [many] الألغاز بهذا الحد الأدنى لا تكفي { $count } تلميذًا.
       *[other] الألغاز بهذا الحد الأدنى لا تكفي { $count } تلميذ.
    }
set-offer = توزيع هذا بدلًا منه: { $task }
set-task-numbers =
    { $size ->
        [few] { $size } قطع، الحد الأدنى { $par }
       *[other] { $size } قطعة، الحد الأدنى { $par }
    }
set-task-word =
    { $size ->
        [one] حرف واحد، الحد الأدنى { $par }
        [two] حرفان، الحد الأدنى { $par }
        [few] { $size } أحرف، الحد الأدنى { $par }
        [many] { $size } حرفًا، الحد الأدنى { $par }
       *[other] { $size } حرف، الحد الأدنى { $par }
    }
set-task-own = كلمتك، الحد الأدنى { $par }

set-ready =
    { $count ->
        [one] واجب من لغز واحد
        [two] واجب من لغزين
        [few] واجب من { $count } ألغاز
        [many] واجب من { $count } لغزًا
       *[other] واجب من { $count } لغز
    }
set-unused = هذه الكلمات أقصر مما يتطلبه الحد الأدنى، أو لم يحصل عليها أي تلميذ:
set-class-link = رابط واحد للفصل كله
set-copy-link = نسخ الرابط
set-try = تجربته كتلميذ
set-qr-code = رمز QR للرابط
set-next-step = كل تلميذ يفتحه يحصل على ألغاز خاصة به، ثم يضغط «تسليم» ليحصل على رابط واحد. اجمع هذه الروابط بأي اختبار أو نموذج يطلب الاسم والرابط، ثم افتح الملف المصدَّر منه في «تصحيح».
set-next-step-sent = كل تلميذ يفتحه يحصل على ألغاز خاصة به، ويرسل إليك رابطًا واحدًا من «تسليم». في «تصحيح»، افتح الملف المصدَّر من نموذجك، أو الصق الروابط من بريدك، كل رابط بعد اسم التلميذ.
set-full-screen = عرض بملء الشاشة
set-no-code = الرابط أطول من أن يحمله رمز QR. استخدم كلمات أقل لتحصل عليه.
set-no-list = للحصول على أوراق عمل، أو رابط لكل تلميذ، أضف قائمة الفصل في الأعلى.
set-each-pupil =
    { $count ->
        [one] لتلميذ واحد
        [two] لكل من التلميذين
        [few] لكل تلميذ ({ $count } تلاميذ)
        [many] لكل تلميذ ({ $count } تلميذًا)
       *[other] لكل تلميذ ({ $count } تلميذ)
    }
set-print-worksheets = طباعة أوراق العمل
set-print-key = طباعة دليل الإجابات
set-copy-all = نسخ كل الروابط
set-download = تنزيل CSV
set-table = الألغاز
set-puzzles-heading =
    { $count ->
        [one] اللغز
        [two] اللغزان
       *[other] الألغاز
    }
set-link-heading = الرابط
set-open = فتح
set-copy = نسخ
lost-key = الحصول على إجابات أوراق عمل سابقة
lost-key-box = رابط ورقة، أو ألغازها، لغز في كل سطر
lost-key-about = امسح رمز QR في الورقة لتحصل على رابطها. اكتب اللغز مثل { "3 1 2 4" } أو <puzzle>{ "tenalp:planet" }</puzzle>. للفصل كله، ضع قائمة الفصل نفسها في الأعلى، ويكفي رابط أي ورقة.
lost-key-find = إيجاد الإجابات
lost-key-print = طباعة هذه الإجابات
lost-key-needs-names = هذا الرابط لفصل كامل. ضع قائمة الفصل في الأعلى بالترتيب نفسه، أو أدخل رابط ورقة واحدة.
lost-key-count = أدخل رابطًا، أو ألغازًا عددها من 1 إلى { $most }.
lost-key-unproved = تعذّر إثبات أقصر حل لـ { $puzzle } في الوقت المتاح.

columns-check = تحقق من الأعمدة
columns-guessed = خمّنّا الأعمدة من محتوى الخلايا. غيّر ما كان خطأ.
columns-unsure = لسنا متأكدين مما في كل عمود. غيّر ما كان خطأ.
columns-first-rows = الأسطر الأولى
columns-role = محتوى العمود { $number }
columns-ignore = تجاهل
columns-name = الاسم
columns-puzzle = اللغز
columns-answer = الإجابة
columns-keep = إبقاء مع الدرجات
columns-spare-name = الاسم، إن لم يوجد غيره
columns-spare-answer = الإجابة، إن لم يوجد غيرها
columns-header = السطر الأول عناوين
columns-puzzles =
    { $puzzles ->
        [one] (لغز واحد)
        [two] (لغزان)
        [few] ({ $puzzles } ألغاز)
        [many] ({ $puzzles } لغزًا)
       *[other] ({ $puzzles } لغز)
    }

embed-puzzle = اللغز المراد تضمينه
embed-about = صف أرقام أو كلمة أو رابط لغز أو واجب. يظهر اللغز وحده في صفحة مقررك، ويظهر الواجب زرًّا يفتحه.
embed-hints = السماح بالتلميحات
embed-submit = إنشاء الكود
embed-result = الصق هذا في صفحتك
embed-code = كود التضمين
embed-copy = نسخ الكود
embed-preview = معاينة
teacher-programs = هل يكتب تلاميذك برامج؟ اللغزان مهمّتان برمجيتان أيضًا، لكل منهما ورقة للطباعة وصفحة تفحص البرنامج.
teacher-to-check = افحص برنامجي
