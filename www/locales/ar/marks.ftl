mark-answers = الإجابات
mark-about-answers = افتح ملف اختبارك المصدَّر، أو الصق خلايا من جدول بيانات أو الروابط التي أرسلها التلاميذ. وإذا أرسل كل تلميذ ملفًا، مثل ناتج برنامجه المحفوظ، فافتحها كلها معًا أو افتح مجلدها.
mark-opened = المفتوح:
mark-files =
    { $count ->
        [one] ملف واحد، لكل تلميذ ملف
        [two] ملفان، لكل تلميذ ملف
        [few] { $count } ملفات، لكل تلميذ ملف
        [many] { $count } ملفًا، لكل تلميذ ملف
       *[other] { $count } ملف، لكل تلميذ ملف
    }
mark-close-file = إغلاق
mark-homework = رابط الواجب (اختياري)
mark-about-homework = لمقارنة ما سلّمه التلاميذ به
mark-from-zero = عدّ مواضع الحروف من 0
mark-language = لغة الملاحظات
mark-preparing-slips = جارٍ إعداد البطاقات…
mark-no-feedback = لم يلعب أحد أي حركة، فلا توجد ملاحظات.
mark-submit = تصحيح الإجابات
mark-open = فتح ملف CSV أو Excel
mark-nothing = الصق الإجابات أولًا، أو افتح ملفًا.
mark-reading = جارٍ التصحيح…
mark-finding-pars = جارٍ حساب الحد الأدنى…
mark-stopped = لم يُعرف الحد الأدنى لبعض الألغاز بعد، لذلك تنقص بعض النجوم.
mark-resume = حساب الباقي
mark-which-homework = أي واجب تصحّح؟
mark-which-homework-about = هذه الإجابات لأكثر من واجب. الرقم هو الذي يلي آخر نقطتين في رابط الواجب. ما سُلّم لواجب آخر لا ينال نقاطًا.
mark-homework-found = الواجب { $id } · التسليمات: { $count }

mark-handed-in =
    { $count ->
        [one] سلّم الواجب تلميذ واحد.
        [two] سلّم الواجب تلميذان.
        [few] سلّم الواجب { $count } تلاميذ.
        [many] سلّم الواجب { $count } تلميذًا.
       *[other] سلّم الواجب { $count } تلميذ.
    }
mark-solved-it = عدد من حلّوه: { $solved }.
mark-hardest = اللغز { $number } هو الأصعب، وعدد من حلّوه: { $solved }.
mark-print-feedback = طباعة الملاحظات
mark-copy-feedback = نسخ روابط الملاحظات
mark-download = تنزيل الدرجات
mark-download-answers = تنزيل كل الإجابات
mark-table = الدرجات
mark-row = السطر { $number }
mark-place = اللغز { $number }
mark-place-and-par = { $number } · الحد الأدنى { $par }
mark-solved = المحلول
mark-solved-of = { $solved } من { $count }
mark-stars = النجوم
mark-note = ملاحظة
mark-badge-par = الحد الأدنى
mark-badge-over = +{ $over }
mark-badge-solved = محلول
mark-badge-not-solved = غير محلول
mark-badge-unreadable = غير مقروء
mark-badge-missing = لا إجابة
mark-legend = العلامة +2 تعني حركتين فوق الحد الأدنى. للغز ثلاث نجوم عند تحقيق الحد الأدنى بلا مساعدة، ونجمتان حتى مرة ونصف من الحد الأدنى، ونجمة لأي حل آخر. اضغط اسم تلميذ لترى إجاباته.
mark-moves =
    { $moves ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
       *[other] { $moves } حركة
    }
mark-par = الحد الأدنى { $par }
mark-replay = التسجيل
mark-others = سُلِّم أيضًا ولم يُحسب:
mark-open-feedback = فتح الملاحظات

