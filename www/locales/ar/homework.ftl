homework = الواجب
homework-line = كل الواجبات على هذا الجهاز
homework-progress = تم حل { $solved } من { $count }
homework-begun-at = وقت البدء: { $time }
homework-is-gone = لم يعد هذا الواجب محفوظًا في المتصفح. افتح رابطه مجددًا.
homework-own-tab = فتح الواجب
homework-own-tab-why = يُفتح في علامة تبويب جديدة، حيث يُحفظ عملك.
homework-is-hand-in = هذا رابط تسليم واجب، تم فيه حل { $solved } من { $count }. أعطه لمعلمك ليصححه في صفحة المعلمين.
import-homework =
    { $count ->
        [one] تمت إضافة واجب واحد.
        [two] تمت إضافة واجبين.
        [few] تمت إضافة { $count } واجبات.
        [many] تمت إضافة { $count } واجبًا.
       *[other] تمت إضافة { $count } واجب.
    }

homework-place-of = اللغز { $number } من { $count }
homework-puzzles = ألغاز هذا الواجب
homework-place =
    { $solved ->
        [yes] اللغز { $number }، محلول
       *[no] اللغز { $number }
    }
homework-next = إلى اللغز { $number }

homework-pupil = التلميذ { $number }
homework-listed-pupil = الرقم { $number } في الفصل
homework-begun = بدأ حل هذا الواجب هنا من قبل.
homework-not-you = ليس واجبك؟
homework-change-pupil = تغيير التلميذ
homework-pupils = دور مَن الآن؟
homework-carry-on = متابعة واجب التلميذ { $number }
homework-new-pupil = البدء لتلميذ آخر
homework-new-pupil-about = لكل تلميذ ألغازه الخاصة. لن يضيع عمل أحد: يمكنك العودة إليه من هنا.

hand-in = تسليم
hand-in-solved = حللت { $solved } من { $count }.
hand-in-unfinished = يمكنك التسليم الآن، أو الإكمال أولًا.
hand-in-send = إرسال إلى معلمي
hand-in-opens-form = يفتح هذا نموذج معلمك وفيه رابطك. املأ الباقي وأرسله. النموذج موجود في:
hand-in-opens-mail = يفتح هذا رسالة بريد فيها رابطك. أضف اسمك وأرسلها. ستذهب إلى:
transfer = المتابعة على جهاز آخر
transfer-how = افتح هذا الرابط على الجهاز الآخر، أو امسح الرمز به. ستجد الألغاز نفسها، وما حللته يبقى محلولًا.
transfer-link = رابطك للجهاز الآخر
transfer-copied = تم النسخ. أرسله إلى نفسك وافتحه على الجهاز الآخر.
transfer-qr-code = رمز QR لرابطك
hand-in-copy = نسخ الرابط
hand-in-link = رابط التسليم
hand-in-copied = تم النسخ. الصقه الآن حيث طلب معلمك.
hand-in-how = لن يرى معلمك شيئًا حتى تعطيه هذا الرابط. إذا لعبت أكثر، فأعطه رابطًا جديدًا.
hand-in-tries = أفضل محاولة لك في كل لغز
hand-in-won =
    { $help ->
        [yes] { $count ->
                [one] تم الحل في حركة واحدة، بمساعدة. الحد الأدنى { $par }.
                [two] تم الحل في حركتين، بمساعدة. الحد الأدنى { $par }.
                [few] تم الحل في { $count } حركات، بمساعدة. الحد الأدنى { $par }.
               *[other] تم الحل في { $count } حركة، بمساعدة. الحد الأدنى { $par }.
            }
       *[no] { $count ->
                [one] تم الحل في حركة واحدة. الحد الأدنى { $par }.
                [two] تم الحل في حركتين. الحد الأدنى { $par }.
                [few] تم الحل في { $count } حركات. الحد الأدنى { $par }.
               *[other] تم الحل في { $count } حركة. الحد الأدنى { $par }.
            }
    }
hand-in-not-won =
    { $help ->
        [yes]
            { $count ->
                [0] لم تبدأ الحل، لكنك حصلت على مساعدة فيه.
                [one] لم يُحلّ بعد حركة واحدة، بمساعدة.
                [two] لم يُحلّ بعد حركتين، بمساعدة.
                [few] لم يُحلّ بعد { $count } حركات، بمساعدة.
               *[other] لم يُحلّ بعد { $count } حركة، بمساعدة.
            }
       *[no]
            { $count ->
                [0] لم تبدأ الحل.
                [one] لم يُحلّ بعد حركة واحدة.
                [two] لم يُحلّ بعد حركتين.
                [few] لم يُحلّ بعد { $count } حركات.
               *[other] لم يُحلّ بعد { $count } حركة.
            }
    }
