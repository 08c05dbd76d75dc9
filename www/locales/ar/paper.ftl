paper-brand = Reverse Puzzle
paper-seed = رقم التوزيع { $seed }
paper-task = اكتب في كل سطر حركة والصف الناتج عنها. الحد الأدنى هو عدد حركات أقصر حل.
paper-move-name =
    { $kind ->
        [swap] تبديل
        [insert] إدراج
       *[reverse] عكس
    }
paper-left = عكس اليسار: كل القطع إلا التي في أقصى اليمين.
paper-center = عكس الوسط: كل القطع إلا قطعتي الطرفين.
paper-right = عكس اليمين: كل القطع إلا التي في أقصى اليسار.
paper-swap = يبدّل الحرفين في الموضعين { $from } و{ $to }.
paper-insert = ينقل الحرف من الموضع { $from } إلى { $to }، ويزيح ما بينهما.
paper-reverse = يعكس الحروف من الموضع { $from } إلى { $to }.
paper-qr-code = رمز QR
paper-scan = أو امسح الرمز لتلعب
paper-no-code = كلمات هذا الواجب أكثر من أن يحملها رمز QR. اطلب الرابط من معلمك.
paper-continued = تتمة
paper-more-room = مساحة لمحاولة أخرى
paper-sort = { $number }. رتّب من 1 إلى { $size }، بدءًا من اليسار
paper-spell = { $number }. كوّن هذه الكلمة:
paper-par = الحد الأدنى { $par }
paper-move = الحركة
paper-all-moves = أكمل الصفوف على ورقة أخرى، واكتب كل حركاتك هنا:

slip-back = هذا الوجه فارغ حتى لا تُطبع بطاقة على ظهر أخرى.

key-title = دليل الإجابات
key-about = كل حل هنا من أقصر الحلول، وقد يوجد غيره.
key-pupil = التلميذ
key-number = الرقم
key-puzzle = اللغز
key-par = الحد الأدنى
key-solution = الحل