note-bad-puzzle = تعذّرت قراءة اللغز.
note-spilled = يبدو أن الإجابة تمتد إلى الخلايا التالية. ضعها كلها في خلية واحدة.
note-cut-off = تنتهي الإجابة بنقاط، ويبدو أنها ناقصة.
note-no-puzzle = لا يوجد لغز، و«{ $text }» ليس رابط تسجيل.
note-two-replays = في الإجابة أكثر من تسجيل. اترك واحدًا فقط.
note-other-puzzle = الرابط للغز آخر، هو { $puzzle }.
note-not-in-hand-in = هذا اللغز ليس في رابط التسليم.
note-link-without-moves = الرابط يفتح اللغز، لكن ليس فيه حركات.
note-homework-link = هذا رابط الواجب نفسه، وليس الرابط الذي يعطيه زر «تسليم».
note-beside-link = ليس في الرابط حركات، والنص «{ $text }» بجانبه ليس حلًا.
note-no-moves = ليس في «{ $text }» حركات.
note-other-counting = يصح الحل لو بدأ العد من { $first }.
note-helped = يذكر الرابط استخدام مساعدة.
note-reaches = تصل الإجابة إلى { $row }.
note-passes-goal = تصل الإجابة إلى الهدف بعد الحركة { $moves } ثم تستمر. يتوقف التسجيل عند الهدف.
note-unproved = الحد الأدنى غير مؤكد: أفضل ما وُجد { $found }، ولا أقل من { $least }.
note-lone-row = صف واحد ليس إجابة. اكتب الحركات، أو كل الصفوف، صفًا في كل سطر.
note-not-a-row = «{ $text }» ليس صفًا. اكتب حركات فقط، أو صفوفًا فقط، صفًا في كل سطر.
note-wrong-row = الصف { $number }، «{ $row }»، لا ينتج عن «{ $last }» بحركة واحدة.
note-no-input = الصف { $number }، «{ $row }»، لا ينتج عن أي حركة مكتوبة.
note-wrong-row-for-move = الصف { $number }، «{ $row }»، لا ينتج عن «{ $last }» بالحركة المكتوبة.
note-gives = الحركة { $step } تعطي «{ $row }».

note-repeated =
    { $times ->
        [2] تم التسليم مرتين، وتُحسب أفضل إجابة.
        [few] تم التسليم { $times } مرات، وتُحسب أفضل إجابة.
       *[other] تم التسليم { $times } مرة، وتُحسب أفضل إجابة.
    }
note-not-counted = تُحسب إجابة أخرى بدل هذه.
note-other-unread = تعذّرت قراءة إجابة أخرى: راجعها يدويًا.
note-other-puzzles = سُلّمت أيضًا ألغاز أخرى، وهي لا تُحسب.
note-cut-short = الرابط مقطوع.
note-same-name = في صف آخر اسم مثل هذا، ويُحسب تلميذًا آخر.
note-same-email = في صف آخر هذا البريد مع اسم أول مختلف، ويُحسب تلميذًا آخر.
note-unproved-on =
    { $count ->
        [one] لم يُثبَت الحد الأدنى للغز { $puzzles }، فله نجمة واحدة.
        [two] لم يُثبَت الحد الأدنى للغزين { $puzzles }، فلكل منهما نجمة واحدة.
       *[other] لم يُثبَت الحد الأدنى للألغاز { $puzzles }، فلكل منها نجمة واحدة.
    }
note-same-puzzles = الألغاز نفسها عند { $names }.
note-same-moves = الألغاز والحركات نفسها عند { $names }.
note-other-homework = هذا التسليم لواجب آخر.
note-other-count =
    { $found ->
        [one] فيه لغز واحد، وفي الواجب { $set }.
        [two] فيه لغزان، وفي الواجب { $set }.
        [few] فيه { $found } ألغاز، وفي الواجب { $set }.
        [many] فيه { $found } لغزًا، وفي الواجب { $set }.
       *[other] فيه { $found } لغز، وفي الواجب { $set }.
    }
note-differs =
    { $count ->
        [one] اللغز { $puzzles } يختلف عن الواجب في النوع أو الحجم أو الحد الأدنى.
        [two] اللغزان { $puzzles } يختلفان عن الواجب في النوع أو الحجم أو الحد الأدنى.
       *[other] الألغاز { $puzzles } تختلف عن الواجب في النوع أو الحجم أو الحد الأدنى.
    }
note-not-theirs =
    { $count ->
        [one] اللغز { $puzzles } ليس من ألغاز هذا التلميذ.
        [two] اللغزان { $puzzles } ليسا من ألغاز هذا التلميذ.
       *[other] الألغاز { $puzzles } ليست من ألغاز هذا التلميذ.
    }
note-check-by-hand =
    { $count ->
        [one] تعذّرت قراءة اللغز { $puzzles }: صحّحه بنفسك.
        [two] تعذّرت قراءة اللغزين { $puzzles }: صحّحهما بنفسك.
       *[other] تعذّرت قراءة الألغاز { $puzzles }: صحّحها بنفسك.
    }
note-helped-on =
    { $count ->
        [one] استُخدمت مساعدة في اللغز { $puzzles }.
        [two] استُخدمت مساعدة في اللغزين { $puzzles }.
       *[other] استُخدمت مساعدة في الألغاز { $puzzles }.
    }
mark-open-folder = افتح مجلدًا
mark-no-text-files = لا يحوي هذا المجلد ملفات بامتداد txt.
mark-puzzle = اللغز الذي تجيب عنه هذه الملفات، إذا كان كلمة
mark-programs = البرامج المفحوصة: { $count }
mark-program-score = الصحيح
mark-program-checks = الفحوص غير الصحيحة
