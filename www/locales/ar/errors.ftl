error-unexpected = حدث خطأ. أعد تحميل الصفحة وحاول مجددًا.
error-solver-missing = تعذّر تحميل برنامج الحل. تحقق من الاتصال وحاول مجددًا.
error-dealer-missing = تعذّر تحميل الجزء الذي يوزّع الألغاز. تحقق من اتصالك وحاول مجددًا.

error-not-a-puzzle = اللغز صف مثل { "3 1 2 4" }، أو حروف مخلوطة وكلمتها مثل { "tenalp:planet" }.
error-board-size = عدد قطع اللوحة من { $least } إلى { $most }.
error-one-number = رقم واحد لا يكفي. اكتب 3 أرقام أو أكثر بينها مسافات، مثل «{ "3 1 2 4" }».
error-not-a-number = «{ $text }» ليس عددًا صحيحًا.
error-tile-out-of-range = أرقام هذه اللوحة من 1 إلى { $size }، فلا مكان للرقم { $tile }.
error-repeated-tile = الرقم { $tile } مكرر.
error-unsolvable = لا حل لهذه اللوحة، بسبب الزوجي والفردي: حين يكون عدد القطع { $size }، فكل حركة عدد زوجي من التبديلات، وهذه اللوحة تحتاج إلى عدد فردي.
error-already-solved = هذا اللغز محلول أصلًا.

error-word-length = عدد حروف الكلمة من { $least } إلى { $most }.
error-word-character = لا تقبل الكلمة مسافات أو نقطتين (:) أو رموز تحكم.
error-not-a-letter = «{ $text }» ليس حرفًا. اكتب كلمة واحدة، أو حروفًا مخلوطة وكلمتها مثل { "tenalp:planet" }.
error-different-letters = حروف «{ $scramble }» تختلف عن حروف «{ $goal }».
error-cannot-scramble = لا يمكن خلط «{ $word }»: ليس لها ترتيب آخر يصلح للعبة.
error-word-list-missing = تعذّر تحميل قائمة الكلمات. تحقق من الاتصال وحاول مجددًا.
error-listed-length = كلمات القائمة من 4 إلى 10 أحرف.

error-not-a-reversal = الحركة { $number }، «{ $text }»، ليست A أو S أو D.
error-not-a-word-move = الحركة { $number }، «{ $text }»، ليست «تبديل» أو «إدراج» أو «عكس».
error-positions = الحركة { $number } تحتاج إلى موضعين من { $first } إلى { $last }، مثل «تبديل 1 2».
error-no-reversal = اكتب حركة: A أو S أو D.
error-no-word-move = اكتب حركة، مثل «تبديل 1 2».
error-past-the-end = هذه الحركة تتجاوز آخر قطعة. عدد القطع { $size }.
error-wrong-puzzle = هذه الحركة للغز الآخر.

error-too-long = هذا أكبر من المسموح، وهو { $limit }.
error-not-utf8 = النص ليس بترميز UTF-8. احفظه بهذا الترميز.
error-too-many-cells = خلايا السطر أكثر من العناوين. ضع الخلية التي فيها فواصل بين علامتي تنصيص.
error-link-without-puzzle = ليس في الرابط لغز.
error-link-with-two-puzzles = في الرابط أكثر من لغز.
error-link-without-goal = يحتاج الرابط إلى حروف مخلوطة وكلمتها، مثل { "#word=tenalp:planet" }.
error-link-help = إعداد المساعدة في الرابط ليس { "help=on" } ولا { "help=off" }.
error-link-helped = يحتاج الرابط إلى { "helped=yes" } أو { "helped=no" }.
error-link-damaged = في الرابط جزء تالف. اطلبه مجددًا وانسخه كاملًا.

error-par-zero = لا يوجد لغز كهذا: اللغز الذي حده الأدنى 0 محلول أصلًا.
error-par-too-high = لا يوجد لغز كهذا. عدد القطع { $size }، وأكبر حد أدنى لها هو { $highest }.
error-words-too-short = لا يوجد لغز كهذا: يجب أن تزيد حروف الكلمة على حدها الأدنى.
error-too-few-boards = طلبت { $wanted }، لكن عدد هذه اللوحات { $exist } فقط.
error-none-found = لم نجد ألغازًا كافية. عدد ما وجدناه: { $found }. غيّر الحد الأدنى أو الحجم أو رقم التوزيع.
error-set-too-large = أقصى عدد للقطع في المجموعة كلها: { $most }.
error-no-such-day = لا لغز لهذا اليوم. تحقق من تاريخ الجهاز.

error-not-a-backup = هذا الملف ليس نسخة احتياطية من Reverse Puzzle.
error-newer-version = هذه البيانات من إصدار أحدث. حدّث اللعبة لتفتحها.
error-damaged = البيانات المحفوظة تالفة.
error-damaged-backup = النسخة الاحتياطية تالفة عند السطر { $line }.
error-incomplete-backup = النسخة الاحتياطية ناقصة: انقطعت أو ضاعت منها أسطر.
error-word-move-on-board = «{ $text }» حركة للكلمات. حركات الأرقام هي A وS وD.
