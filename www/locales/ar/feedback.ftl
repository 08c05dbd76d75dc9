feedback-page-title = ملاحظات على حلّك · Reverse Puzzle
feedback-brand = Reverse Puzzle
feedback-to-game = إلى اللعبة
feedback-title = ملاحظات على حلّك
feedback-loading = جارٍ فحص حركاتك…
feedback-total = الألغاز التي حللتها: { $solved } من { $count }.
feedback-stars =
    { $stars ->
        [0] لا نجوم حتى الآن.
        [one] حصلت على نجمة واحدة.
        [two] حصلت على نجمتين.
        [few] حصلت على { $stars } نجوم.
       *[other] حصلت على { $stars } نجمة.
    }
feedback-star-count = النجوم: { $stars } من { $most }
feedback-on-ring = عرض حركاتي على الحلقة
feedback-puzzle = اللغز { $number }
feedback-unread = تعذّرت قراءة هذه الإجابة. اسأل معلمك عنها.
feedback-wrong-row = صفّك رقم { $number }، «{ $row }»، غير صحيح. انظر مرة أخرى إلى ما تفعله حركتك بـ «{ $last }».
feedback-not-started = لم تُسلَّم حركات لهذا اللغز.
feedback-on-par =
    { $moves ->
        [one] حللته في حركة واحدة، ولا يوجد حل أقصر.
        [two] حللته في حركتين، ولا يوجد حل أقصر.
        [few] حللته في { $moves } حركات، ولا يوجد حل أقصر.
       *[other] حللته في { $moves } حركة، ولا يوجد حل أقصر.
    }
feedback-par-helped =
    { $moves ->
        [one] حللته في حركة واحدة، بمساعدة. وهذا أقل عدد ممكن.
        [two] حللته في حركتين، بمساعدة. وهذا أقل عدد ممكن.
        [few] حللته في { $moves } حركات، بمساعدة. وهذا أقل عدد ممكن.
       *[other] حللته في { $moves } حركة، بمساعدة. وهذا أقل عدد ممكن.
    }
feedback-solved =
    { $moves ->
        [one] حللته في حركة واحدة.
        [two] حللته في حركتين.
        [few] حللته في { $moves } حركات.
       *[other] حللته في { $moves } حركة.
    }
feedback-not-solved =
    { $moves ->
        [one] لم يُحلّ بعد حركة واحدة.
        [two] لم يُحلّ بعد حركتين.
        [few] لم يُحلّ بعد { $moves } حركات.
       *[other] لم يُحلّ بعد { $moves } حركة.
    }
feedback-par =
    { $par ->
        [one] يمكن حله في حركة واحدة.
        [two] يمكن حله في حركتين.
        [few] يمكن حله في { $par } حركات.
       *[other] يمكن حله في { $par } حركة.
    }
feedback-on-course =
    { $left ->
        [one] كنت على أقصر طريق، وبقيت حركة واحدة.
        [two] كنت على أقصر طريق، وبقيت حركتان.
        [few] كنت على أقصر طريق، وبقيت { $left } حركات.
       *[other] كنت على أقصر طريق، وبقيت { $left } حركة.
    }
feedback-replay = مشاهدة حركاتك في اللغز { $number }
feedback-again = تجربة اللغز { $number } مجددًا
