site-name = Reverse Puzzle
site-short-name = Reverse
site-description = اسحب القطع ورتّبها، أو رتّب حروف كلمة مخلوطة. الكل يستطيع الحل. فهل تحقق الحد الأدنى؟
site-picture = قطع مرقمة على حلقة، تُسحب إحداها إلى مكانها

start-name = Reverse Puzzle
start-loading = جارٍ تحميل Reverse Puzzle. تحتاج اللعبة إلى JavaScript وWebAssembly.
start-again = المحاولة مجددًا
start-too-old = تعذّر تحميل اللعبة. المتصفح قديم. تحتاج اللعبة إلى Safari 16.4 أو Chrome 104 أو Firefox 115 أو أحدث.
start-no-webassembly = تعذّر تحميل اللعبة. تقنية WebAssembly معطلة في المتصفح.
start-no-connection = تعذّر تحميل اللعبة. تحقق من الاتصال.

not-found-title = الصفحة غير موجودة · Reverse Puzzle
not-found-heading = الصفحة غير موجودة
not-found-advice = لا صفحة بهذا العنوان. تحقق من كتابته.
not-found-link = إلى Reverse Puzzle
