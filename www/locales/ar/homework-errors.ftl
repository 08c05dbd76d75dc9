homework-error-not-homework = هذا ليس رابط واجب. رابط الواجب فيه { "#homework=" }.
homework-error-damaged = الرابط تالف أو ناقص. اطلبه مجددًا وانسخه كاملًا.
homework-error-newer = هذا الرابط من إصدار أحدث للعبة. أعد تحميل الصفحة لتحديثها.
homework-error-count = عدد ألغاز الواجب من 1 إلى { $most }.
homework-error-title = لا يزيد عدد حروف العنوان على { $most }.
homework-error-words = يجب أن يكون عدد كلماتك في الواجب من 1 إلى { $most }.
homework-error-size = تعذّر توزيع اللغز { $number }. يجب أن يكون حجمه من { $least } إلى { $most }.
homework-error-par = تعذّر توزيع اللغز { $number }. الحد الأدنى لهذا الحجم يجب أن يكون من 1 إلى { $most }.
homework-error-undealt = تعذّر توزيع اللغز { $number } بهذا الحد الأدنى. اختر حدًا أقل أو كلمات أطول.
homework-error-too-long = هذا أكثر من أن يسعه رابط.
homework-error-destination = لا يستطيع التلاميذ التسليم هناك. اكتب عنوان بريد واحدًا، أو عنوان نموذج يبدأ بـ { "https://" } وفيه الكلمة { "LINK" }.
