<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>محرك أقراص</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ملف</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>مجلد</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>اختصار</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>غير معروف</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>ا&amp;بحث في:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;نوع الملفات:</translation>
    </message>
</context>
<context>
    <name>traitmark</name>
    <message>
        <source>&quot;%1&quot; comes with Traitmark, and cannot be changed.</source>
        <translation>يأتي «%1» مع Traitmark، ولا يمكن تغييره.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; has %Ln rating(s), and needs %L2.</source>
        <translation>
            <numerusform>في «%1» %Ln تقدير، والمطلوب %L2.</numerusform>
            <numerusform>في «%1» تقدير واحد، والمطلوب %L2.</numerusform>
            <numerusform>في «%1» تقديران، والمطلوب %L2.</numerusform>
            <numerusform>في «%1» %Ln تقديرات، والمطلوب %L2.</numerusform>
            <numerusform>في «%1» %Ln تقديرًا، والمطلوب %L2.</numerusform>
            <numerusform>في «%1» %Ln تقدير، والمطلوب %L2.</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the same level in every rating.</source>
        <translation>مستوى «%1» واحد في كل التقديرات.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has too few essays to mark %2 and judge as many others.</source>
        <translation>مقالات «%1» أقل من أن يُصحَّح منها %2 ويُحكم على عدد مثله.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a level of &quot;%2&quot;, which runs from %3 to %4.</source>
        <translation>ليس «%1» من مستويات «%2»، وهي من %3 إلى %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the model&apos;s traits.</source>
        <translation>ليس «%1» من معايير النموذج.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a backbone&apos;s file.</source>
        <translation>ليس «%1» اسمًا لملف من ملفات نموذج أساسي.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is on the list of raters twice.</source>
        <translation>ورد «%1» مرتين في قائمة المقدِّرين.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is rated on one prompt, and MAPLE needs two.</source>
        <translation>قُدِّر «%1» في موضوع واحد، وتحتاج MAPLE إلى موضوعين.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; knows every rated prompt already.</source>
        <translation>يعرف «%1» كل المواضيع المقدَّرة من قبل.</translation>
    </message>
    <message>
        <source>%1
Drift: %2</source>
        <translation>%1
الانجراف: %2</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (من %2 إلى %3)</translation>
    </message>
    <message>
        <source>%1 (model-labelled)</source>
        <translation>%1 (موسوم بنموذج)</translation>
    </message>
    <message>
        <source>%1 (panel %2)</source>
        <translation>%1 (اللجنة %2)</translation>
    </message>
    <message numerus="yes">
        <source>%1 (sd %2), in %Ln fold(s) of unseen essays</source>
        <translation>
            <numerusform>%1 (الانحراف المعياري %2)، في %Ln طيّة من مقالات لم يرَها</numerusform>
            <numerusform>%1 (الانحراف المعياري %2)، في طيّة واحدة من مقالات لم يرَها</numerusform>
            <numerusform>%1 (الانحراف المعياري %2)، في طيّتين من مقالات لم يرَها</numerusform>
            <numerusform>%1 (الانحراف المعياري %2)، في %Ln طيّات من مقالات لم يرَها</numerusform>
            <numerusform>%1 (الانحراف المعياري %2)، في %Ln طيّة من مقالات لم يرَها</numerusform>
            <numerusform>%1 (الانحراف المعياري %2)، في %Ln طيّة من مقالات لم يرَها</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (sd %2), in %Ln fold(s) of unseen prompts</source>
        <translation>
            <numerusform>%1 (الانحراف المعياري %2)، في %Ln طيّة من مواضيع لم يرَها</numerusform>
            <numerusform>%1 (الانحراف المعياري %2)، في طيّة واحدة من مواضيع لم يرَها</numerusform>
            <numerusform>%1 (الانحراف المعياري %2)، في طيّتين من مواضيع لم يرَها</numerusform>
            <numerusform>%1 (الانحراف المعياري %2)، في %Ln طيّات من مواضيع لم يرَها</numerusform>
            <numerusform>%1 (الانحراف المعياري %2)، في %Ln طيّة من مواضيع لم يرَها</numerusform>
            <numerusform>%1 (الانحراف المعياري %2)، في %Ln طيّة من مواضيع لم يرَها</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 مقابل %2</translation>
    </message>
    <message>
        <source>%1 and %2
QWK: %3</source>
        <translation>%1 و%2
قيمة QWK: %3</translation>
    </message>
    <message>
        <source>%1 answered with error %2</source>
        <translation>ردَّ %1 بالخطأ %2</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>A date and a time.</extracomment>
        <translation>%1، الساعة %2</translation>
    </message>
    <message>
        <source>%1 could not be copied: %2.</source>
        <translation>تعذّر نسخ ⁨%1⁩: %2.</translation>
    </message>
    <message>
        <source>%1 could not be written</source>
        <translation>تعذّرت كتابة ⁨%1⁩</translation>
    </message>
    <message>
        <source>%1 could not be written (%2)</source>
        <translation>تعذّرت كتابة ⁨%1⁩ (%2)</translation>
    </message>
    <message>
        <source>%1 could not be written: %2</source>
        <translation>تعذّرت كتابة ⁨%1⁩: %2</translation>
    </message>
    <message>
        <source>%1 did not answer</source>
        <translation>لم يستجب %1</translation>
    </message>
    <message>
        <source>%1 different ones in every 50, where the class typically has %2.</source>
        <translation>عدد الكلمات المختلفة %1 في كل 50، والمعتاد في الصف %2.</translation>
    </message>
    <message>
        <source>%1 gave this essay another score in an earlier row, which is kept.</source>
        <translation>أعطى %1 هذا المقال درجة أخرى في سطر سابق، وهي التي أُبقيت.</translation>
    </message>
    <message>
        <source>%1 gives this essay another level of &quot;%2&quot; in row %3. Neither was read.</source>
        <translation>يعطي %1 هذا المقال مستوى آخر في «%2» في السطر %3. لم يُقرأ أيٌّ منهما.</translation>
    </message>
    <message>
        <source>%1 has no %2. Choose the folder that the backbone was saved to.</source>
        <translation>ليس في ⁨%1⁩ الملف %2. اختر المجلد الذي حُفظ فيه النموذج الأساسي.</translation>
    </message>
    <message>
        <source>%1 has no essay that a person has rated.</source>
        <translation>ليس في ⁨%1⁩ مقال قدَّره إنسان.</translation>
    </message>
    <message>
        <source>%1 has no rated essay under a rubric named %2.</source>
        <translation>ليس في ⁨%1⁩ مقال مقدَّر بسلم تقدير اسمه %2.</translation>
    </message>
    <message>
        <source>%1 is %2 lower than between two raters, more than %3.</source>
        <translation>قيمة %1 أدنى بمقدار %2 منها بين مقدِّرَين، وهذا أكثر من %3.</translation>
    </message>
    <message>
        <source>%1 is %2, under %3.</source>
        <translation>قيمة %1 هي %2، وتقل عن %3.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the file that the model was trained with. Save the backbone again on a computer that has it.</source>
        <translation>الملف ⁨%1⁩ تالف، أو ليس الذي دُرِّب به النموذج. احفظ النموذج الأساسي من جديد على حاسوب يوجد عليه.</translation>
    </message>
    <message>
        <source>%1 is from another project, or from a deleted round.</source>
        <translation>الملف ⁨%1⁩ من مشروع آخر، أو من جولة محذوفة.</translation>
    </message>
    <message>
        <source>%1 is missing or damaged. Install Traitmark again.</source>
        <translation>الملف ⁨%1⁩ مفقود أو تالف. ثبِّت Traitmark من جديد.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>ليس ⁨%1⁩ مجلدًا.</translation>
    </message>
    <message>
        <source>%1 is not a level of &quot;%2&quot;.</source>
        <translation>ليس %1 من مستويات «%2».</translation>
    </message>
    <message>
        <source>%1 is not a rater&apos;s packet.</source>
        <translation>ليس ⁨%1⁩ حزمة مقدِّر.</translation>
    </message>
    <message>
        <source>%1 is not one of your models: import it first.</source>
        <translation>ليس ⁨%1⁩ من نماذجك: استورده أولًا.</translation>
    </message>
    <message>
        <source>%1 is not the file that the model was trained with: its checksum is not %2.</source>
        <translation>ليس ⁨%1⁩ الملف الذي دُرِّب به النموذج: مجموع تحققه ليس %2.</translation>
    </message>
    <message>
        <source>%1 is the name of a project. Choose another file.</source>
        <translation>الاسم ⁨%1⁩ اسم مشروع. اختر ملفًا آخر.</translation>
    </message>
    <message>
        <source>%1 is the same for every essay, so there is nothing to agree with.</source>
        <translation>قيمة %1 واحدة في كل المقالات، فلا مجال لقياس الاتفاق.</translation>
    </message>
    <message>
        <source>%1 names the architecture &quot;%2&quot;. Traitmark reads t5, roberta, xlm-roberta, bert and bart.</source>
        <translation>يذكر ⁨%1⁩ البنية «%2». يقرأ Traitmark البنى t5 وroberta وxlm-roberta وbert وbart.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>%1 of its %2 words are copied from the prompt, and earn nothing.</source>
        <translation>%1 من كلماته البالغ عددها %2 منسوخة من نص الموضوع، ولا تُحتسب.</translation>
    </message>
    <message>
        <source>%1 of its %2 words are copied from the sources without quotation marks.</source>
        <translation>%1 من كلماته البالغ عددها %2 منسوخة من المصادر دون علامات اقتباس.</translation>
    </message>
    <message>
        <source>%1 of its %2 words repeat earlier passages, and earn nothing.</source>
        <translation>%1 من كلماته البالغ عددها %2 تكرار لفقرات سابقة، ولا تُحتسب.</translation>
    </message>
    <message>
        <source>%1 of the backbone %2 could not be downloaded: %3. Check the connection and try again, or install it from a folder: see traitmark backbone --help.</source>
        <translation>تعذّر تنزيل %1 من النموذج الأساسي %2: %3. تحقق من الاتصال وحاول مجددًا، أو ثبِّته من مجلد: انظر traitmark backbone --help.</translation>
    </message>
    <message>
        <source>%1 per 100 words, where the class typically has %2.</source>
        <translation>%1 في كل 100 كلمة، والمعتاد في الصف %2.</translation>
    </message>
    <message>
        <source>%1 scores higher: SMD is %2, beyond ±%3.</source>
        <translation>درجات %1 أعلى: قيمة SMD هي %2، وتتجاوز ±%3.</translation>
    </message>
    <message>
        <source>%1 scores lower: SMD is %2, beyond ±%3.</source>
        <translation>درجات %1 أدنى: قيمة SMD هي %2، وتتجاوز ±%3.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>من %1 إلى %2</translation>
    </message>
    <message>
        <source>%1 to %2 in steps of %3</source>
        <translation>من %1 إلى %2 بخطوة %3</translation>
    </message>
    <message>
        <source>%1 was trained by a Traitmark that measures essays in another way. Use that version, or train the model again.</source>
        <translation>دُرِّب %1 بإصدار من Traitmark يقيس المقالات بطريقة أخرى. استعمل ذلك الإصدار، أو درِّب النموذج من جديد.</translation>
    </message>
    <message>
        <source>%1 words, where the class typically has %2.</source>
        <translation>عدد الكلمات %1، والمعتاد في الصف %2.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>Two things side by side. In Arabic a dot would look like a zero.</extracomment>
        <translation>‏%1 – %2</translation>
    </message>
    <message>
        <source>%1% of its words, where the class typically has %2%.</source>
        <translation>%1% من كلماته، والمعتاد في الصف %2%.</translation>
    </message>
    <message>
        <source>%1, n = %L2</source>
        <translation>%1، العدد = %L2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2
%3: %4
Essays: %5</source>
        <translation>%1: %2
%3: %4
المقالات: %5</translation>
    </message>
    <message>
        <source>%1: %2 has “%3” here and “%4” in the packet.</source>
        <translation>%1: لدى %2 «%3» هنا و«%4» في الحزمة.</translation>
    </message>
    <message>
        <source>%1: A rubric may have at most 100 traits.</source>
        <translation>⁨%1⁩: لا تزيد معايير سلم التقدير على 100.</translation>
    </message>
    <message>
        <source>%1: A second rubric, “%2”, begins here. Keep one in the file.</source>
        <translation>⁨%1⁩: يبدأ هنا سلم تقدير ثانٍ، «%2». أبقِ في الملف سلمًا واحدًا.</translation>
    </message>
    <message>
        <source>%1: An earlier row gives “%2” another mark for “%3”.</source>
        <translation>⁨%1⁩: في سطر سابق علامة أخرى للمقال «%2» في «%3».</translation>
    </message>
    <message>
        <source>%1: An earlier row says something else about student %2.</source>
        <translation>⁨%1⁩: في سطر سابق بيانات أخرى عن الطالب %2.</translation>
    </message>
    <message>
        <source>%1: It is not clear what “%2” is worth. Put the points after each level’s name, as in “Developing (2)”, or remove the column.</source>
        <translation>⁨%1⁩: قيمة «%2» غير واضحة. ضع النقاط بعد اسم كل مستوى، مثل «جيد (2)»، أو احذف العمود.</translation>
    </message>
    <message>
        <source>%1: It lists no students.</source>
        <translation>⁨%1⁩: لا طلاب فيه.</translation>
    </message>
    <message>
        <source>%1: More than one column is called “%2”. Rename or remove all but one.</source>
        <translation>⁨%1⁩: يوجد أكثر من عمود باسم «%2». أبقِ واحدًا، وغيِّر أسماء البقية أو احذفها.</translation>
    </message>
    <message>
        <source>%1: No column is named after a trait. The rubric has: %2. The table has: %3.</source>
        <translation>⁨%1⁩: لا عمود يحمل اسم معيار. في سلم التقدير: %2. وفي الجدول: %3.</translation>
    </message>
    <message>
        <source>%1: No essay has a score under both “%2” and “%3”.</source>
        <translation>⁨%1⁩: لا مقال له درجة في العمودين «%2» و«%3» معًا.</translation>
    </message>
    <message>
        <source>%1: None of its ids is that of a student or an essay here.</source>
        <translation>⁨%1⁩: لا يطابق أيٌّ من معرّفاته طالبًا أو مقالًا هنا.</translation>
    </message>
    <message>
        <source>%1: Scores from %2 to %3 in steps of %4 make too many levels. Give a larger --step, or --min and --max.</source>
        <translation>⁨%1⁩: الدرجات من %2 إلى %3 بخطوة %4 تعطي مستويات كثيرة جدًا. أعطِ ⁨--step⁩ أكبر، أو ⁨--min⁩ و⁨--max⁩.</translation>
    </message>
    <message>
        <source>%1: The column “%2” holds no numbers.</source>
        <translation>⁨%1⁩: لا أعداد في العمود «%2».</translation>
    </message>
    <message>
        <source>%1: The points possible for “%2”, “%3”, are not a clear number.</source>
        <translation>⁨%1⁩: النقاط الممكنة في «%2»، وهي «%3»، ليست عددًا واضحًا.</translation>
    </message>
    <message>
        <source>%1: The rating “%2” has no number for its points.</source>
        <translation>⁨%1⁩: ليس للتقدير «%2» عدد يبيّن نقاطه.</translation>
    </message>
    <message>
        <source>%1: The row has %2 cells and the header has %3. A cell that holds the separator (%4) must be in quotation marks.</source>
        <translation>⁨%1⁩: عدد خلايا السطر %2 وعدد خلايا العناوين %3. يجب وضع الخلية التي فيها الفاصل (%4) بين علامتي اقتباس.</translation>
    </message>
    <message>
        <source>%1: The rubric has no traits.</source>
        <translation>⁨%1⁩: لا معايير في سلم التقدير.</translation>
    </message>
    <message>
        <source>%1: The table holds ratings of several traits, which cannot be pooled. Keep the rows of one.</source>
        <translation>⁨%1⁩: في الجدول تقديرات لعدة معايير، ولا يمكن جمعها معًا. أبقِ أسطر معيار واحد.</translation>
    </message>
    <message>
        <source>%1: The trait has no name.</source>
        <translation>⁨%1⁩: ليس للمعيار اسم.</translation>
    </message>
    <message>
        <source>%1: There are no ratings under the header.</source>
        <translation>⁨%1⁩: لا تقديرات تحت سطر العناوين.</translation>
    </message>
    <message>
        <source>%1: There is already a trait “%2”.</source>
        <translation>⁨%1⁩: يوجد معيار باسم «%2» من قبل.</translation>
    </message>
    <message>
        <source>%1: There is no column to group by, such as a grade.</source>
        <translation>⁨%1⁩: لا يوجد عمود للتجميع بحسبه، كالسنة الدراسية.</translation>
    </message>
    <message>
        <source>%1: There is no column “%2”. The columns are: %3.</source>
        <translation>⁨%1⁩: لا يوجد عمود «%2». الأعمدة هي: %3.</translation>
    </message>
    <message>
        <source>%1: This is not a Canvas gradebook, a Canvas file of rubric assessments or a Moodle grading worksheet with points. Export one from your platform, and choose it as it is.</source>
        <translation>⁨%1⁩: هذا ليس سجل درجات من Canvas، ولا ملف تقييمات بسلم تقدير من Canvas، ولا ورقة تقييم بالنقاط من Moodle. صدِّر أحدها من منصتك، واختره كما هو.</translation>
    </message>
    <message>
        <source>%1: This is not a rubric. It needs the columns trait, min, max, step and text, or levels across the top and criteria down the side.</source>
        <translation>⁨%1⁩: هذا ليس سلم تقدير. يلزم أن تكون فيه الأعمدة trait وmin وmax وstep وtext، أو أن تكون المستويات في أعلاه والمعايير في جانبه.</translation>
    </message>
    <message>
        <source>%1: Traitmark&apos;s score, which you accepted.</source>
        <translation>%1: درجة Traitmark التي اعتمدتها.</translation>
    </message>
    <message>
        <source>%1: fitted to your marks. Likely between %2 and %3.</source>
        <translation>%1: مضبوطة على علاماتك. يُرجَّح أنها بين %2 و%3.</translation>
    </message>
    <message>
        <source>%1: high</source>
        <translation>%1: الحد الأعلى</translation>
    </message>
    <message>
        <source>%1: low</source>
        <translation>%1: الحد الأدنى</translation>
    </message>
    <message>
        <source>%1: n</source>
        <translation>%1: العدد</translation>
    </message>
    <message>
        <source>%1: provisional. Likely between %2 and %3.</source>
        <translation>%1: مبدئية. يُرجَّح أنها بين %2 و%3.</translation>
    </message>
    <message>
        <source>%1: the raters&apos; final score.</source>
        <translation>%1: الدرجة النهائية من المقدِّرين.</translation>
    </message>
    <message>
        <source>%1: why missing</source>
        <translation>%1: سبب الغياب</translation>
    </message>
    <message>
        <source>%1: you gave %2, Traitmark %3.</source>
        <translation>%1: أعطيتَ %2، ومن Traitmark جاء %3.</translation>
    </message>
    <message>
        <source>%1: you gave %2.</source>
        <translation>%1: أعطيتَ %2.</translation>
    </message>
    <message>
        <source>%1: your mark.</source>
        <translation>%1: علامتك.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a level of “%3”, which runs %4.</source>
        <translation>⁨%1⁩: ليس «%2» من مستويات «%3»، وهي %4.</translation>
    </message>
    <message>
        <source>%1: “%2” needs a min below its max, and a step that leads exactly from one to the other in at most %3 levels.</source>
        <translation>⁨%1⁩: يحتاج «%2» إلى min أقل من max، وإلى step يصل من أحدهما إلى الآخر تمامًا في مستويات لا يزيد عددها على %3.</translation>
    </message>
    <message>
        <source>%1: “%2” needs at least two levels, each with points of its own.</source>
        <translation>⁨%1⁩: يحتاج «%2» إلى مستويين على الأقل، لكل منهما نقاط مختلفة.</translation>
    </message>
    <message>
        <source>%1: “%2” under “%3” could be %4 or %5. Write it as one of those.</source>
        <translation>⁨%1⁩: القيمة «%2» في العمود «%3» قد تعني %4 أو %5. اكتبها بإحدى هاتين الصورتين.</translation>
    </message>
    <message>
        <source>%1: “%2” under “%3” is not a number.</source>
        <translation>⁨%1⁩: القيمة «%2» في العمود «%3» ليست عددًا.</translation>
    </message>
    <message>
        <source>%2, row %1</source>
        <translation>⁨%2⁩، السطر %1</translation>
    </message>
    <message>
        <source>%L1, and %L2 for dev</source>
        <translation>%L1، و%L2 للتطوير</translation>
    </message>
    <message numerus="yes">
        <source>%Ln assignment(s)</source>
        <translation>
            <numerusform>%Ln واجب</numerusform>
            <numerusform>واجب واحد</numerusform>
            <numerusform>واجبان</numerusform>
            <numerusform>%Ln واجبات</numerusform>
            <numerusform>%Ln واجبًا</numerusform>
            <numerusform>%Ln واجب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s)</source>
        <translation>
            <numerusform>%Ln مقال</numerusform>
            <numerusform>مقال واحد</numerusform>
            <numerusform>مقالان</numerusform>
            <numerusform>%Ln مقالات</numerusform>
            <numerusform>%Ln مقالًا</numerusform>
            <numerusform>%Ln مقال</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (has|have) no score until you mark (it|them).</source>
        <translation>
            <numerusform>يبقى %Ln مقال بلا درجة إلى أن تصححها.</numerusform>
            <numerusform>يبقى مقال واحد بلا درجة إلى أن تصححه.</numerusform>
            <numerusform>يبقى مقالان بلا درجة إلى أن تصححهما.</numerusform>
            <numerusform>يبقى %Ln مقالات بلا درجة إلى أن تصححها.</numerusform>
            <numerusform>يبقى %Ln مقالًا بلا درجة إلى أن تصححها.</numerusform>
            <numerusform>يبقى %Ln مقال بلا درجة إلى أن تصححها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (has|have) not been scored yet.</source>
        <translation>
            <numerusform>بقي %Ln مقال دون تقييم.</numerusform>
            <numerusform>بقي مقال واحد دون تقييم.</numerusform>
            <numerusform>بقي مقالان دون تقييم.</numerusform>
            <numerusform>بقي %Ln مقالات دون تقييم.</numerusform>
            <numerusform>بقي %Ln مقالًا دون تقييم.</numerusform>
            <numerusform>بقي %Ln مقال دون تقييم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (is|are) worth reading yourself.</source>
        <translation>
            <numerusform>يحسن أن تقرأ %Ln مقال بنفسك.</numerusform>
            <numerusform>يحسن أن تقرأ مقالًا واحدًا بنفسك.</numerusform>
            <numerusform>يحسن أن تقرأ مقالين بنفسك.</numerusform>
            <numerusform>يحسن أن تقرأ %Ln مقالات بنفسك.</numerusform>
            <numerusform>يحسن أن تقرأ %Ln مقالًا بنفسك.</numerusform>
            <numerusform>يحسن أن تقرأ %Ln مقال بنفسك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln ساعة</numerusform>
            <numerusform>ساعة واحدة</numerusform>
            <numerusform>ساعتان</numerusform>
            <numerusform>%Ln ساعات</numerusform>
            <numerusform>%Ln ساعة</numerusform>
            <numerusform>%Ln ساعة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln levels: %1</source>
        <translation>
            <numerusform>%Ln مستوى: %1</numerusform>
            <numerusform>مستوى واحد: %1</numerusform>
            <numerusform>مستويان: %1</numerusform>
            <numerusform>%Ln مستويات: %1</numerusform>
            <numerusform>%Ln مستوى: %1</numerusform>
            <numerusform>%Ln مستوى: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln دقيقة</numerusform>
            <numerusform>دقيقة واحدة</numerusform>
            <numerusform>دقيقتان</numerusform>
            <numerusform>%Ln دقائق</numerusform>
            <numerusform>%Ln دقيقة</numerusform>
            <numerusform>%Ln دقيقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%Ln ثوانٍ</numerusform>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>%Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>الأل&amp;وان</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;داكنة</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>ت&amp;كبير النص</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;فاتحة</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>ت&amp;صغير النص</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>&amp;حجم النص المعتاد</translation>
    </message>
    <message>
        <source>(not given)</source>
        <translation>(غير مذكور)</translation>
    </message>
    <message>
        <source>0 to 9</source>
        <translation>من 0 إلى 9</translation>
    </message>
    <message>
        <source>1 level higher</source>
        <translation>أعلى بمستوى واحد</translation>
    </message>
    <message>
        <source>1 level lower</source>
        <translation>أدنى بمستوى واحد</translation>
    </message>
    <message>
        <source>2 or more levels higher</source>
        <translation>أعلى بمستويين أو أكثر</translation>
    </message>
    <message>
        <source>2 or more levels lower</source>
        <translation>أدنى بمستويين أو أكثر</translation>
    </message>
    <message>
        <source>A cell in row %1 opens a quotation mark and does not end with one. The file may be cut short; save it again from a spreadsheet.</source>
        <translation>في السطر %1 خلية تبدأ بعلامة اقتباس ولا تنتهي بها. قد يكون الملف مبتورًا؛ احفظه من جديد من برنامج جداول.</translation>
    </message>
    <message>
        <source>A model file&apos;s name must end in .tmodel.</source>
        <translation>يجب أن ينتهي اسم ملف النموذج بالامتداد tmodel.</translation>
    </message>
    <message>
        <source>A model&apos;s name must have from 1 to %1 characters.</source>
        <translation>يجب أن يكون عدد أحرف اسم النموذج من 1 إلى %1.</translation>
    </message>
    <message>
        <source>A rating is part of the final score that it is compared with, which flatters their agreement.</source>
        <translation>التقدير جزء من الدرجة النهائية التي يُقارَن بها، وهذا يضخّم اتفاقهما.</translation>
    </message>
    <message>
        <source>A round needs at least one rater.</source>
        <translation>تحتاج الجولة إلى مقدِّر واحد على الأقل.</translation>
    </message>
    <message>
        <source>A stronger colour is a higher QWK</source>
        <translation>كلما اشتد اللون علت قيمة QWK</translation>
    </message>
    <message>
        <source>A verdict takes %L1 essays with both scores; this has %L2.</source>
        <translation>يتطلب الحكم مقالات لها الدرجتان لا يقل عددها عن %L1، والعدد هنا %L2.</translation>
    </message>
    <message>
        <source>About %1% of it is in another language.</source>
        <translation>نحو %1% منه بلغة أخرى.</translation>
    </message>
    <message>
        <source>About %1% of it is not Arabic words.</source>
        <translation>نحو %1% منه ليس كلمات عربية.</translation>
    </message>
    <message>
        <source>About %1% of it is not English words.</source>
        <translation>نحو %1% منه ليس كلمات إنجليزية.</translation>
    </message>
    <message>
        <source>Accept scores…</source>
        <translation>اعتماد الدرجات…</translation>
    </message>
    <message>
        <source>Adjacent, %</source>
        <translation>التجاور، %</translation>
    </message>
    <message>
        <source>Agreement report</source>
        <translation>تقرير الاتفاق</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>موجودة من قبل</translation>
    </message>
    <message>
        <source>Another program is keeping the project busy. Try again when it is done.</source>
        <translation>برنامج آخر يشغل المشروع الآن. حاول مجددًا حين ينتهي.</translation>
    </message>
    <message>
        <source>Any prompt</source>
        <translation>أي موضوع</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>في أي مكان</translation>
    </message>
    <message>
        <source>Arabic is scored from your own marks, and Traitmark does not yet match the %1 that you gave. Mark a few more Arabic essays.</source>
        <translation>تُقيَّم العربية من علاماتك أنت، ولم يطابق Traitmark بعدُ ما أعطيته، وعدده %1. صحِّح بضعة مقالات عربية أخرى.</translation>
    </message>
    <message>
        <source>Arabic is scored from your own marks, which are all alike so far. Mark a weaker and a stronger Arabic essay.</source>
        <translation>تُقيَّم العربية من علاماتك أنت، وهي حتى الآن متماثلة كلها. صحِّح مقالًا عربيًا أضعف وآخر أقوى.</translation>
    </message>
    <message>
        <source>Arabic is scored from your own marks. You have marked %1 of the %2 Arabic essays, weak and strong, that it takes to start.</source>
        <translation>تُقيَّم العربية من علاماتك أنت. صححتَ %1 من أصل %2 من المقالات العربية، الضعيفة والقوية، اللازمة للبدء.</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>حسب ال&amp;نظام</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>الواجبات</translation>
    </message>
    <message>
        <source>At least one trait needs a weight.</source>
        <translation>يلزم وزن لمعيار واحد على الأقل.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Backbone</source>
        <translation>النموذج الأساسي</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>النسخ الاحتياطية</translation>
    </message>
    <message>
        <source>Between two raters</source>
        <translation>بين مقدِّرَين</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>By its name this is a prompt, a rubric or instructions, so it was not scored. If it is an essay, rename it.</source>
        <translation>يدل اسمه على أنه موضوع أو سلم تقدير أو تعليمات، فلم يُقيَّم. إن كان مقالًا فغيِّر اسمه.</translation>
    </message>
    <message>
        <source>Can score</source>
        <translation>يستطيع تقييم</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>تعذّر حذف ⁨%1⁩: %2</translation>
    </message>
    <message>
        <source>Cannot write in the folder %1.</source>
        <translation>تعذّرت الكتابة في المجلد ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>تغيير</translation>
    </message>
    <message>
        <source>Change the scale</source>
        <translation>تغيير المقياس</translation>
    </message>
    <message>
        <source>Choose the saved copy</source>
        <translation>اختر النسخة المحفوظة</translation>
    </message>
    <message>
        <source>Choose where to save the copy</source>
        <translation>اختر مكان حفظ النسخة</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Class summary, for the teacher</source>
        <translation>ملخص الصف، للمعلم</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot;: the essay</source>
        <translation>العمود «%1»: المقال</translation>
    </message>
    <message>
        <source>Column &quot;%1&quot;: trait %2, rater %3</source>
        <translation>العمود «%1»: المعيار %2، المقدِّر %3</translation>
    </message>
    <message>
        <source>Comes with Traitmark</source>
        <translation>مرفق مع Traitmark</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>التعليق</translation>
    </message>
    <message>
        <source>Confirm a level that could go on, such as 3 where there is a 3.5</source>
        <translation>تأكيد مستوى قد تكون له تتمة، مثل 3 حين يوجد 3.5</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>منسوخ</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>الارتباط</translation>
    </message>
    <message>
        <source>Could not be scored: mark it yourself</source>
        <translation>تعذّر تقييمه: صحِّحه بنفسك</translation>
    </message>
    <message>
        <source>Could not copy the backup %1.</source>
        <translation>تعذّر نسخ النسخة الاحتياطية ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Could not make the folder %1.</source>
        <translation>تعذّر إنشاء المجلد ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Could not make the project: %1</source>
        <translation>تعذّر إنشاء المشروع: %1</translation>
    </message>
    <message>
        <source>Could not pack the file: %1</source>
        <translation>تعذّر ضغط الملف: %1</translation>
    </message>
    <message>
        <source>Could not remove the backup %1.</source>
        <translation>تعذّر حذف النسخة الاحتياطية ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>تعذّرت كتابة ⁨%1⁩: %2.</translation>
    </message>
    <message>
        <source>Could not write a backup in %1.</source>
        <translation>تعذّرت كتابة نسخة احتياطية في ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Counting words does as well as this model.</source>
        <translation>عدُّ الكلمات يؤدي مثل أداء هذا النموذج.</translation>
    </message>
    <message>
        <source>Cross-validated QWK</source>
        <translation>قيمة QWK بالتحقق المتقاطع</translation>
    </message>
    <message>
        <source>DSM</source>
        <translation>DSM</translation>
    </message>
    <message>
        <source>Degradation</source>
        <translation>التراجع</translation>
    </message>
    <message>
        <source>Dev QWK</source>
        <translation>قيمة QWK في التطوير</translation>
    </message>
    <message>
        <source>Dev QWK is no figure to report, since the dev essays chose and calibrated the model: cross-validate for that. Compare only figures from the same essays.</source>
        <translation>قيمة QWK في التطوير لا تصلح للتقارير، لأن النموذج اختير وعُوير بمقالات التطوير: أجرِ لذلك تحققًا متقاطعًا. ولا تقارن إلا أرقامًا من المقالات نفسها.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>الفرق</translation>
    </message>
    <message>
        <source>Differences by %1</source>
        <translation>الفروق حسب %1</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>الاختلاف</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>الانجراف</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>المقال</translation>
    </message>
    <message>
        <source>Essays</source>
        <translation>المقالات</translation>
    </message>
    <message>
        <source>Essays at each level</source>
        <translation>المقالات في كل مستوى</translation>
    </message>
    <message>
        <source>Essays at level %1
%2: %3
%4: %5</source>
        <translation>المقالات في المستوى %1
%2: %3
%4: %5</translation>
    </message>
    <message>
        <source>Essays learned from</source>
        <translation>المقالات التي تعلّم منها</translation>
    </message>
    <message>
        <source>Estimated time: %1. It is less if dev QWK stops rising early, or if a stopped run goes on.</source>
        <translation>الوقت المتوقع: %1. ويقل إذا توقفت قيمة QWK في التطوير عن الارتفاع مبكرًا، أو إذا استؤنف تشغيل متوقف.</translation>
    </message>
    <message>
        <source>Even steps</source>
        <translation>خطوات متساوية</translation>
    </message>
    <message>
        <source>Every rater of this round has been set aside.</source>
        <translation>استُبعد كل مقدِّري هذه الجولة.</translation>
    </message>
    <message>
        <source>Every score is yours or has been accepted.</source>
        <translation>كل الدرجات منك أو معتمدة.</translation>
    </message>
    <message>
        <source>Every trait needs a name.</source>
        <translation>يحتاج كل معيار إلى اسم.</translation>
    </message>
    <message>
        <source>Exact, %</source>
        <translation>التطابق التام، %</translation>
    </message>
    <message>
        <source>Fairness by %1</source>
        <translation>الإنصاف حسب %1</translation>
    </message>
    <message>
        <source>Falls short</source>
        <translation>لا يستوفي القاعدة</translation>
    </message>
    <message>
        <source>Fewer colloquial words</source>
        <translation>كلمات عامية أقل</translation>
    </message>
    <message>
        <source>Fewer likely slips in capitals and punctuation</source>
        <translation>أخطاء محتملة أقل في الأحرف الكبيرة وعلامات الترقيم</translation>
    </message>
    <message>
        <source>Fewer likely slips in grammar</source>
        <translation>أخطاء نحوية محتملة أقل</translation>
    </message>
    <message>
        <source>Fewer likely slips in hamza, ta marbuta and common words</source>
        <translation>أخطاء محتملة أقل في الهمزة والتاء المربوطة والكلمات الشائعة</translation>
    </message>
    <message>
        <source>Fewer linking words and phrases</source>
        <translation>أدوات ربط وعبارات ربط أقل</translation>
    </message>
    <message>
        <source>Fewer linking words, such as “however” and “for example”</source>
        <translation>أدوات ربط أقل، مثل «however» و«for example»</translation>
    </message>
    <message>
        <source>Fewer words from beyond everyday vocabulary</source>
        <translation>كلمات أقل من خارج المفردات اليومية</translation>
    </message>
    <message>
        <source>Fewer words that are not in the dictionary</source>
        <translation>كلمات أقل ليست في المعجم</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>حجم الملف</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>الدرجة النهائية</translation>
    </message>
    <message>
        <source>Find a student</source>
        <translation>ابحث عن طالب</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>البصمة</translation>
    </message>
    <message>
        <source>First rating</source>
        <translation>التقدير الأول</translation>
    </message>
    <message>
        <source>For %1 “%2”, %3 is %4, beyond ±%5, which may be chance.</source>
        <translation>في %1 «%2»، قيمة %3 هي %4، وتتجاوز ±%5، وقد يكون ذلك مصادفة.</translation>
    </message>
    <message>
        <source>For %1 “%2”, %3 is %4, beyond ±%5.</source>
        <translation>في %1 «%2»، قيمة %3 هي %4، وتتجاوز ±%5.</translation>
    </message>
    <message>
        <source>For %1, %2 has %3 in the project and %4 in the table.</source>
        <translation>في %1، لدى %2 القيمة %3 في المشروع و%4 في الجدول.</translation>
    </message>
    <message>
        <source>For kappa, exact, adjacent and the heat map, a score between levels counts at the nearest, and half way goes up.</source>
        <translation>في كابا والتطابق التام والتجاور والخريطة الحرارية، تُحسب الدرجة الواقعة بين مستويين عند أقربهما، ويُقرَّب المنتصف إلى الأعلى.</translation>
    </message>
    <message>
        <source>Fourth fifth</source>
        <translation>الخُمس الرابع</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>من معلمك</translation>
    </message>
    <message>
        <source>Full marks must be worth something.</source>
        <translation>يجب أن تزيد الدرجة الكاملة على الصفر.</translation>
    </message>
    <message>
        <source>Give that level, and go on. Type 3.5 or 15 as it is written.</source>
        <translation>إعطاء ذلك المستوى والمتابعة. اكتب 3.5 أو 15 كما يُكتب.</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>أعطاها</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>الانتقال إلى صفحة</translation>
    </message>
    <message>
        <source>Graded: %L1 of %L2. Mean %3, median %4, lowest %5, highest %6.</source>
        <translation>ما له درجة كلية: %L1 من %L2. المتوسط %3، الوسيط %4، الأدنى %5، الأعلى %6.</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>الدرجات الكلية</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>المجموعة</translation>
    </message>
    <message>
        <source>Groups of under %L1 essays are not checked.</source>
        <translation>لا يُتحقق من المجموعات التي يقل عدد مقالاتها عن %L1.</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>تسليم النتائج</translation>
    </message>
    <message>
        <source>Hardly any of it is Arabic words: it may be random letters, another language, or a file that was not read properly.</source>
        <translation>لا تكاد توجد فيه كلمات عربية: قد يكون أحرفًا عشوائية، أو لغة أخرى، أو ملفًا لم يُقرأ قراءة سليمة.</translation>
    </message>
    <message>
        <source>Hardly any of it is English words: it may be random letters, another language, or a file that was not read properly.</source>
        <translation>لا تكاد توجد فيه كلمات إنجليزية: قد يكون أحرفًا عشوائية، أو لغة أخرى، أو ملفًا لم يُقرأ قراءة سليمة.</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>الأعلى</translation>
    </message>
    <message>
        <source>Highest fifth</source>
        <translation>الخُمس الأعلى</translation>
    </message>
    <message>
        <source>In about %1% of it the words follow one another as if by chance, not as they do in sentences.</source>
        <translation>في نحو %1% منه تتوالى الكلمات كأنها عشوائية، لا كما تتوالى في الجمل.</translation>
    </message>
    <message>
        <source>In all, %L1 groups of %L2 fall short.</source>
        <translation>إجمالي المجموعات التي لا تستوفي القاعدة: %L1 من %L2.</translation>
    </message>
    <message>
        <source>In the table of essays</source>
        <translation>في جدول المقالات</translation>
    </message>
    <message>
        <source>In “%1”, a level earns less than the one below it.</source>
        <translation>في «%1» مستوى نقاطه أقل من نقاط المستوى الذي دونه.</translation>
    </message>
    <message>
        <source>In “%1”, the top level earns nothing.</source>
        <translation>في «%1» لا نقاط لأعلى مستوى.</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>التثبيت من مجلد…</translation>
    </message>
    <message>
        <source>Installing the scorer</source>
        <translation>تثبيت المقيِّم الآلي</translation>
    </message>
    <message>
        <source>It cannot be opened: %1.</source>
        <translation>تعذّر فتحه: %1.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>تعذّرت قراءته: %1.</translation>
    </message>
    <message>
        <source>It goes on the student’s PDF and, where there is no id, finds their row in your gradebook.</source>
        <translation>يظهر في ملف PDF الخاص بالطالب، وبه يُعرف سطره في سجل درجاتك إذا لم يوجد معرّف.</translation>
    </message>
    <message>
        <source>It has %1 words, where the class typically has %2.</source>
        <translation>عدد كلماته %1، والمعتاد في الصف %2.</translation>
    </message>
    <message>
        <source>It has %L1 words, which is over the limit of %L2 for one essay.</source>
        <translation>عدد كلماته %L1، وهذا فوق حد المقال الواحد البالغ %L2.</translation>
    </message>
    <message>
        <source>It has a password, or is an old Word document under a new name. Open it and save it as .docx, without a password.</source>
        <translation>الملف محمي بكلمة مرور، أو هو مستند Word قديم باسم جديد. افتحه واحفظه بصيغة docx دون كلمة مرور.</translation>
    </message>
    <message>
        <source>It has a password. Save it again without one.</source>
        <translation>الملف محمي بكلمة مرور. احفظه من جديد دونها.</translation>
    </message>
    <message>
        <source>It has a password. Unpack the zip first.</source>
        <translation>الملف محمي بكلمة مرور. فُكَّ ضغطه أولًا.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>لا نص فيه.</translation>
    </message>
    <message>
        <source>It has only a heading or a title.</source>
        <translation>ليس فيه إلا ترويسة أو عنوان.</translation>
    </message>
    <message>
        <source>It is a zip too deep within other zips. Unpack it first.</source>
        <translation>هذا ملف مضغوط داخل ملفات مضغوطة كثيرة. فُكَّ ضغطه أولًا.</translation>
    </message>
    <message>
        <source>It is an adjudicator&apos;s ruling, and not a rating.</source>
        <translation>هذا قرار محكِّم، وليس تقديرًا.</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>الملف تالف أو مبتور.</translation>
    </message>
    <message>
        <source>It is damaged or cut short. Download or save it again.</source>
        <translation>الملف تالف أو مبتور. نزِّله أو احفظه من جديد.</translation>
    </message>
    <message>
        <source>It is damaged, or is not the .%1 file that its name says. Open it and save it again.</source>
        <translation>الملف تالف، أو ليس بصيغة %1 كما يقول اسمه. افتحه واحفظه من جديد.</translation>
    </message>
    <message>
        <source>It is damaged. Open it and save it again.</source>
        <translation>الملف تالف. افتحه واحفظه من جديد.</translation>
    </message>
    <message>
        <source>It is damaged: its part “%1” is missing.</source>
        <translation>الملف تالف: جزؤه «%1» مفقود.</translation>
    </message>
    <message>
        <source>It is in Arabic, and this model reads only English.</source>
        <translation>كُتب بالعربية، وهذا النموذج لا يقرأ إلا الإنجليزية.</translation>
    </message>
    <message>
        <source>It is nearly the same as another essay in the class: they share %1% of their phrases.</source>
        <translation>يكاد يطابق مقالًا آخر في الصف: يشتركان في %1% من عباراتهما.</translation>
    </message>
    <message>
        <source>It is nearly the same as “%1”: they share %2% of their phrases.</source>
        <translation>يكاد يطابق «⁨%1⁩»: يشتركان في %2% من عباراتهما.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %1.</source>
        <translation>عمق التداخل فيه يتجاوز الحد البالغ %1.</translation>
    </message>
    <message>
        <source>It is not in Arabic, and this model reads only Arabic.</source>
        <translation>ليس بالعربية، وهذا النموذج لا يقرأ غيرها.</translation>
    </message>
    <message>
        <source>It is not text, or it mixes encodings. Save it as UTF-8.</source>
        <translation>ليس نصًا، أو تختلط فيه الترميزات. احفظه بترميز UTF-8.</translation>
    </message>
    <message>
        <source>It is only a copy of the prompt.</source>
        <translation>ليس إلا نسخة من نص الموضوع.</translation>
    </message>
    <message>
        <source>It is over the limit of %1 MB.</source>
        <translation>يتجاوز الحد البالغ %1 ميغابايت.</translation>
    </message>
    <message>
        <source>It is over the limit of %1 pages.</source>
        <translation>عدد صفحاته يتجاوز الحد البالغ %1.</translation>
    </message>
    <message>
        <source>It is over the limit of %L1 cells.</source>
        <translation>عدد خلاياه يتجاوز الحد البالغ %L1.</translation>
    </message>
    <message>
        <source>It is over the limit of %L1 words or %L2 characters for one essay.</source>
        <translation>يتجاوز حد المقال الواحد، وهو %L1 من الكلمات أو %L2 من الأحرف.</translation>
    </message>
    <message>
        <source>It is renamed in every assignment. Give it the name of another class, and the two become one.</source>
        <translation>يتغير اسمه في كل الواجبات. وإن أعطيته اسم صف آخر صار الاثنان صفًا واحدًا.</translation>
    </message>
    <message>
        <source>It is very short: the number of words to score is %1.</source>
        <translation>المقال قصير جدًا: عدد الكلمات التي تُقيَّم %1.</translation>
    </message>
    <message>
        <source>It is written in another language, and only English and Arabic can be scored.</source>
        <translation>كُتب بلغة أخرى، ولا يمكن تقييم غير الإنجليزية والعربية.</translation>
    </message>
    <message>
        <source>It lacks an essay id or a rater, and is left out.</source>
        <translation>ينقصه معرّف المقال أو المقدِّر، فاستُبعد.</translation>
    </message>
    <message>
        <source>It may be off topic: it has few of the words that the class uses for this prompt.</source>
        <translation>قد يكون خارج الموضوع: فيه قليل من الكلمات التي يستعملها الصف في هذا الموضوع.</translation>
    </message>
    <message>
        <source>It may be off topic: it uses hardly any of the prompt&apos;s key words.</source>
        <translation>قد يكون خارج الموضوع: لا يكاد يستعمل شيئًا من كلمات الموضوع الأساسية.</translation>
    </message>
    <message>
        <source>It unpacks to more than the limit allows.</source>
        <translation>حجمه بعد فك الضغط يتجاوز الحد المسموح.</translation>
    </message>
    <message>
        <source>It was resubmitted after the packet was made, and is still to rate.</source>
        <translation>أُعيد تسليمه بعد إنشاء الحزمة، وما زال ينتظر التقدير.</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; is empty.</source>
        <translation>خليته في «⁨%1⁩» فارغة.</translation>
    </message>
    <message>
        <source>Its code page, %1, is unknown. Save it as .docx.</source>
        <translation>صفحة ترميزه، %1، غير معروفة. احفظه بصيغة docx.</translation>
    </message>
    <message>
        <source>Its new name</source>
        <translation>اسمه الجديد</translation>
    </message>
    <message>
        <source>Its page %1 is a scan or a picture, so part of the essay may be missing. Ask for the typed document.</source>
        <translation>صفحته %1 ممسوحة ضوئيًا أو صورة، فقد ينقص جزء من المقال. اطلب المستند المكتوب على الحاسوب.</translation>
    </message>
    <message>
        <source>Its page %1 is damaged.</source>
        <translation>صفحته %1 تالفة.</translation>
    </message>
    <message>
        <source>Its words seem to follow one another by chance, not as they do in sentences.</source>
        <translation>تبدو كلماته متوالية عشوائيًا، لا كما تتوالى في الجمل.</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>كابا</translation>
    </message>
    <message>
        <source>Keeps its grade; tick to replace</source>
        <translation>تبقى درجته؛ أشِّر للاستبدال</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha</source>
        <translation>ألفا كريبندورف</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <extracomment>Keep the English word too, for someone who has chosen a language that they cannot read.</extracomment>
        <translation>الل&amp;غة (Language)</translation>
    </message>
    <message>
        <source>Largest disagreements</source>
        <translation>أكبر الاختلافات</translation>
    </message>
    <message>
        <source>Left blank</source>
        <translation>تُركت فارغة</translation>
    </message>
    <message>
        <source>Left for you to mark.</source>
        <translation>متروك لك لتصححه.</translation>
    </message>
    <message>
        <source>Left for you to mark: %1.</source>
        <translation>متروك لك لتصححه: %1.</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>استُبعد: %1</translation>
    </message>
    <message>
        <source>Left out: %L1 of %L2 essays, which would get no score.</source>
        <translation>استُبعد من المقالات %L1 من أصل %L2، لأنها لن تنال درجة.</translation>
    </message>
    <message>
        <source>Less in sentences that are very long or seem to run on</source>
        <translation>نصيب أقل للجمل الطويلة جدًا أو المتصلة بلا فواصل</translation>
    </message>
    <message>
        <source>Less repetition of its own phrases</source>
        <translation>تكرار أقل لعباراته</translation>
    </message>
    <message>
        <source>Less varied words</source>
        <translation>مفردات أقل تنوعًا</translation>
    </message>
    <message>
        <source>Level by level</source>
        <translation>كل مستوى مقابل الآخر</translation>
    </message>
    <message>
        <source>Level in %1</source>
        <translation>المستوى في %1</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>التراخيص</translation>
    </message>
    <message>
        <source>Licences…</source>
        <translation>التراخيص…</translation>
    </message>
    <message>
        <source>Locked in Moodle: left as it is</source>
        <translation>مقفلة في Moodle: تُترك كما هي</translation>
    </message>
    <message>
        <source>Longer than most</source>
        <translation>أطول من معظم المقالات</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>الأدنى</translation>
    </message>
    <message>
        <source>Lowest fifth</source>
        <translation>الخُمس الأدنى</translation>
    </message>
    <message>
        <source>MAPLE on the features alone: the quickest, and it needs no download.</source>
        <translation>طريقة MAPLE على الخصائص وحدها: الأسرع، ولا تحتاج إلى تنزيل.</translation>
    </message>
    <message>
        <source>MAPLE: it reads with %1, and scores new prompts too.</source>
        <translation>طريقة MAPLE: تقرأ بواسطة %1، وتقيِّم المواضيع الجديدة أيضًا.</translation>
    </message>
    <message>
        <source>MAPLE: it tunes the top of %1, and scores new prompts too.</source>
        <translation>طريقة MAPLE: تضبط الطبقات العليا من %1، وتقيِّم المواضيع الجديدة أيضًا.</translation>
    </message>
    <message>
        <source>MLPAS knows prompts by their text, and that of &quot;%1&quot; is the same as another assignment&apos;s. Give each assignment its own prompt.</source>
        <translation>تعرف MLPAS المواضيع من نصوصها، ونص موضوع «%1» يطابق نص واجب آخر. أعطِ كل واجب موضوعًا خاصًا به.</translation>
    </message>
    <message>
        <source>MLPAS scores only prompts that it has seen, and this division leaves it no essay of some prompt to learn from.</source>
        <translation>لا تقيِّم MLPAS إلا المواضيع التي رأتها، وهذا التقسيم لا يترك لها من أحد المواضيع أي مقال تتعلم منه.</translation>
    </message>
    <message>
        <source>MLPAS scores only prompts that it has seen: hold out essays instead, or switch unseenPrompts on.</source>
        <translation>لا تقيِّم MLPAS إلا المواضيع التي رأتها: احجز مقالات بدلًا من المواضيع، أو فعِّل unseenPrompts.</translation>
    </message>
    <message>
        <source>MLPAS: it tunes all of %1 to the prompts at hand.</source>
        <translation>طريقة MLPAS: تضبط %1 كله على المواضيع الموجودة.</translation>
    </message>
    <message numerus="yes">
        <source>Mark %Ln more essay(s), and the rest are fitted to your standard.</source>
        <translation>
            <numerusform>صحِّح %Ln مقال بعد، فتُضبط البقية على أسلوبك في التصحيح.</numerusform>
            <numerusform>صحِّح مقالًا واحدًا بعد، فتُضبط البقية على أسلوبك في التصحيح.</numerusform>
            <numerusform>صحِّح مقالين بعد، فتُضبط البقية على أسلوبك في التصحيح.</numerusform>
            <numerusform>صحِّح %Ln مقالات بعد، فتُضبط البقية على أسلوبك في التصحيح.</numerusform>
            <numerusform>صحِّح %Ln مقالًا بعد، فتُضبط البقية على أسلوبك في التصحيح.</numerusform>
            <numerusform>صحِّح %Ln مقال بعد، فتُضبط البقية على أسلوبك في التصحيح.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark a few more, stronger or weaker than those so far.</source>
        <translation>صحِّح بضعة مقالات أخرى، أقوى أو أضعف مما صححته حتى الآن.</translation>
    </message>
    <message>
        <source>Mark essays</source>
        <translation>تصحيح المقالات</translation>
    </message>
    <message>
        <source>Mark every trait of %1 before using it as an anchor, for practice or as a check.</source>
        <translation>صحِّح كل معايير %1 قبل استعماله مقالًا مرجعيًا أو للتدرّب أو للتحقق.</translation>
    </message>
    <message>
        <source>Mark ten essays, strong and weak, and the rest are fitted to your standard.</source>
        <translation>صحِّح عشرة مقالات، قوية وضعيفة، فتُضبط البقية على أسلوبك في التصحيح.</translation>
    </message>
    <message>
        <source>Mark this essay</source>
        <translation>تصحيح هذا المقال</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>مصحَّح</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>المتوسط</translation>
    </message>
    <message>
        <source>Mean %1</source>
        <translation>المتوسط %1</translation>
    </message>
    <message>
        <source>Meets the rule</source>
        <translation>يستوفي القاعدة</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>الطريقة</translation>
    </message>
    <message>
        <source>Middle fifth</source>
        <translation>الخُمس الأوسط</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>النموذج: %1</translation>
    </message>
    <message>
        <source>More colloquial words</source>
        <translation>كلمات عامية أكثر</translation>
    </message>
    <message>
        <source>More in sentences that are very long or seem to run on</source>
        <translation>نصيب أكبر للجمل الطويلة جدًا أو المتصلة بلا فواصل</translation>
    </message>
    <message>
        <source>More likely slips in capitals and punctuation</source>
        <translation>أخطاء محتملة أكثر في الأحرف الكبيرة وعلامات الترقيم</translation>
    </message>
    <message>
        <source>More likely slips in grammar</source>
        <translation>أخطاء نحوية محتملة أكثر</translation>
    </message>
    <message>
        <source>More likely slips in hamza, ta marbuta and common words</source>
        <translation>أخطاء محتملة أكثر في الهمزة والتاء المربوطة والكلمات الشائعة</translation>
    </message>
    <message>
        <source>More linking words and phrases</source>
        <translation>أدوات ربط وعبارات ربط أكثر</translation>
    </message>
    <message>
        <source>More linking words, such as “however” and “for example”</source>
        <translation>أدوات ربط أكثر، مثل «however» و«for example»</translation>
    </message>
    <message>
        <source>More repetition of its own phrases</source>
        <translation>تكرار أكثر لعباراته</translation>
    </message>
    <message>
        <source>More than one match: choose the essay</source>
        <translation>أكثر من مطابقة: اختر المقال</translation>
    </message>
    <message>
        <source>More varied words</source>
        <translation>مفردات أكثر تنوعًا</translation>
    </message>
    <message>
        <source>More words from beyond everyday vocabulary</source>
        <translation>كلمات أكثر من خارج المفردات اليومية</translation>
    </message>
    <message>
        <source>More words that are not in the dictionary</source>
        <translation>كلمات أكثر ليست في المعجم</translation>
    </message>
    <message>
        <source>Most of the essays are Arabic, so the model is too.</source>
        <translation>معظم المقالات عربية، فالنموذج عربي أيضًا.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>نقل</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln essay(s) to a class</source>
        <translation>
            <numerusform>نقل %Ln مقال إلى صف</numerusform>
            <numerusform>نقل مقال واحد إلى صف</numerusform>
            <numerusform>نقل مقالين إلى صف</numerusform>
            <numerusform>نقل %Ln مقالات إلى صف</numerusform>
            <numerusform>نقل %Ln مقالًا إلى صف</numerusform>
            <numerusform>نقل %Ln مقال إلى صف</numerusform>
        </translation>
    </message>
    <message>
        <source>My own points</source>
        <translation>نقاط أحددها بنفسي</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Name a column to compare with: --model, or a second --human.</source>
        <translation>حدِّد عمودًا للمقارنة: ⁨--model⁩، أو ⁨--human⁩ ثانيًا.</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>بلا صف</translation>
    </message>
    <message>
        <source>No essay has anything in a column &quot;%1&quot;.</source>
        <translation>ليس لأي مقال قيمة في عمود «⁨%1⁩».</translation>
    </message>
    <message>
        <source>No essay has the id “%1”.</source>
        <translation>لا مقال معرّفه «%1».</translation>
    </message>
    <message>
        <source>No essay is left to be rated.</source>
        <translation>لم يبقَ مقال للتقدير.</translation>
    </message>
    <message>
        <source>No essay: left as it is</source>
        <translation>لا مقال: يُترك كما هو</translation>
    </message>
    <message>
        <source>No fold had enough essays to measure agreement.</source>
        <translation>ليس في أي طيّة مقالات تكفي لقياس الاتفاق.</translation>
    </message>
    <message>
        <source>No other assignment in this project has the same traits on the same scales.</source>
        <translation>لا واجب آخر في هذا المشروع له المعايير نفسها على المقاييس نفسها.</translation>
    </message>
    <message>
        <source>No rated essay has a column &quot;%1&quot;.</source>
        <translation>لا مقال مقدَّرًا له عمود «%1».</translation>
    </message>
    <message>
        <source>No rubric is rated on more than one prompt, so the method is MLPAS: it tunes the encoder to the prompts at hand, and scores only those.</source>
        <translation>لم يُستعمل أي سلم تقدير في أكثر من موضوع، فالطريقة هي MLPAS: تضبط المرمِّز على المواضيع الموجودة، ولا تقيِّم غيرها.</translation>
    </message>
    <message>
        <source>No score</source>
        <translation>بلا درجة</translation>
    </message>
    <message>
        <source>No score for %1</source>
        <translation>لا درجة في %1</translation>
    </message>
    <message>
        <source>No trait can be learned. %1 The shipped models fit themselves to as few as ten marks, with no training.</source>
        <translation>لا يمكن تعلُّم أي معيار. %1 النماذج المرفقة تضبط نفسها على عشر علامات فقط، دون تدريب.</translation>
    </message>
    <message>
        <source>No verdict yet</source>
        <translation>لا حكم بعد</translation>
    </message>
    <message>
        <source>None of the rated essays could be scored by this recipe. %1</source>
        <translation>تعذّر تقييم أي من المقالات المقدَّرة بهذه الوصفة. %1</translation>
    </message>
    <message>
        <source>None: the features alone</source>
        <translation>لا شيء: الخصائص وحدها</translation>
    </message>
    <message>
        <source>Not accepted yet</source>
        <translation>لم يُعتمد بعد</translation>
    </message>
    <message>
        <source>Not all of these are folds: %1.</source>
        <translation>ليست هذه كلها طيّات: %1.</translation>
    </message>
    <message>
        <source>Not checked against a second rater: that takes %L1 essays rated twice.</source>
        <translation>لم يُتحقق منه مقابل مقدِّر ثانٍ: يتطلب ذلك مقالات قُدِّرت مرتين لا يقل عددها عن %L1.</translation>
    </message>
    <message>
        <source>Not checked by group.</source>
        <translation>لم يُتحقق منه حسب المجموعة.</translation>
    </message>
    <message>
        <source>Not compared</source>
        <translation>لم يُقارَن</translation>
    </message>
    <message>
        <source>Not compared, for lack of one of the two scores: %L1 of %L2.</source>
        <translation>ما لم يُقارَن لغياب إحدى الدرجتين: %L1 من %L2.</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>لم يُقَس</translation>
    </message>
    <message>
        <source>Not scored until your marks show that it can be.</source>
        <translation>لا يُقيَّم حتى تُظهر علاماتك أن تقييمه ممكن.</translation>
    </message>
    <message>
        <source>Not scored yet</source>
        <translation>لم يُقيَّم بعد</translation>
    </message>
    <message>
        <source>Not scored yet.</source>
        <translation>لم يُقيَّم بعد.</translation>
    </message>
    <message>
        <source>Off topic</source>
        <translation>خارج الموضوع</translation>
    </message>
    <message>
        <source>Only its own prompts</source>
        <translation>مواضيعه فقط</translation>
    </message>
    <message>
        <source>Only what is each new prompt&apos;s own is trained. The prompts that &quot;%1&quot; knows already are scored as before.</source>
        <translation>لا يُدرَّب إلا الجزء الخاص بكل موضوع جديد. والمواضيع التي يعرفها «%1» تُقيَّم كما كانت.</translation>
    </message>
    <message>
        <source>Other language</source>
        <translation>لغة أخرى</translation>
    </message>
    <message>
        <source>Other rater</source>
        <translation>المقدِّر الآخر</translation>
    </message>
    <message>
        <source>PRMSE</source>
        <translation>PRMSE</translation>
    </message>
    <message>
        <source>Part marked, part Traitmark’s</source>
        <translation>بعضها منك وبعضها من Traitmark</translation>
    </message>
    <message>
        <source>Part of it may be off topic: from about %1% to %2% of the way through, its words have little in common with the rest or with the class.</source>
        <translation>قد يكون جزء منه خارج الموضوع: من نحو %1% إلى %2% من طوله، لا تشبه كلماته كثيرًا بقية المقال ولا مقالات الصف.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Points not confirmed</source>
        <translation>لم تُؤكَّد النقاط</translation>
    </message>
    <message>
        <source>Points: lenient to the left, harsh to the right</source>
        <translation>النقاط: المتساهل إلى اليسار، والمتشدد إلى اليمين</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Prompts learned from</source>
        <translation>المواضيع التي تعلّم منها</translation>
    </message>
    <message>
        <source>QWK</source>
        <translation>QWK</translation>
    </message>
    <message>
        <source>QWK and its 95% interval; the rule asks for 0.70</source>
        <translation>قيمة QWK وفترة ثقتها 95%؛ تشترط القاعدة 0.70</translation>
    </message>
    <message>
        <source>QWK by prompt</source>
        <translation>قيمة QWK حسب الموضوع</translation>
    </message>
    <message>
        <source>QWK by trait</source>
        <translation>قيمة QWK حسب المعيار</translation>
    </message>
    <message>
        <source>QWK is %1, correlation %2 and SMD %3.</source>
        <translation>قيمة QWK هي %1، والارتباط %2، وقيمة SMD هي %3.</translation>
    </message>
    <message>
        <source>QWK of word count</source>
        <translation>قيمة QWK لعدد الكلمات</translation>
    </message>
    <message>
        <source>QWK on the essays that two raters share.</source>
        <translation>قيمة QWK في المقالات التي يشترك فيها مقدِّران.</translation>
    </message>
    <message>
        <source>QWK, rater by rater</source>
        <translation>قيمة QWK بين كل مقدِّرَين</translation>
    </message>
    <message>
        <source>Quadratic weighted kappa, with its 95% interval: 1 is perfect agreement and 0 is chance.</source>
        <translation>معامل كابا الموزون تربيعيًا، مع فترة ثقته 95%: القيمة 1 اتفاق تام، والقيمة 0 اتفاق بالمصادفة.</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>مقدَّر</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>المقدِّر</translation>
    </message>
    <message>
        <source>Rater by rater</source>
        <translation>كل مقدِّر مقابل الآخر</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>المقدِّرون</translation>
    </message>
    <message>
        <source>Raters of different panels share no essays, so their severities cannot be compared.</source>
        <translation>لا يشترك مقدِّرو اللجان المختلفة في أي مقال، فلا يمكن مقارنة تشددهم.</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>التقديرات</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>جاهز</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Rename a class</source>
        <translation>تغيير اسم صف</translation>
    </message>
    <message>
        <source>Rename this assignment</source>
        <translation>تغيير اسم هذا الواجب</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation>استعادة من نسخة احتياطية</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Row %1 has the id “%2” too. Give each essay its own.</source>
        <translation>للسطر %1 المعرّف «%2» أيضًا. أعطِ كل مقال معرّفًا خاصًا به.</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>الانحراف المعياري</translation>
    </message>
    <message>
        <source>SMD</source>
        <translation>SMD</translation>
    </message>
    <message>
        <source>SMD is how far the two sides differ within a group, in standard deviations. DSM is what is left once their difference over all essays is taken out; below zero, the group loses by it. Groups of under %L1 are held back, and a verdict takes %L2.</source>
        <translation>يبيّن SMD مقدار اختلاف الطرفين داخل المجموعة بالانحرافات المعيارية. أما DSM فهو ما يبقى بعد استبعاد اختلافهما في المقالات كلها؛ وإذا كان دون الصفر فالمجموعة متضررة. تُحجب المجموعات التي يقل عددها عن %L1، ويتطلب الحكم %L2.</translation>
    </message>
    <message>
        <source>Same level</source>
        <translation>المستوى نفسه</translation>
    </message>
    <message>
        <source>Sample class</source>
        <translation>صف تجريبي</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>حفظ نسخة…</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>حُفظ ⁨%1⁩.</translation>
    </message>
    <message>
        <source>Saving the scorer</source>
        <translation>حفظ المقيِّم الآلي</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>Score again</source>
        <translation>إعادة التقييم</translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>قيِّم الآن</translation>
    </message>
    <message>
        <source>Score the essays first, so that the model can be the second reader.</source>
        <translation>قيِّم المقالات أولًا، ليكون النموذج هو القارئ الثاني.</translation>
    </message>
    <message>
        <source>Score this class again</source>
        <translation>إعادة تقييم هذا الصف</translation>
    </message>
    <message>
        <source>Score, on each essay&apos;s own scale</source>
        <translation>الدرجة، على مقياس كل مقال</translation>
    </message>
    <message>
        <source>Scorer</source>
        <translation>المقيِّم الآلي</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>الدرجات</translation>
    </message>
    <message>
        <source>Scores essays trait by trait, on this computer. Its scores are a second opinion: the grade is yours to give.

Free software under the GNU General Public License, version 3 or later, with no warranty.</source>
        <translation>يقيِّم المقالات معيارًا معيارًا، على هذا الحاسوب. درجاته رأي ثانٍ: والدرجة الكلية قرارك أنت.

برنامج حر بموجب رخصة غنو العمومية، الإصدار 3 أو ما بعده، دون أي ضمان.</translation>
    </message>
    <message>
        <source>Scores fill in as they are ready. They are provisional until they have been fitted to your own marks.</source>
        <translation>تظهر الدرجات كلما جهزت. وهي مبدئية إلى أن تُضبط على علاماتك.</translation>
    </message>
    <message>
        <source>Scores for %1 are provisional.</source>
        <translation>درجات %1 مبدئية.</translation>
    </message>
    <message>
        <source>Scores that are the model’s were not taken as marks: %1. Where one is yours, write “teacher” in its source column.</source>
        <translation>درجات النموذج لم تُؤخذ على أنها علامات، وعددها %1. إن كانت إحداها منك فاكتب «teacher» في عمود مصدرها.</translation>
    </message>
    <message>
        <source>Scroll the essay</source>
        <translation>تمرير المقال</translation>
    </message>
    <message>
        <source>Second fifth</source>
        <translation>الخُمس الثاني</translation>
    </message>
    <message>
        <source>Second rating</source>
        <translation>التقدير الثاني</translation>
    </message>
    <message>
        <source>See the manual</source>
        <translation>انظر الدليل</translation>
    </message>
    <message>
        <source>Set up without internet</source>
        <translation>الإعداد دون إنترنت</translation>
    </message>
    <message>
        <source>Several prompts are rated by one rubric, so the method is MAPLE: it trains in minutes, and scores new prompts too.</source>
        <translation>قُدِّرت عدة مواضيع بسلم تقدير واحد، فالطريقة هي MAPLE: تتدرب في دقائق، وتقيِّم المواضيع الجديدة أيضًا.</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>التشدد</translation>
    </message>
    <message>
        <source>Severity is how many points lower than the average rater someone puts the same essay. Drift is how much it rose from their first shared essay to their last.</source>
        <translation>التشدد هو عدد النقاط التي يقل بها تقدير الشخص للمقال نفسه عن تقدير المقدِّر المتوسط. والانجراف هو مقدار زيادة تشدده من أول مقال مشترك إلى آخره.</translation>
    </message>
    <message>
        <source>Share of each rater&apos;s work done, %</source>
        <translation>نسبة ما أنجزه كل مقدِّر من عمله، %</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>المشتركة</translation>
    </message>
    <message>
        <source>Shorter than most</source>
        <translation>أقصر من معظم المقالات</translation>
    </message>
    <message>
        <source>Show or hide the prompt</source>
        <translation>إظهار الموضوع أو إخفاؤه</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>عرض المجلد</translation>
    </message>
    <message>
        <source>Some of the model&apos;s scores are provisional: not yet fitted to your marks.</source>
        <translation>بعض درجات النموذج مبدئية: لم تُضبط بعد على علاماتك.</translation>
    </message>
    <message>
        <source>Some ratings lie between levels %1 apart. Kappa, exact and adjacent count them at the nearest; --step sets the levels.</source>
        <translation>تقع بعض التقديرات بين مستويات يفصل بينها %1. تُحسب في كابا والتطابق التام والتجاور عند أقرب مستوى؛ ويحدد ⁨--step⁩ المستويات.</translation>
    </message>
    <message>
        <source>Sort, accept, rename or remove</source>
        <translation>فرز أو اعتماد أو تغيير اسم أو إزالة</translation>
    </message>
    <message>
        <source>Standard deviations; the rule allows ±0.10</source>
        <translation>انحرافات معيارية؛ تسمح القاعدة بحدود ±0.10</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>الإحصاءة</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Stays excused; tick to replace</source>
        <translation>يبقى معفى؛ أشِّر للاستبدال</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>الخطوة</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>الطالب</translation>
    </message>
    <message>
        <source>Student id</source>
        <translation>معرّف الطالب</translation>
    </message>
    <message>
        <source>Students at each level</source>
        <translation>الطلاب في كل مستوى</translation>
    </message>
    <message>
        <source>Students see its title on their PDFs.</source>
        <translation>يرى الطلاب عنوانه في ملفات PDF الخاصة بهم.</translation>
    </message>
    <message>
        <source>TRAITMARK_PRECISION must be fp32, bf16 or int8, not %1.</source>
        <translation>يجب أن تكون قيمة TRAITMARK_PRECISION هي fp32 أو bf16 أو int8، لا %1.</translation>
    </message>
    <message>
        <source>Take the mark back</source>
        <translation>سحب العلامة</translation>
    </message>
    <message>
        <source>That assignment is no longer in the project.</source>
        <translation>لم يعد ذلك الواجب في المشروع.</translation>
    </message>
    <message>
        <source>That division leaves no essays to learn from, or none for dev.</source>
        <translation>هذا التقسيم لا يترك مقالات للتعلّم منها، أو لا يترك شيئًا لمجموعة التطوير.</translation>
    </message>
    <message>
        <source>That essay has been removed.</source>
        <translation>أُزيل ذلك المقال.</translation>
    </message>
    <message>
        <source>That essay is no longer in the project.</source>
        <translation>لم يعد ذلك المقال في المشروع.</translation>
    </message>
    <message>
        <source>That rating round is no longer in the project.</source>
        <translation>لم تعد جولة التقدير تلك في المشروع.</translation>
    </message>
    <message>
        <source>The arrows choose a square.</source>
        <translation>اختر مربعًا بالأسهم.</translation>
    </message>
    <message>
        <source>The backbone &quot;%1&quot; is neither a folder nor a name on the Hugging Face hub, such as FacebookAI/roberta-base.</source>
        <translation>النموذج الأساسي «%1» ليس مجلدًا ولا اسمًا في منصة Hugging Face، مثل FacebookAI/roberta-base.</translation>
    </message>
    <message>
        <source>The backbone %1 is not on this computer, and HF_HUB_OFFLINE forbids downloading it. Unset that and try again, or install it from a folder: see traitmark backbone --help.</source>
        <translation>النموذج الأساسي %1 ليس على هذا الحاسوب، والمتغير HF_HUB_OFFLINE يمنع تنزيله. ألغِه وحاول مجددًا، أو ثبِّت النموذج من مجلد: انظر traitmark backbone --help.</translation>
    </message>
    <message>
        <source>The backbone folder %1 has no %2.</source>
        <translation>ليس في مجلد النموذج الأساسي ⁨%1⁩ الملف %2.</translation>
    </message>
    <message>
        <source>The column “%1” is named twice.</source>
        <translation>ذُكر العمود «%1» مرتين.</translation>
    </message>
    <message>
        <source>The disk is full, or could not be written to. This change was not stored, and the project is as it was. Make room and try again.</source>
        <translation>القرص ممتلئ، أو تعذّرت الكتابة عليه. لم يُحفظ هذا التغيير، والمشروع كما كان. أفرغ مساحة وحاول مجددًا.</translation>
    </message>
    <message>
        <source>The document has no text: it is empty, or holds only pictures.</source>
        <translation>لا نص في المستند: فهو فارغ أو ليس فيه إلا صور.</translation>
    </message>
    <message>
        <source>The essay before or after</source>
        <translation>المقال السابق أو التالي</translation>
    </message>
    <message>
        <source>The essays that you marked in the assignments ticked here help to score this one, along with those that you mark in it.</source>
        <translation>المقالات التي صححتها في الواجبات المؤشَّر عليها هنا تساعد في تقييم هذا الواجب، مع ما تصححه فيه.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>The first rating, unless adjudicated</source>
        <translation>التقدير الأول، ما لم يُحكَّم</translation>
    </message>
    <message>
        <source>The folder %1 could not be made. It may need an administrator.</source>
        <translation>تعذّر إنشاء المجلد ⁨%1⁩. قد يتطلب ذلك صلاحيات مسؤول.</translation>
    </message>
    <message>
        <source>The folder cannot be opened.</source>
        <translation>تعذّر فتح المجلد.</translation>
    </message>
    <message>
        <source>The groups&apos; highest ratings run from %1 to %2. If they are on different scales, only each group&apos;s own QWK counts.</source>
        <translation>تتراوح أعلى تقديرات المجموعات بين %1 و%2. فإن اختلفت مقاييسها فلا يُعتدّ إلا بقيمة QWK لكل مجموعة على حدة.</translation>
    </message>
    <message>
        <source>The id is missing.</source>
        <translation>المعرّف مفقود.</translation>
    </message>
    <message>
        <source>The interval of QWK spans %1, so more essays could change this.</source>
        <translation>فترة ثقة QWK تشمل %1، فقد يتغير الحكم بمقالات أكثر.</translation>
    </message>
    <message>
        <source>The language changes the next time that you start Traitmark.</source>
        <translation>تتغير اللغة عند تشغيل Traitmark في المرة القادمة.</translation>
    </message>
    <message>
        <source>The mean of the ratings</source>
        <translation>متوسط التقديرات</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is not among the models on this computer. Import its file, or choose another model.</source>
        <translation>النموذج «%1» ليس بين نماذج هذا الحاسوب. استورد ملفه، أو اختر نموذجًا آخر.</translation>
    </message>
    <message>
        <source>The model %1 scores any prompt as it is.</source>
        <translation>النموذج %1 يقيِّم أي موضوع دون تعديل.</translation>
    </message>
    <message>
        <source>The most accurate scorer has to be downloaded once. A computer without internet can have it from a memory stick or a shared folder.

1. On a computer with internet, open this window and choose “Save a copy”.
2. On the one without, choose “Install from a folder”, and pick that copy.</source>
        <translation>يلزم تنزيل أدق مقيِّم آلي مرة واحدة. ويمكن لحاسوب بلا إنترنت أن يأخذه من ذاكرة محمولة أو مجلد مشترك.

1. على حاسوب متصل بالإنترنت، افتح هذه النافذة واختر «حفظ نسخة».
2. على الحاسوب غير المتصل، اختر «التثبيت من مجلد»، وحدِّد تلك النسخة.</translation>
    </message>
    <message>
        <source>The pasted table</source>
        <translation>الجدول الملصق</translation>
    </message>
    <message>
        <source>The project is as it was on %1.</source>
        <translation>عاد المشروع كما كان في %1.</translation>
    </message>
    <message>
        <source>The project is damaged. Open one of its backups, in the folder beside it.</source>
        <translation>المشروع تالف. افتح إحدى نسخه الاحتياطية من المجلد الذي بجانبه.</translation>
    </message>
    <message>
        <source>The project or its folder is read-only, or has been moved. Nothing was changed. Copy the project to a folder of your own, and open the copy.</source>
        <translation>المشروع أو مجلده للقراءة فقط، أو نُقل من مكانه. لم يتغير شيء. انسخ المشروع إلى مجلد خاص بك، وافتح النسخة.</translation>
    </message>
    <message>
        <source>The prompt and the rubric can only be read with a backbone.</source>
        <translation>لا يمكن قراءة الموضوع وسلم التقدير إلا بنموذج أساسي.</translation>
    </message>
    <message>
        <source>The rating of &quot;%1&quot; has no rater.</source>
        <translation>ليس لتقدير «%1» مقدِّر.</translation>
    </message>
    <message>
        <source>The ratings of %1 are set aside.</source>
        <translation>تقديرات %1 مستبعَدة.</translation>
    </message>
    <message>
        <source>The recipe has wordings for &quot;%1&quot;, and no rated assignment has that title.</source>
        <translation>في الوصفة صياغات للعنوان «%1»، ولا واجب مقدَّرًا بهذا العنوان.</translation>
    </message>
    <message>
        <source>The round “%1” is closed, and takes no changes until it is reopened.</source>
        <translation>الجولة «%1» مغلقة، ولا تقبل تغييرًا حتى يُعاد فتحها.</translation>
    </message>
    <message>
        <source>The row “%1” is taken for a summary and left out.</source>
        <translation>عُدَّ السطر «%1» ملخصًا فاستُبعد.</translation>
    </message>
    <message>
        <source>The rubric has no trait &quot;%1&quot;.</source>
        <translation>ليس في سلم التقدير معيار «%1».</translation>
    </message>
    <message>
        <source>The rubric has two traits named &quot;%1&quot;.</source>
        <translation>في سلم التقدير معياران باسم «%1».</translation>
    </message>
    <message>
        <source>The rubric is damaged: a trait has no scale.</source>
        <translation>سلم التقدير تالف: فيه معيار بلا مقياس.</translation>
    </message>
    <message>
        <source>The run cannot be saved, so if it is stopped it may have to start again. %1</source>
        <translation>تعذّر حفظ هذا التشغيل، فإن أُوقف فقد يلزم بدؤه من جديد. %1</translation>
    </message>
    <message>
        <source>The same level as you on %L1 of %L2.</source>
        <translation>مستواك نفسه في %L1 من %L2.</translation>
    </message>
    <message>
        <source>The same level as you on %L1 of %L2; still provisional.</source>
        <translation>مستواك نفسه في %L1 من %L2؛ وما زال مبدئيًا.</translation>
    </message>
    <message>
        <source>The scorer for Arabic essays (720 MB)</source>
        <translation>مقيِّم المقالات العربية (720 ميغابايت)</translation>
    </message>
    <message>
        <source>The scorer for English essays (500 MB)</source>
        <translation>مقيِّم المقالات الإنجليزية (500 ميغابايت)</translation>
    </message>
    <message>
        <source>The scorer is installed, and needs no internet.</source>
        <translation>ثُبِّت المقيِّم الآلي، ولا يحتاج إلى الإنترنت.</translation>
    </message>
    <message>
        <source>The scorer is saved in %1. Take it to the other computer.</source>
        <translation>حُفظ المقيِّم الآلي في ⁨%1⁩. انقله إلى الحاسوب الآخر.</translation>
    </message>
    <message>
        <source>The scores are fitted to your marks. Accept those that you agree with, and you can hand them back.</source>
        <translation>ضُبطت الدرجات على علاماتك. اعتمد ما توافق عليه منها، ثم يمكنك تسليمها.</translation>
    </message>
    <message>
        <source>The step must lead from the lowest level exactly to the highest, in at most 1,000 steps.</source>
        <translation>يجب أن تصل الخطوة من أدنى مستوى إلى أعلاه تمامًا، في 1000 خطوة على الأكثر.</translation>
    </message>
    <message>
        <source>The student handed in a link. Download the document that it leads to.</source>
        <translation>سلَّم الطالب رابطًا. نزِّل المستند الذي يؤدي إليه.</translation>
    </message>
    <message>
        <source>The student typed nothing.</source>
        <translation>لم يكتب الطالب شيئًا.</translation>
    </message>
    <message>
        <source>The student’s name</source>
        <translation>اسم الطالب</translation>
    </message>
    <message>
        <source>The sum of two ratings</source>
        <translation>مجموع تقديرين</translation>
    </message>
    <message>
        <source>The table has a header and no essays.</source>
        <translation>في الجدول سطر عناوين ولا مقالات فيه.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>الجدول فارغ.</translation>
    </message>
    <message>
        <source>The text of essay “%1” is empty.</source>
        <translation>نص المقال «%1» فارغ.</translation>
    </message>
    <message>
        <source>The trait before or after</source>
        <translation>المعيار السابق أو التالي</translation>
    </message>
    <message>
        <source>The two scores are not independent. For a verdict on raters, compare one rating with another.</source>
        <translation>الدرجتان غير مستقلتين. للحكم على المقدِّرين، قارن تقديرًا بتقدير آخر.</translation>
    </message>
    <message>
        <source>The usual acceptance rule: QWK and correlation at least 0.70 and at most 0.10 under those of two raters; SMD within ±0.15, and within ±0.10 for each group.</source>
        <translation>قاعدة القبول المعتادة: ألا يقل QWK والارتباط عن 0.70، وألا ينقصا بأكثر من 0.10 عن نظيريهما بين مقدِّرَين؛ وأن يكون SMD في حدود ±0.15، وفي حدود ±0.10 لكل مجموعة.</translation>
    </message>
    <message>
        <source>The whole project goes back to the time that you choose. What it holds now is backed up first, so you can come back to it.</source>
        <translation>يعود المشروع كله إلى الوقت الذي تختاره. ويُنسخ ما فيه الآن احتياطيًا أولًا، لتستطيع الرجوع إليه.</translation>
    </message>
    <message>
        <source>There are no files in it.</source>
        <translation>لا ملفات فيه.</translation>
    </message>
    <message>
        <source>There are too few essays to link so many raters.</source>
        <translation>المقالات أقل من أن تربط بين هذا العدد من المقدِّرين.</translation>
    </message>
    <message>
        <source>There is a model named &quot;%1&quot; already.</source>
        <translation>يوجد نموذج باسم «%1» من قبل.</translation>
    </message>
    <message>
        <source>There is already a file of this name. Choose another.</source>
        <translation>يوجد ملف بهذا الاسم من قبل. اختر اسمًا آخر.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>لا يوجد ملف ⁨%1⁩.</translation>
    </message>
    <message>
        <source>There is no model &quot;%1&quot;. Give one of %2, or the path of a model file.</source>
        <translation>لا يوجد نموذج «%1». اذكر أحد هذه: %2، أو مسار ملف نموذج.</translation>
    </message>
    <message>
        <source>There is no recipe &quot;%1&quot;. Give one of %2, or a JSON file.</source>
        <translation>لا توجد وصفة «%1». اذكر إحدى هذه: %2، أو ملف JSON.</translation>
    </message>
    <message>
        <source>There is no rubric file or template “%1”. The templates are: %2.</source>
        <translation>لا يوجد ملف سلم تقدير ولا قالب باسم «%1». القوالب هي: %2.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>لا يوجد ملف أو مجلد بهذا الاسم.</translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation>لا يوجد مشروع بهذا الاسم.</translation>
    </message>
    <message>
        <source>These ratings are model-labelled: a model gave them, not a person. They say nothing about agreement with people.</source>
        <translation>هذه التقديرات موسومة بنموذج: أعطاها نموذج لا إنسان، فهي لا تدل على الاتفاق مع البشر.</translation>
    </message>
    <message>
        <source>These scores are from &quot;%1&quot;, which needs no download and is a little less accurate than &quot;%2&quot;. %3</source>
        <translation>هذه الدرجات من «%1»، الذي لا يحتاج إلى تنزيل ودقته أقل قليلًا من «%2». %3</translation>
    </message>
    <message>
        <source>These scores are provisional.</source>
        <translation>هذه الدرجات مبدئية.</translation>
    </message>
    <message>
        <source>This PDF has no text: it is blank, or a scan or a photograph. Ask for the typed document.</source>
        <translation>لا نص في ملف PDF هذا: فهو فارغ أو ممسوح ضوئيًا أو صورة. اطلب المستند المكتوب على الحاسوب.</translation>
    </message>
    <message>
        <source>This attempt has no file, only Blackboard&apos;s receipt.</source>
        <translation>لا ملف في هذه المحاولة، بل إيصال Blackboard فقط.</translation>
    </message>
    <message>
        <source>This file is not a Traitmark project.</source>
        <translation>هذا الملف ليس مشروع Traitmark.</translation>
    </message>
    <message>
        <source>This is a folder, where a file is needed.</source>
        <translation>هذا مجلد، والمطلوب ملف.</translation>
    </message>
    <message>
        <source>This is a picture, and pictures are not read. Ask for the typed document.</source>
        <translation>هذه صورة، والصور لا تُقرأ. اطلب المستند المكتوب على الحاسوب.</translation>
    </message>
    <message>
        <source>This is a rubric, not a table of essays, so it was not scored.</source>
        <translation>هذا سلم تقدير لا جدول مقالات، فلم يُقيَّم.</translation>
    </message>
    <message>
        <source>This is a table or a zip, where one document is needed.</source>
        <translation>هذا جدول أو ملف مضغوط، والمطلوب مستند واحد.</translation>
    </message>
    <message>
        <source>This is an Apple Pages document. In Pages, choose File &gt; Export To &gt; Word.</source>
        <translation>هذا مستند Apple Pages. في Pages اختر ملف &gt; تصدير إلى &gt; Word.</translation>
    </message>
    <message>
        <source>This is an old Excel workbook, or one with a password. Save it as .xlsx without a password, or as CSV.</source>
        <translation>هذا مصنف Excel قديم، أو محمي بكلمة مرور. احفظه بصيغة xlsx دون كلمة مرور، أو بصيغة CSV.</translation>
    </message>
    <message>
        <source>This is an old Word document. Open it and save it as .docx.</source>
        <translation>هذا مستند Word قديم. افتحه واحفظه بصيغة docx.</translation>
    </message>
    <message>
        <source>This is not a table that can be read. Save it as .xlsx or CSV.</source>
        <translation>هذا ليس جدولًا يمكن قراءته. احفظه بصيغة xlsx أو CSV.</translation>
    </message>
    <message>
        <source>This is not a text document. Save the essay as .odt or .docx.</source>
        <translation>هذا ليس مستندًا نصيًا. احفظ المقال بصيغة odt أو docx.</translation>
    </message>
    <message>
        <source>This is now the cross-validated figure of your model &quot;%1&quot;.</source>
        <translation>صار هذا رقم التحقق المتقاطع لنموذجك «%1».</translation>
    </message>
    <message>
        <source>This is only a link to a Google Doc. In Google Docs, choose File &gt; Download &gt; Microsoft Word.</source>
        <translation>هذا مجرد رابط إلى مستند Google. في مستندات Google اختر ملف &gt; تنزيل &gt; Microsoft Word.</translation>
    </message>
    <message>
        <source>This kind of file is not read. Save the essay as .docx, .odt, .rtf, .pdf, .html, .md or .txt.</source>
        <translation>هذا النوع من الملفات لا يُقرأ. احفظ المقال بصيغة docx أو odt أو rtf أو pdf أو html أو md أو txt.</translation>
    </message>
    <message>
        <source>This project has no backups yet. One is made for every hour or so in which you work on it.</source>
        <translation>ليس لهذا المشروع نسخ احتياطية بعد. تُنشأ نسخة عن كل ساعة تقريبًا من عملك فيه.</translation>
    </message>
    <message>
        <source>This project is from a newer Traitmark (format %1; this version reads up to %2). Update Traitmark to open it.</source>
        <translation>هذا المشروع من إصدار أحدث من Traitmark (الصيغة %1، وهذا الإصدار يقرأ حتى %2). حدِّث Traitmark لتفتحه.</translation>
    </message>
    <message>
        <source>This rater has no essays left to begin.</source>
        <translation>لم يبقَ لهذا المقدِّر مقالات لم يبدأها.</translation>
    </message>
    <message>
        <source>This spreadsheet is not read. Save it as .xlsx or CSV.</source>
        <translation>هذا النوع من جداول البيانات لا يُقرأ. احفظه بصيغة xlsx أو CSV.</translation>
    </message>
    <message>
        <source>This table has no column “text”, so it was not scored. Its columns are: %1.</source>
        <translation>ليس في هذا الجدول عمود «text»، فلم يُقيَّم. أعمدته: %1.</translation>
    </message>
    <message>
        <source>To reach %1:</source>
        <translation>لبلوغ المستوى %1:</translation>
    </message>
    <message>
        <source>Total (%)</source>
        <translation>المجموع (%)</translation>
    </message>
    <message>
        <source>Total (out of %1)</source>
        <translation>المجموع (من %1)</translation>
    </message>
    <message>
        <source>Totals out of %1</source>
        <translation>المجاميع من %1</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>المعيار</translation>
    </message>
    <message>
        <source>Traitmark’s</source>
        <translation>من Traitmark</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>المعايير</translation>
    </message>
    <message>
        <source>Type the name of a class that you have, or of a new one.</source>
        <translation>اكتب اسم صف لديك، أو اسم صف جديد.</translation>
    </message>
    <message>
        <source>Type two or more numbers with spaces between: 0 10 15 20.</source>
        <translation>اكتب عددين أو أكثر تفصل بينها مسافات: 0 10 15 20.</translation>
    </message>
    <message>
        <source>Undo, redo</source>
        <translation>تراجع، إعادة</translation>
    </message>
    <message>
        <source>Urgent concern</source>
        <translation>أمر عاجل</translation>
    </message>
    <message>
        <source>Use it for every trait</source>
        <translation>استعمله لكل المعايير</translation>
    </message>
    <message>
        <source>Use your standard from other assignments</source>
        <translation>استعمل أسلوبك في التصحيح من واجبات أخرى</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>الحكم</translation>
    </message>
    <message>
        <source>Waiting for your marks.</source>
        <translation>في انتظار علاماتك.</translation>
    </message>
    <message>
        <source>When prompts are added to a model, only these settings can change: %1.</source>
        <translation>عند إضافة مواضيع إلى نموذج، لا يمكن تغيير غير هذه الإعدادات: %1.</translation>
    </message>
    <message>
        <source>While marking</source>
        <translation>أثناء التصحيح</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>السبب</translation>
    </message>
    <message>
        <source>Will be filled in</source>
        <translation>ستُملأ</translation>
    </message>
    <message>
        <source>Will be replaced</source>
        <translation>ستُستبدل</translation>
    </message>
    <message>
        <source>With 95% intervals.</source>
        <translation>مع فترات ثقة 95%.</translation>
    </message>
    <message>
        <source>With 95% intervals. Degradation is the model&apos;s figure minus the second rater&apos;s, both against the first rating of the same essays.</source>
        <translation>مع فترات ثقة 95%. التراجع هو قيمة النموذج مطروحًا منها قيمة المقدِّر الثاني، وكلتاهما مقابل التقدير الأول للمقالات نفسها.</translation>
    </message>
    <message>
        <source>With no backbone, only MAPLE on the features can be trained.</source>
        <translation>دون نموذج أساسي، لا يمكن تدريب غير MAPLE على الخصائص.</translation>
    </message>
    <message>
        <source>With so few essays, the default model may do as well: it fits itself to your ratings without training.</source>
        <translation>مع هذا العدد القليل من المقالات، قد يؤدي النموذج الافتراضي الأداء نفسه: فهو يضبط نفسه على تقديراتك دون تدريب.</translation>
    </message>
    <message>
        <source>Without seeing them, Traitmark gave the same level as you on %L1 of your %L2 marks.</source>
        <translation>أعطى Traitmark مستواك نفسه في %L1 من علاماتك البالغ عددها %L2، دون أن يراها.</translation>
    </message>
    <message>
        <source>Word count alone</source>
        <translation>عدد الكلمات وحده</translation>
    </message>
    <message>
        <source>Write a comment; Esc returns to the traits</source>
        <translation>كتابة تعليق؛ ويعيدك Esc إلى المعايير</translation>
    </message>
    <message>
        <source>You are past %1:</source>
        <translation>تجاوزتَ المستوى %1:</translation>
    </message>
    <message>
        <source>You have this model already, as &quot;%1&quot;.</source>
        <translation>هذا النموذج لديك من قبل، باسم «%1».</translation>
    </message>
    <message>
        <source>You marked an earlier draft, which this one has replaced.</source>
        <translation>صححتَ مسودة سابقة حلّت هذه محلها.</translation>
    </message>
    <message>
        <source>Your levels</source>
        <translation>مستوياتك</translation>
    </message>
    <message>
        <source>a web page came in place of the file</source>
        <translation>وصلت صفحة ويب بدل الملف</translation>
    </message>
    <message>
        <source>as in column &quot;%1&quot;</source>
        <translation>كما في العمود «%1»</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>محجوب</translation>
    </message>
    <message>
        <source>it does not have the checksum that the model names</source>
        <translation>مجموع تحققه ليس الذي يذكره النموذج</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>المتوسط</translation>
    </message>
    <message>
        <source>moving to a class</source>
        <translation>النقل إلى صف</translation>
    </message>
    <message>
        <source>needs a model and ratings</source>
        <translation>يتطلب نموذجًا وتقديرات</translation>
    </message>
    <message>
        <source>no essay rated twice</source>
        <translation>لا مقال قُدِّر مرتين</translation>
    </message>
    <message>
        <source>no word counts</source>
        <translation>لا أعداد للكلمات</translation>
    </message>
    <message>
        <source>not rated over time</source>
        <translation>لم يُقدَّر على مدى زمني</translation>
    </message>
    <message>
        <source>prompt</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>raters vary more than essays</source>
        <translation>تباين المقدِّرين أكبر من تباين المقالات</translation>
    </message>
    <message>
        <source>renaming a class</source>
        <translation>تغيير اسم صف</translation>
    </message>
    <message>
        <source>renaming a student</source>
        <translation>تغيير اسم طالب</translation>
    </message>
    <message>
        <source>renaming the assignment</source>
        <translation>تغيير اسم الواجب</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>السطر %1</translation>
    </message>
    <message>
        <source>scores do not vary</source>
        <translation>الدرجات لا تتباين</translation>
    </message>
    <message>
        <source>tab</source>
        <translation>علامة الجدولة</translation>
    </message>
    <message>
        <source>the connection was cut</source>
        <translation>انقطع الاتصال</translation>
    </message>
    <message>
        <source>too few essays</source>
        <translation>المقالات قليلة جدًا</translation>
    </message>
    <message>
        <source>trait</source>
        <translation>المعيار</translation>
    </message>
    <message>
        <source>“%1” could be more than one essay. Give the whole id.</source>
        <translation>قد يدل «%1» على أكثر من مقال. اكتب المعرّف كاملًا.</translation>
    </message>
    <message>
        <source>“%1” is judged on only some of these essays. Choose it under Compare to see the others on the same ones.</source>
        <translation>يُحكم على «%1» في بعض هذه المقالات فقط. اختره في «قارن» لترى الآخرين في المقالات نفسها.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” learned from %Ln of these essays, which (does|do) not count for it.</source>
        <translation>
            <numerusform>تعلّم «%1» من %Ln مقال من هذه المقالات، فلا تُحسب له.</numerusform>
            <numerusform>تعلّم «%1» من مقال واحد من هذه المقالات، فلا يُحسب له.</numerusform>
            <numerusform>تعلّم «%1» من مقالين من هذه المقالات، فلا يُحسبان له.</numerusform>
            <numerusform>تعلّم «%1» من %Ln مقالات من هذه المقالات، فلا تُحسب له.</numerusform>
            <numerusform>تعلّم «%1» من %Ln مقالًا من هذه المقالات، فلا تُحسب له.</numerusform>
            <numerusform>تعلّم «%1» من %Ln مقال من هذه المقالات، فلا تُحسب له.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” under “%2” is not a number, and is left out.</source>
        <translation>القيمة «%1» في العمود «%2» ليست عددًا، فاستُبعدت.</translation>
    </message>
    <message>
        <source>“%1” under “%2” is off the scale, and is left out.</source>
        <translation>القيمة «%1» في العمود «%2» خارج المقياس، فاستُبعدت.</translation>
    </message>
</context>
<context>
    <name>traitmark::Activity</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2, about %Ln hours left</source>
        <translation>
            <numerusform>%1 من %2، بقي نحو %Ln ساعة</numerusform>
            <numerusform>%1 من %2، بقي نحو ساعة</numerusform>
            <numerusform>%1 من %2، بقي نحو ساعتين</numerusform>
            <numerusform>%1 من %2، بقي نحو %Ln ساعات</numerusform>
            <numerusform>%1 من %2، بقي نحو %Ln ساعة</numerusform>
            <numerusform>%1 من %2، بقي نحو %Ln ساعة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2, about %Ln minutes left</source>
        <translation>
            <numerusform>%1 من %2، بقي نحو %Ln دقيقة</numerusform>
            <numerusform>%1 من %2، بقي نحو دقيقة</numerusform>
            <numerusform>%1 من %2، بقي نحو دقيقتين</numerusform>
            <numerusform>%1 من %2، بقي نحو %Ln دقائق</numerusform>
            <numerusform>%1 من %2، بقي نحو %Ln دقيقة</numerusform>
            <numerusform>%1 من %2، بقي نحو %Ln دقيقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2, about %Ln seconds left</source>
        <translation>
            <numerusform>%1 من %2، بقي نحو %Ln ثانية</numerusform>
            <numerusform>%1 من %2، بقي نحو ثانية</numerusform>
            <numerusform>%1 من %2، بقي نحو ثانيتين</numerusform>
            <numerusform>%1 من %2، بقي نحو %Ln ثوانٍ</numerusform>
            <numerusform>%1 من %2، بقي نحو %Ln ثانية</numerusform>
            <numerusform>%1 من %2، بقي نحو %Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>Downloading the scorer, this once only</source>
        <translation>تنزيل المقيِّم الآلي، هذه المرة فقط</translation>
    </message>
</context>
<context>
    <name>traitmark::AddDialog</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln ملف</numerusform>
            <numerusform>ملف واحد</numerusform>
            <numerusform>ملفان</numerusform>
            <numerusform>%Ln ملفات</numerusform>
            <numerusform>%Ln ملفًا</numerusform>
            <numerusform>%Ln ملف</numerusform>
        </translation>
    </message>
    <message>
        <source>A new assignment</source>
        <translation>واجب جديد</translation>
    </message>
    <message>
        <source>Add essays</source>
        <translation>إضافة مقالات</translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>الإضافة إلى</translation>
    </message>
    <message numerus="yes">
        <source>An assignment for each of its %Ln prompt(s)</source>
        <translation>
            <numerusform>واجب لكل موضوع (%Ln موضوع)</numerusform>
            <numerusform>واجب لموضوعه الوحيد</numerusform>
            <numerusform>واجب لكل من موضوعَيه</numerusform>
            <numerusform>واجب لكل موضوع (%Ln مواضيع)</numerusform>
            <numerusform>واجب لكل موضوع (%Ln موضوعًا)</numerusform>
            <numerusform>واجب لكل موضوع (%Ln موضوع)</numerusform>
        </translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>تغيير…</translation>
    </message>
    <message>
        <source>Choose a folder of essays</source>
        <translation>اختر مجلد مقالات</translation>
    </message>
    <message>
        <source>Choose a rubric</source>
        <translation>اختر سلم تقدير</translation>
    </message>
    <message>
        <source>Choose essays, a zip or a table</source>
        <translation>اختر مقالات أو ملفًا مضغوطًا أو جدولًا</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>إنشاء</translation>
    </message>
    <message>
        <source>Essays</source>
        <translation>المقالات</translation>
    </message>
    <message>
        <source>Essays, zips and tables (%1);;All files (*)</source>
        <translation>المقالات والملفات المضغوطة والجداول (%1);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>مجلد…</translation>
    </message>
    <message>
        <source>Keep the project in</source>
        <translation>احفظ المشروع في</translation>
    </message>
    <message>
        <source>Kept in</source>
        <translation>يُحفظ في</translation>
    </message>
    <message>
        <source>My own, from a spreadsheet…</source>
        <translation>سلمي الخاص، من جدول بيانات…</translation>
    </message>
    <message>
        <source>New assignment</source>
        <translation>واجب جديد</translation>
    </message>
    <message>
        <source>None chosen yet</source>
        <translation>لم يُختر شيء بعد</translation>
    </message>
    <message>
        <source>Optional, such as Period 3</source>
        <translation>اختياري، مثل: الشعبة 3</translation>
    </message>
    <message>
        <source>Paste what the students were asked. It is optional, and lets Traitmark flag essays that are off topic or copy it.</source>
        <translation>الصق ما طُلب من الطلاب. هذا اختياري، وبه ينبّه Traitmark إلى المقالات التي تخرج عن الموضوع أو تنسخه.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>قراءة الجدول</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>سلم التقدير</translation>
    </message>
    <message>
        <source>Score the essays</source>
        <translation>تقييم المقالات</translation>
    </message>
    <message>
        <source>Start from the standard that I marked to there</source>
        <translation>ابدأ من الأسلوب الذي صححتُ به هناك</translation>
    </message>
    <message>
        <source>The rubric could not be read</source>
        <translation>تعذّرت قراءة سلم التقدير</translation>
    </message>
    <message>
        <source>The same as in “%1”</source>
        <translation>كما في «%1»</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>Traitmark project (*.traitmark)</source>
        <translation>مشروع Traitmark (*.traitmark)</translation>
    </message>
    <message>
        <source>Zip or files…</source>
        <translation>ملف مضغوط أو ملفات…</translation>
    </message>
</context>
<context>
    <name>traitmark::AdjudicationView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>An essay comes here when its ratings are too far apart, or when a rater gives it a code.</source>
        <translation>يصل المقال إلى هنا إذا تباعدت تقديراته كثيرًا، أو أعطاه مقدِّر رمزًا.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>اختر…</translation>
    </message>
    <message>
        <source>Essay %L1</source>
        <translation>المقال %L1</translation>
    </message>
    <message>
        <source>Essays to adjudicate</source>
        <translation>مقالات للتحكيم</translation>
    </message>
    <message>
        <source>I have dealt with this</source>
        <translation>عالجتُ هذا الأمر</translation>
    </message>
    <message>
        <source>Needs a ruling</source>
        <translation>يحتاج إلى قرار</translation>
    </message>
    <message>
        <source>Nothing to adjudicate</source>
        <translation>لا شيء للتحكيم</translation>
    </message>
    <message>
        <source>See whose essay this is</source>
        <translation>معرفة صاحب المقال</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>محسوم</translation>
    </message>
    <message>
        <source>Your ruling</source>
        <translation>قرارك</translation>
    </message>
    <message>
        <source>Your ruling on %1</source>
        <translation>قرارك في %1</translation>
    </message>
</context>
<context>
    <name>traitmark::AgreementPage</name>
    <message>
        <source>%1 tables</source>
        <translation>جداول %1</translation>
    </message>
    <message>
        <source>A model is never judged on essays that it learned from. To judge how it was trained on these, cross-validate its recipe.</source>
        <translation>لا يُحكم على نموذج أبدًا بمقالات تعلّم منها. للحكم على تدريبه على هذه المقالات، أجرِ تحققًا متقاطعًا من وصفته.</translation>
    </message>
    <message>
        <source>Add a roster</source>
        <translation>إضافة كشف طلاب</translation>
    </message>
    <message>
        <source>Add a roster…</source>
        <translation>إضافة كشف طلاب…</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>الاتفاق</translation>
    </message>
    <message>
        <source>Agreement report</source>
        <translation>تقرير الاتفاق</translation>
    </message>
    <message>
        <source>Agreement takes two scores for the same essays: the model&apos;s and your marks, or those of two raters. Ratings from a table are imported on the Rating rounds page.</source>
        <translation>يتطلب الاتفاق درجتين للمقالات نفسها: درجات النموذج وعلاماتك، أو درجات مقدِّرَين. تُستورد التقديرات من جدول في صفحة «جولات التقدير».</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>قارن</translation>
    </message>
    <message>
        <source>Essays with both scores: %L1 of %L2</source>
        <translation>المقالات التي لها الدرجتان: %L1 من %L2</translation>
    </message>
    <message>
        <source>Go to Models</source>
        <translation>الانتقال إلى «النماذج»</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>المجموعات</translation>
    </message>
    <message>
        <source>Look at all assignments</source>
        <translation>عرض كل الواجبات</translation>
    </message>
    <message>
        <source>Mark essays</source>
        <translation>تصحيح المقالات</translation>
    </message>
    <message>
        <source>Mark some of its essays, or have them rated in a round.</source>
        <translation>صحِّح بعض مقالاته، أو اعرضها للتقدير في جولة.</translation>
    </message>
    <message>
        <source>No essay has both of these scores</source>
        <translation>لا مقال له هاتان الدرجتان معًا</translation>
    </message>
    <message>
        <source>None</source>
        <translation>بلا</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>Nothing to compare in this assignment</source>
        <translation>لا شيء للمقارنة في هذا الواجب</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>لا شيء للمقارنة بعد</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Reading the roster</source>
        <translation>قراءة كشف الطلاب</translation>
    </message>
    <message>
        <source>Reference scores</source>
        <translation>الدرجات المرجعية</translation>
    </message>
    <message>
        <source>Save report</source>
        <translation>حفظ التقرير</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>حفظ التقرير…</translation>
    </message>
    <message>
        <source>Saved %1, and its tables as CSV in the folder “%2” beside it.</source>
        <translation>حُفظ ⁨%1⁩، وحُفظت جداوله بصيغة CSV في المجلد «%2» بجانبه.</translation>
    </message>
    <message>
        <source>Scores to judge</source>
        <translation>الدرجات المراد الحكم عليها</translation>
    </message>
    <message>
        <source>Scoring the essays…</source>
        <translation>جارٍ تقييم المقالات…</translation>
    </message>
    <message>
        <source>The figures follow.</source>
        <translation>تظهر الأرقام بعد ذلك.</translation>
    </message>
    <message>
        <source>The figures were not worked out</source>
        <translation>لم تُحسب الأرقام</translation>
    </message>
    <message>
        <source>The roster covers %L1 of %L2 essays. You can now group them by: %3.</source>
        <translation>يشمل الكشف من المقالات %L1 من أصل %L2. يمكنك الآن تجميعها حسب: %3.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>المعيار</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Working out agreement</source>
        <translation>حساب الاتفاق</translation>
    </message>
    <message>
        <source>Working out the figures…</source>
        <translation>جارٍ حساب الأرقام…</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>كتابة التقرير</translation>
    </message>
    <message>
        <source>with</source>
        <comment>Compare one score with another</comment>
        <translation>مع</translation>
    </message>
</context>
<context>
    <name>traitmark::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>إغلاق هذه الرسالة</translation>
    </message>
</context>
<context>
    <name>traitmark::Chart</name>
    <message>
        <source>Image (*.png);;PDF (*.pdf)</source>
        <translation>صورة (*.png);;PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>حفظ الرسم</translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation>حفظ الرسم…</translation>
    </message>
    <message>
        <source>Saving the chart</source>
        <translation>حفظ الرسم</translation>
    </message>
</context>
<context>
    <name>traitmark::CrossValidationView</name>
    <message>
        <source>Agreement by prompt</source>
        <translation>الاتفاق حسب الموضوع</translation>
    </message>
    <message>
        <source>Agreement by trait</source>
        <translation>الاتفاق حسب المعيار</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>التحيز</translation>
    </message>
    <message>
        <source>CSV (*.csv);;Excel workbook (*.xlsx)</source>
        <translation>ملف CSV (*.csv);;مصنف Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Covered, %</source>
        <translation>التغطية، %</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>التحقق المتقاطع</translation>
    </message>
    <message>
        <source>Exact, %</source>
        <translation>التطابق التام، %</translation>
    </message>
    <message>
        <source>Mean of the prompts</source>
        <translation>متوسط المواضيع</translation>
    </message>
    <message>
        <source>Mean of the traits</source>
        <translation>متوسط المعايير</translation>
    </message>
    <message numerus="yes">
        <source>On the held-out essays of %Ln fold(s), the mean QWK is %1 over traits and %2 over prompts.</source>
        <translation>
            <numerusform>في المقالات المحجوزة من %Ln طيّة، متوسط QWK هو %1 على المعايير و%2 على المواضيع.</numerusform>
            <numerusform>في المقالات المحجوزة من طيّة واحدة، متوسط QWK هو %1 على المعايير و%2 على المواضيع.</numerusform>
            <numerusform>في المقالات المحجوزة من طيّتين، متوسط QWK هو %1 على المعايير و%2 على المواضيع.</numerusform>
            <numerusform>في المقالات المحجوزة من %Ln طيّات، متوسط QWK هو %1 على المعايير و%2 على المواضيع.</numerusform>
            <numerusform>في المقالات المحجوزة من %Ln طيّة، متوسط QWK هو %1 على المعايير و%2 على المواضيع.</numerusform>
            <numerusform>في المقالات المحجوزة من %Ln طيّة، متوسط QWK هو %1 على المعايير و%2 على المواضيع.</numerusform>
        </translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>QWK</source>
        <translation>QWK</translation>
    </message>
    <message>
        <source>Save the tables</source>
        <translation>حفظ الجداول</translation>
    </message>
    <message>
        <source>Save the tables…</source>
        <translation>حفظ الجداول…</translation>
    </message>
    <message>
        <source>Saving the tables</source>
        <translation>حفظ الجداول</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>الدرجات</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>المعيار</translation>
    </message>
    <message>
        <source>sd</source>
        <translation>الانحراف</translation>
    </message>
    <message>
        <source>sd is over the folds. Bias is the model&apos;s mean lead over people, in levels. Covered is how often the 80% interval held the rating.</source>
        <translation>الانحراف المعياري محسوب على الطيّات. التحيز هو متوسط زيادة النموذج على البشر، بالمستويات. والتغطية هي نسبة المرات التي شملت فيها فترة 80% التقدير.</translation>
    </message>
</context>
<context>
    <name>traitmark::Deliveries</name>
    <message>
        <source>%1 feedback</source>
        <translation>ملاحظات %1</translation>
    </message>
    <message>
        <source>%1 filled</source>
        <translation>نسخة معبأة من %1</translation>
    </message>
    <message>
        <source>%1 grades</source>
        <translation>الدرجات الكلية - %1</translation>
    </message>
    <message>
        <source>%1 summary</source>
        <translation>ملخص %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (has|have) no grade yet, and so no PDF.</source>
        <translation>
            <numerusform>بقي %Ln مقال بلا درجة كلية، فلا ملف PDF لها.</numerusform>
            <numerusform>بقي مقال واحد بلا درجة كلية، فلا ملف PDF له.</numerusform>
            <numerusform>بقي مقالان بلا درجة كلية، فلا ملف PDF لهما.</numerusform>
            <numerusform>بقي %Ln مقالات بلا درجة كلية، فلا ملف PDF لها.</numerusform>
            <numerusform>بقي %Ln مقالًا بلا درجة كلية، فلا ملف PDF لها.</numerusform>
            <numerusform>بقي %Ln مقال بلا درجة كلية، فلا ملف PDF لها.</numerusform>
        </translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Choose the file that you exported from Canvas or Moodle</source>
        <translation>اختر الملف الذي صدَّرته من Canvas أو Moodle</translation>
    </message>
    <message>
        <source>Choose where to put the folder of PDFs</source>
        <translation>اختر مكان مجلد ملفات PDF</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
        <translation>مصنف Excel (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Reading the gradebook</source>
        <translation>قراءة سجل الدرجات</translation>
    </message>
    <message>
        <source>Save the class summary</source>
        <translation>حفظ ملخص الصف</translation>
    </message>
    <message>
        <source>Save the filled copy</source>
        <translation>حفظ النسخة المعبأة</translation>
    </message>
    <message>
        <source>Save the grades</source>
        <translation>حفظ الدرجات الكلية</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln PDF(s) in “%1”.</source>
        <translation>
            <numerusform>حُفظ %Ln ملف بصيغة PDF في «%1».</numerusform>
            <numerusform>حُفظ ملف واحد بصيغة PDF في «%1».</numerusform>
            <numerusform>حُفظ ملفان بصيغة PDF في «%1».</numerusform>
            <numerusform>حُفظ %Ln ملفات بصيغة PDF في «%1».</numerusform>
            <numerusform>حُفظ %Ln ملفًا بصيغة PDF في «%1».</numerusform>
            <numerusform>حُفظ %Ln ملف بصيغة PDF في «%1».</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>جارٍ الحفظ</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln grade(s). Now upload %1 to your platform.</source>
        <translation>
            <numerusform>كُتبت %Ln درجة. ارفع الآن ⁨%1⁩ إلى منصتك.</numerusform>
            <numerusform>كُتبت درجة واحدة. ارفع الآن ⁨%1⁩ إلى منصتك.</numerusform>
            <numerusform>كُتبت درجتان. ارفع الآن ⁨%1⁩ إلى منصتك.</numerusform>
            <numerusform>كُتبت %Ln درجات. ارفع الآن ⁨%1⁩ إلى منصتك.</numerusform>
            <numerusform>كُتبت %Ln درجة. ارفع الآن ⁨%1⁩ إلى منصتك.</numerusform>
            <numerusform>كُتبت %Ln درجة. ارفع الآن ⁨%1⁩ إلى منصتك.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>traitmark::Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.xlsx);;All files (*)</source>
        <translation>الجداول (*.csv *.tsv *.xlsx);;كل الملفات (*)</translation>
    </message>
</context>
<context>
    <name>traitmark::Distribution</name>
    <message>
        <source>%1 across the class</source>
        <translation>%1 في الصف كله</translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) at %1</source>
        <translation>
            <numerusform>%Ln مقال في المستوى %1</numerusform>
            <numerusform>مقال واحد في المستوى %1</numerusform>
            <numerusform>مقالان في المستوى %1</numerusform>
            <numerusform>%Ln مقالات في المستوى %1</numerusform>
            <numerusform>%Ln مقالًا في المستوى %1</numerusform>
            <numerusform>%Ln مقال في المستوى %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s), average %1</source>
        <translation>
            <numerusform>%Ln مقال، المتوسط %1</numerusform>
            <numerusform>مقال واحد، المتوسط %1</numerusform>
            <numerusform>مقالان، المتوسط %1</numerusform>
            <numerusform>%Ln مقالات، المتوسط %1</numerusform>
            <numerusform>%Ln مقالًا، المتوسط %1</numerusform>
            <numerusform>%Ln مقال، المتوسط %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Distribution of the class</source>
        <translation>توزيع الصف</translation>
    </message>
    <message>
        <source>No essay shown has a score for it.</source>
        <translation>لا درجة فيه لأي مقال معروض.</translation>
    </message>
</context>
<context>
    <name>traitmark::EditMenu</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;نسخ</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;تحرير</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;لصق</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>إ&amp;عادة</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;قص</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>ت&amp;حديد الكل</translation>
    </message>
</context>
<context>
    <name>traitmark::EssayActions</name>
    <message>
        <source>%1 scores</source>
        <translation>درجات %1</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>اعتماد</translation>
    </message>
    <message numerus="yes">
        <source>Accept Traitmark’s scores for %Ln essay(s)?</source>
        <translation>
            <numerusform>أتريد اعتماد درجات Traitmark في %Ln مقال؟</numerusform>
            <numerusform>أتريد اعتماد درجات Traitmark في مقال واحد؟</numerusform>
            <numerusform>أتريد اعتماد درجات Traitmark في مقالين؟</numerusform>
            <numerusform>أتريد اعتماد درجات Traitmark في %Ln مقالات؟</numerusform>
            <numerusform>أتريد اعتماد درجات Traitmark في %Ln مقالًا؟</numerusform>
            <numerusform>أتريد اعتماد درجات Traitmark في %Ln مقال؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Accepted scores can go to a gradebook and to students, and stay as they are when you mark more essays. They do not count as your marks.</source>
        <translation>يمكن إرسال الدرجات المعتمدة إلى سجل الدرجات وإلى الطلاب، وتبقى كما هي حين تصحح مقالات أخرى. وهي لا تُعد من علاماتك.</translation>
    </message>
    <message>
        <source>All of them are waiting in Review.</source>
        <translation>كلها تنتظر في «المراجعة».</translation>
    </message>
    <message>
        <source>Also delete the project&apos;s backups, which hold copies</source>
        <translation>احذف أيضًا نسخ المشروع الاحتياطية، ففيها نسخ منها</translation>
    </message>
    <message>
        <source>CSV table (*.csv);;Excel workbook (*.xlsx);;JSON (*.json)</source>
        <translation>جدول CSV (*.csv);;مصنف Excel (*.xlsx);;JSON (*.json)</translation>
    </message>
    <message>
        <source>Essays that may be this student’s</source>
        <translation>مقالات قد تكون لهذا الطالب</translation>
    </message>
    <message>
        <source>Export scores</source>
        <translation>تصدير الدرجات</translation>
    </message>
    <message>
        <source>Exporting scores</source>
        <translation>تصدير الدرجات</translation>
    </message>
    <message>
        <source>Import your marks: a table of id and one column a trait</source>
        <translation>استورد علاماتك: جدول فيه id وعمود لكل معيار</translation>
    </message>
    <message>
        <source>Importing marks</source>
        <translation>استيراد العلامات</translation>
    </message>
    <message numerus="yes">
        <source>Its rubric and %Ln essay(s) are erased from the project with their marks and comments. This cannot be undone.</source>
        <translation>
            <numerusform>يُمحى من المشروع سلم تقديره و%Ln مقال، مع العلامات والتعليقات. لا يمكن التراجع عن ذلك.</numerusform>
            <numerusform>يُمحى من المشروع سلم تقديره ومقال واحد، مع العلامات والتعليقات. لا يمكن التراجع عن ذلك.</numerusform>
            <numerusform>يُمحى من المشروع سلم تقديره ومقالان، مع العلامات والتعليقات. لا يمكن التراجع عن ذلك.</numerusform>
            <numerusform>يُمحى من المشروع سلم تقديره و%Ln مقالات، مع العلامات والتعليقات. لا يمكن التراجع عن ذلك.</numerusform>
            <numerusform>يُمحى من المشروع سلم تقديره و%Ln مقالًا، مع العلامات والتعليقات. لا يمكن التراجع عن ذلك.</numerusform>
            <numerusform>يُمحى من المشروع سلم تقديره و%Ln مقال، مع العلامات والتعليقات. لا يمكن التراجع عن ذلك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the %Ln essay(s) waiting in Review</source>
        <translation>
            <numerusform>استبعد ما ينتظر في «المراجعة» (%Ln مقال)</numerusform>
            <numerusform>استبعد ما ينتظر في «المراجعة» (مقال واحد)</numerusform>
            <numerusform>استبعد ما ينتظر في «المراجعة» (مقالان)</numerusform>
            <numerusform>استبعد ما ينتظر في «المراجعة» (%Ln مقالات)</numerusform>
            <numerusform>استبعد ما ينتظر في «المراجعة» (%Ln مقالًا)</numerusform>
            <numerusform>استبعد ما ينتظر في «المراجعة» (%Ln مقال)</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>المستبعَد: %L1.</translation>
    </message>
    <message>
        <source>Marks imported: %L1.</source>
        <translation>العلامات المستورَدة: %L1.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message numerus="yes">
        <source>Remove %Ln essay(s)?</source>
        <translation>
            <numerusform>أتريد إزالة %Ln مقال؟</numerusform>
            <numerusform>أتريد إزالة مقال واحد؟</numerusform>
            <numerusform>أتريد إزالة مقالين؟</numerusform>
            <numerusform>أتريد إزالة %Ln مقالات؟</numerusform>
            <numerusform>أتريد إزالة %Ln مقالًا؟</numerusform>
            <numerusform>أتريد إزالة %Ln مقال؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the assignment “%1”?</source>
        <translation>أتريد إزالة الواجب «%1»؟</translation>
    </message>
    <message>
        <source>Remove the student %1?</source>
        <translation>أتريد إزالة الطالب %1؟</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>جارٍ الإزالة</translation>
    </message>
    <message>
        <source>Show which, and why</source>
        <translation>عرضها مع الأسباب</translation>
    </message>
    <message>
        <source>Some are still provisional: they have not been fitted to your own marks.</source>
        <translation>بعضها ما زال مبدئيًا: لم يُضبط على علاماتك.</translation>
    </message>
    <message>
        <source>The essays ticked are erased, with their marks and comments. Check that each is this student’s: this cannot be undone.</source>
        <translation>تُمحى المقالات المؤشَّر عليها، مع علاماتها وتعليقاتها. تأكد أن كلًا منها لهذا الطالب: لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>The text, marks and comments are erased from the project. This cannot be undone.</source>
        <translation>يُمحى النص والعلامات والتعليقات من المشروع. لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message numerus="yes">
        <source>There (is|are) %Ln more.</source>
        <translation>
            <numerusform>وهناك غيرها، وعددها %Ln.</numerusform>
            <numerusform>وهناك غيرها، وعددها %Ln.</numerusform>
            <numerusform>وهناك غيرها، وعددها %Ln.</numerusform>
            <numerusform>وهناك غيرها، وعددها %Ln.</numerusform>
            <numerusform>وهناك غيرها، وعددها %Ln.</numerusform>
            <numerusform>وهناك غيرها، وعددها %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>These essays have no score to accept.</source>
        <translation>ليس لهذه المقالات درجات تُعتمد.</translation>
    </message>
</context>
<context>
    <name>traitmark::EssayPanel</name>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln كلمة</numerusform>
            <numerusform>كلمة واحدة</numerusform>
            <numerusform>كلمتان</numerusform>
            <numerusform>%Ln كلمات</numerusform>
            <numerusform>%Ln كلمة</numerusform>
            <numerusform>%Ln كلمة</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>اعتماد</translation>
    </message>
    <message>
        <source>Accept its scores</source>
        <translation>اعتماد درجاته</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>التعليق</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>المقال</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>تصحيح</translation>
    </message>
    <message>
        <source>Not yet fitted to your own marks</source>
        <translation>لم يُضبط بعد على علاماتك</translation>
    </message>
    <message>
        <source>Provisional</source>
        <translation>مبدئي</translation>
    </message>
    <message>
        <source>The essay and its explanation</source>
        <translation>المقال وتفسير درجته</translation>
    </message>
    <message>
        <source>What you write here goes on the student’s PDF.</source>
        <translation>ما تكتبه هنا يظهر في ملف PDF الخاص بالطالب.</translation>
    </message>
    <message>
        <source>Why this score</source>
        <translation>لماذا هذه الدرجة</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>سحب</translation>
    </message>
    <message>
        <source>Withdraw acceptance</source>
        <translation>سحب الاعتماد</translation>
    </message>
</context>
<context>
    <name>traitmark::EssayTableModel</name>
    <message>
        <source>Essay</source>
        <translation>المقال</translation>
    </message>
    <message>
        <source>Sorting</source>
        <translation>جارٍ الفرز</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>الكلمات</translation>
    </message>
</context>
<context>
    <name>traitmark::EssayView</name>
    <message>
        <source>Essay</source>
        <translation>المقال</translation>
    </message>
</context>
<context>
    <name>traitmark::EssaysPage</name>
    <message numerus="yes">
        <source>%Ln marked by you</source>
        <translation>
            <numerusform>صححتَ منها %Ln</numerusform>
            <numerusform>صححتَ منها %Ln</numerusform>
            <numerusform>صححتَ منها %Ln</numerusform>
            <numerusform>صححتَ منها %Ln</numerusform>
            <numerusform>صححتَ منها %Ln</numerusform>
            <numerusform>صححتَ منها %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept scores…</source>
        <translation>اعتماد الدرجات…</translation>
    </message>
    <message>
        <source>Add essays…</source>
        <translation>إضافة مقالات…</translation>
    </message>
    <message>
        <source>All classes</source>
        <translation>كل الصفوف</translation>
    </message>
    <message>
        <source>All essays</source>
        <translation>كل المقالات</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Essays</source>
        <translation>المقالات</translation>
    </message>
    <message>
        <source>Essays and their scores</source>
        <translation>المقالات ودرجاتها</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Find a student</source>
        <translation>ابحث عن طالب</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>عليها تنبيه</translation>
    </message>
    <message>
        <source>Italics: provisional     Outlined: a person&apos;s mark     ✓ Accepted</source>
        <translation>مائل: مبدئية     بإطار: علامة إنسان     ✓ معتمدة</translation>
    </message>
    <message>
        <source>Marked by you</source>
        <translation>التي صححتها</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>No essay matches. Clear the search, or show all essays.</source>
        <translation>لا مقال مطابقًا. امسح البحث، أو اعرض كل المقالات.</translation>
    </message>
    <message>
        <source>Not accepted</source>
        <translation>غير المعتمدة</translation>
    </message>
    <message>
        <source>Not marked by you</source>
        <translation>التي لم تصححها</translation>
    </message>
    <message>
        <source>Which essays to show</source>
        <translation>المقالات المراد عرضها</translation>
    </message>
    <message>
        <source>Without a score</source>
        <translation>بلا درجة</translation>
    </message>
    <message>
        <source>scorer: %1</source>
        <translation>المقيِّم الآلي: %1</translation>
    </message>
</context>
<context>
    <name>traitmark::Explanation</name>
    <message>
        <source>%1: you gave %2</source>
        <translation>%1: أعطيتَ %2</translation>
    </message>
    <message>
        <source>A strength</source>
        <translation>نقطة قوة</translation>
    </message>
    <message>
        <source>A weakness</source>
        <translation>نقطة ضعف</translation>
    </message>
    <message>
        <source>Comparing it with the class…</source>
        <translation>جارٍ مقارنته بالصف…</translation>
    </message>
    <message>
        <source>Comparing with the class</source>
        <translation>المقارنة بالصف</translation>
    </message>
    <message>
        <source>Nothing that was measured sets it apart from the class.</source>
        <translation>لا شيء مما قيس يميزه عن الصف.</translation>
    </message>
    <message>
        <source>Of the essays you marked, most like it</source>
        <translation>أشبه المقالات به مما صححته</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>The rubric says: %1</source>
        <translation>يقول سلم التقدير: ⁨%1⁩</translation>
    </message>
    <message>
        <source>What sets it apart</source>
        <translation>ما يميزه</translation>
    </message>
    <message>
        <source>Why this score</source>
        <translation>لماذا هذه الدرجة</translation>
    </message>
</context>
<context>
    <name>traitmark::GradebookDialog</name>
    <message>
        <source>%1 (out of %2)</source>
        <translation>%1 (من %2)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (matches|match) nobody: %1. To place one, choose it in its student’s row.</source>
        <translation>
            <numerusform>لم يطابق %Ln مقال أي طالب: %1. لإسناد مقال، اختره في سطر صاحبه.</numerusform>
            <numerusform>لم يطابق مقال واحد أي طالب: %1. لإسناد مقال، اختره في سطر صاحبه.</numerusform>
            <numerusform>لم يطابق مقالان أي طالب: %1. لإسناد مقال، اختره في سطر صاحبه.</numerusform>
            <numerusform>لم يطابق %Ln مقالات أي طالب: %1. لإسناد مقال، اختره في سطر صاحبه.</numerusform>
            <numerusform>لم يطابق %Ln مقالًا أي طالب: %1. لإسناد مقال، اختره في سطر صاحبه.</numerusform>
            <numerusform>لم يطابق %Ln مقال أي طالب: %1. لإسناد مقال، اختره في سطر صاحبه.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already there: %L1.</source>
        <translation>موجودة من قبل: %L1.</translation>
    </message>
    <message>
        <source>Check each match</source>
        <translation>تحقق من كل مطابقة</translation>
    </message>
    <message>
        <source>Choose the column to fill in.</source>
        <translation>اختر العمود المراد ملؤه.</translation>
    </message>
    <message>
        <source>Choose this assignment’s column</source>
        <translation>اختر عمود هذا الواجب</translation>
    </message>
    <message>
        <source>Column to fill in</source>
        <translation>العمود المراد ملؤه</translation>
    </message>
    <message>
        <source>Criteria that your rubric lacks, left as they are: %1.</source>
        <translation>معايير ليست في سلم تقديرك، تُركت كما هي: %1.</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>المقال</translation>
    </message>
    <message>
        <source>Existing grades kept: %L1.</source>
        <translation>درجات موجودة أُبقيت: %L1.</translation>
    </message>
    <message>
        <source>Fill in the column</source>
        <translation>املأ العمود</translation>
    </message>
    <message>
        <source>For you to match: %L1.</source>
        <translation>تنتظر أن تطابقها: %L1.</translation>
    </message>
    <message>
        <source>Grades to write: %L1.</source>
        <translation>درجات ستُكتب: %L1.</translation>
    </message>
    <message>
        <source>Locked: %L1.</source>
        <translation>مقفلة: %L1.</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>المطابقات</translation>
    </message>
    <message>
        <source>No essay: %L1.</source>
        <translation>بلا مقال: %L1.</translation>
    </message>
    <message>
        <source>Not ready: %L1.</source>
        <translation>غير جاهزة: %L1.</translation>
    </message>
    <message>
        <source>Replace all existing grades, but leave EX</source>
        <translation>استبدل كل الدرجات الموجودة، ما عدا EX</translation>
    </message>
    <message>
        <source>Save the filled copy…</source>
        <translation>حفظ النسخة المعبأة…</translation>
    </message>
</context>
<context>
    <name>traitmark::HandBackPage</name>
    <message>
        <source>%1; waiting in Review</source>
        <translation>%1؛ ينتظر في «المراجعة»</translation>
    </message>
    <message>
        <source>%L1 of %L2 ready to hand back. The rest stay blank, and never become 0.</source>
        <translation>الجاهز للتسليم: %L1 من %L2. تبقى البقية فارغة، ولا تصير صفرًا أبدًا.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (is|are) waiting. None goes out until you accept it.</source>
        <translation>
            <numerusform>في الانتظار %Ln مقال. لا يُسلَّم شيء حتى تعتمده.</numerusform>
            <numerusform>في الانتظار مقال واحد. لا يُسلَّم شيء حتى تعتمده.</numerusform>
            <numerusform>في الانتظار مقالان. لا يُسلَّم شيء حتى تعتمده.</numerusform>
            <numerusform>في الانتظار %Ln مقالات. لا يُسلَّم شيء حتى تعتمده.</numerusform>
            <numerusform>في الانتظار %Ln مقالًا. لا يُسلَّم شيء حتى تعتمده.</numerusform>
            <numerusform>في الانتظار %Ln مقال. لا يُسلَّم شيء حتى تعتمده.</numerusform>
        </translation>
    </message>
    <message>
        <source>1. Confirm the points</source>
        <translation>1. أكِّد النقاط</translation>
    </message>
    <message>
        <source>2. Accept Traitmark’s scores</source>
        <translation>2. اعتمد درجات Traitmark</translation>
    </message>
    <message>
        <source>3. Fill in your gradebook</source>
        <translation>3. املأ سجل درجاتك</translation>
    </message>
    <message>
        <source>4. Give feedback</source>
        <translation>4. قدِّم الملاحظات</translation>
    </message>
    <message>
        <source>A page for each student, with levels, what they mean and your comment.</source>
        <translation>صفحة لكل طالب، فيها المستويات ومعناها وتعليقك.</translation>
    </message>
    <message>
        <source>Accept all…</source>
        <translation>اعتماد الكل…</translation>
    </message>
    <message>
        <source>Accept selected</source>
        <translation>اعتماد المحدد</translation>
    </message>
    <message>
        <source>Across the term</source>
        <translation>على مدى الفصل الدراسي</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>تغيير…</translation>
    </message>
    <message>
        <source>Check and confirm…</source>
        <translation>مراجعة وتأكيد…</translation>
    </message>
    <message>
        <source>Class summary…</source>
        <translation>ملخص الصف…</translation>
    </message>
    <message>
        <source>Confirmed, with full marks worth %1.</source>
        <translation>أُكِّدت، والدرجة الكاملة %1.</translation>
    </message>
    <message>
        <source>Every essay is ready to hand back.</source>
        <translation>كل المقالات جاهزة للتسليم.</translation>
    </message>
    <message>
        <source>Export it from Canvas or Moodle and choose that file. You see every match first.</source>
        <translation>صدِّره من Canvas أو Moodle واختر ذلك الملف. سترى كل مطابقة أولًا.</translation>
    </message>
    <message>
        <source>Fill in my export…</source>
        <translation>تعبئة ملفي المصدَّر…</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>الدرجات الكلية</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>تسليم النتائج</translation>
    </message>
    <message>
        <source>None is waiting.</source>
        <translation>لا شيء ينتظر.</translation>
    </message>
    <message>
        <source>Out of %1</source>
        <translation>من %1</translation>
    </message>
    <message>
        <source>Read the essay</source>
        <translation>قراءة المقال</translation>
    </message>
    <message>
        <source>Say how much each trait counts, and what each level earns.</source>
        <translation>حدِّد وزن كل معيار، ونقاط كل مستوى.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>الدرجات</translation>
    </message>
    <message>
        <source>Spreadsheet…</source>
        <translation>جدول بيانات…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>الطالب</translation>
    </message>
    <message>
        <source>Student PDFs…</source>
        <translation>ملفات PDF للطلاب…</translation>
    </message>
    <message>
        <source>This assignment</source>
        <translation>هذا الواجب</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>طرق العرض</translation>
    </message>
    <message>
        <source>Withdraw acceptance</source>
        <translation>سحب الاعتماد</translation>
    </message>
</context>
<context>
    <name>traitmark::ImportDialog</name>
    <message>
        <source>(none)</source>
        <translation>(لا شيء)</translation>
    </message>
    <message>
        <source>Checking ratings</source>
        <translation>فحص التقديرات</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>العمود</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>السطر الأول</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>أعطاها</translation>
    </message>
    <message>
        <source>Holds levels of</source>
        <translation>فيه مستويات</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>استيراد</translation>
    </message>
    <message>
        <source>Import ratings from %1</source>
        <translation>استيراد تقديرات من ⁨%1⁩</translation>
    </message>
    <message>
        <source>Left out: %L1, as listed here.</source>
        <translation>المستبعَد: %L1، كما هو مبيَّن هنا.</translation>
    </message>
    <message>
        <source>New ratings stored: %L1.</source>
        <translation>التقديرات الجديدة المحفوظة: %L1.</translation>
    </message>
    <message>
        <source>Not everything was taken</source>
        <translation>لم يؤخذ كل شيء</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>المشكلات</translation>
    </message>
    <message>
        <source>Rater of %1</source>
        <translation>مقدِّر %1</translation>
    </message>
    <message>
        <source>Ratings to import: %L1.</source>
        <translation>تقديرات ستُستورد: %L1.</translation>
    </message>
    <message>
        <source>Replace the project&apos;s</source>
        <translation>استبدال تقديرات المشروع</translation>
    </message>
    <message>
        <source>The essay&apos;s id is in</source>
        <translation>معرّف المقال في</translation>
    </message>
    <message>
        <source>The table has essays of other assignments too</source>
        <translation>في الجدول مقالات من واجبات أخرى أيضًا</translation>
    </message>
    <message>
        <source>Trait of %1</source>
        <translation>معيار %1</translation>
    </message>
    <message>
        <source>Where they differ, the project&apos;s rating was kept. If you replace it, it stays in the history.</source>
        <translation>عند الاختلاف أُبقي تقدير المشروع. وإن استبدلته بقي في السجل.</translation>
    </message>
    <message>
        <source>as in column &quot;%1&quot;</source>
        <translation>كما في العمود «%1»</translation>
    </message>
</context>
<context>
    <name>traitmark::Importer</name>
    <message>
        <source>%1 (you marked the earlier draft)</source>
        <translation>%1 (صححتَ المسودة السابقة)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln could not be used.</source>
        <translation>
            <numerusform>ما تعذّر استعماله: %Ln.</numerusform>
            <numerusform>ما تعذّر استعماله: %Ln.</numerusform>
            <numerusform>ما تعذّر استعماله: %Ln.</numerusform>
            <numerusform>ما تعذّر استعماله: %Ln.</numerusform>
            <numerusform>ما تعذّر استعماله: %Ln.</numerusform>
            <numerusform>ما تعذّر استعماله: %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (was|were) here already.</source>
        <translation>
            <numerusform>كان هنا من قبل %Ln مقال.</numerusform>
            <numerusform>كان هنا من قبل مقال واحد.</numerusform>
            <numerusform>كان هنا من قبل مقالان.</numerusform>
            <numerusform>كان هنا من قبل %Ln مقالات.</numerusform>
            <numerusform>كان هنا من قبل %Ln مقالًا.</numerusform>
            <numerusform>كان هنا من قبل %Ln مقال.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln essay(s).</source>
        <translation>
            <numerusform>أُضيف %Ln مقال.</numerusform>
            <numerusform>أُضيف مقال واحد.</numerusform>
            <numerusform>أُضيف مقالان.</numerusform>
            <numerusform>أُضيف %Ln مقالات.</numerusform>
            <numerusform>أُضيف %Ln مقالًا.</numerusform>
            <numerusform>أُضيف %Ln مقال.</numerusform>
        </translation>
    </message>
    <message>
        <source>Essays are still being added. Try again when that has finished.</source>
        <translation>ما زالت إضافة المقالات جارية. حاول مجددًا حين تنتهي.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>إبقاء الاثنين</translation>
    </message>
    <message>
        <source>No essay was added.</source>
        <translation>لم يُضف أي مقال.</translation>
    </message>
    <message>
        <source>Open a project, or a rater&apos;s packet</source>
        <translation>افتح مشروعًا أو حزمة مقدِّر</translation>
    </message>
    <message>
        <source>Projects and packets (*.traitmark *.tmpacket);;All files (*)</source>
        <translation>المشاريع والحزم (*.traitmark *.tmpacket);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>Reading essays</source>
        <translation>قراءة المقالات</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message numerus="yes">
        <source>Replace %Ln essay(s) with the new version(s)?</source>
        <translation>
            <numerusform>أتريد وضع النسخ الجديدة محل %Ln مقال؟</numerusform>
            <numerusform>أتريد وضع النسخة الجديدة محل مقال واحد؟</numerusform>
            <numerusform>أتريد وضع النسختين الجديدتين محل مقالين؟</numerusform>
            <numerusform>أتريد وضع النسخ الجديدة محل %Ln مقالات؟</numerusform>
            <numerusform>أتريد وضع النسخ الجديدة محل %Ln مقالًا؟</numerusform>
            <numerusform>أتريد وضع النسخ الجديدة محل %Ln مقال؟</numerusform>
        </translation>
    </message>
    <message>
        <source>Resubmitted essays</source>
        <translation>المقالات المُعاد تسليمها</translation>
    </message>
    <message>
        <source>Sample class</source>
        <translation>صف تجريبي</translation>
    </message>
    <message>
        <source>These differ from the essays that you have. If you replace them they are scored again; your marks and comments stay, and any that you marked go to Review.</source>
        <translation>تختلف هذه عن المقالات التي لديك. إن استبدلتها أُعيد تقييمها؛ وتبقى علاماتك وتعليقاتك، وينتقل ما صححته منها إلى «المراجعة».</translation>
    </message>
</context>
<context>
    <name>traitmark::LearningCharts</name>
    <message>
        <source>Dev QWK</source>
        <translation>قيمة QWK في التطوير</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>الدورة</translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation>الطيّة %1</translation>
    </message>
    <message>
        <source>Latest: %1</source>
        <translation>الأحدث: %1</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>خسارة التدريب</translation>
    </message>
</context>
<context>
    <name>traitmark::LevelModel</name>
    <message>
        <source>Add a description</source>
        <translation>أضف وصفًا</translation>
    </message>
    <message>
        <source>Add a name</source>
        <translation>أضف اسمًا</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>الوصف</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
</context>
<context>
    <name>traitmark::LibraryView</name>
    <message numerus="yes">
        <source>%1, from %Ln essay(s)</source>
        <translation>
            <numerusform>%1، من %Ln مقال</numerusform>
            <numerusform>%1، من مقال واحد</numerusform>
            <numerusform>%1، من مقالين</numerusform>
            <numerusform>%1، من %Ln مقالات</numerusform>
            <numerusform>%1، من %Ln مقالًا</numerusform>
            <numerusform>%1، من %Ln مقال</numerusform>
        </translation>
    </message>
    <message>
        <source>Add prompts…</source>
        <translation>إضافة مواضيع…</translation>
    </message>
    <message>
        <source>Comes with Traitmark</source>
        <translation>مرفق مع Traitmark</translation>
    </message>
    <message>
        <source>Cross-validate…</source>
        <translation>تحقق متقاطع…</translation>
    </message>
    <message>
        <source>Delete the model</source>
        <translation>حذف النموذج</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>أتريد حذف «%1»؟</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Deleting the model</source>
        <translation>حذف النموذج</translation>
    </message>
    <message>
        <source>Every trait</source>
        <translation>كل المعايير</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>تصدير النموذج</translation>
    </message>
    <message>
        <source>Exporting the model</source>
        <translation>تصدير النموذج</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>النموذج</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>النماذج</translation>
    </message>
    <message>
        <source>Models (*.tmodel)</source>
        <translation>النماذج (*.tmodel)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>No trait</source>
        <translation>لا معيار</translation>
    </message>
    <message>
        <source>Of this rubric, it knows</source>
        <translation>يعرف من سلم التقدير هذا</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>تغيير اسم «%1»</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>تغيير الاسم…</translation>
    </message>
    <message>
        <source>Renaming the model</source>
        <translation>تغيير اسم النموذج</translation>
    </message>
    <message>
        <source>Score this assignment with it</source>
        <translation>تقييم هذا الواجب به</translation>
    </message>
    <message>
        <source>Scores this assignment</source>
        <translation>يقيِّم هذا الواجب</translation>
    </message>
    <message>
        <source>Select several to compare them.</source>
        <translation>حدِّد عدة نماذج لمقارنتها.</translation>
    </message>
    <message>
        <source>The selected models</source>
        <translation>النماذج المحددة</translation>
    </message>
    <message>
        <source>This cannot be undone. The scores that it gave stay, but an assignment that uses it needs another model before it can be scored again.</source>
        <translation>لا يمكن التراجع عن ذلك. تبقى الدرجات التي أعطاها، لكن الواجب الذي يستعمله يحتاج إلى نموذج آخر قبل إعادة تقييمه.</translation>
    </message>
</context>
<context>
    <name>traitmark::MainWindow</name>
    <message>
        <source>Quit</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Quit before this has finished?</source>
        <translation>أتريد الإنهاء قبل أن يكتمل هذا العمل؟</translation>
    </message>
</context>
<context>
    <name>traitmark::MapChart</name>
    <message>
        <source>After the projection</source>
        <translation>بعد الإسقاط</translation>
    </message>
    <message>
        <source>Before the projection</source>
        <translation>قبل الإسقاط</translation>
    </message>
    <message>
        <source>Map of essays</source>
        <translation>خريطة المقالات</translation>
    </message>
    <message>
        <source>Plus and minus zoom, the arrows move, and Enter lists the essays in view.</source>
        <translation>علامتا الزائد والناقص للتكبير والتصغير، والأسهم للتحريك، وEnter لسرد المقالات الظاهرة.</translation>
    </message>
    <message>
        <source>Prototype %L1 of %L2 for %3</source>
        <translation>المقال النمطي %L1 من %L2 في %3</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>المقالات النمطية</translation>
    </message>
    <message>
        <source>highest</source>
        <translation>الأعلى</translation>
    </message>
    <message>
        <source>lowest</source>
        <translation>الأدنى</translation>
    </message>
</context>
<context>
    <name>traitmark::MapPage</name>
    <message numerus="yes">
        <source>%Ln assignment(s) (is|are) left out. %1</source>
        <translation>
            <numerusform>استُبعد %Ln واجب. %1</numerusform>
            <numerusform>استُبعد واجب واحد. %1</numerusform>
            <numerusform>استُبعد واجبان. %1</numerusform>
            <numerusform>استُبعد %Ln واجبات. %1</numerusform>
            <numerusform>استُبعد %Ln واجبًا. %1</numerusform>
            <numerusform>استُبعد %Ln واجب. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dot(s), one for each trait of each essay.</source>
        <translation>
            <numerusform>%Ln نقطة، واحدة لكل معيار في كل مقال.</numerusform>
            <numerusform>نقطة واحدة، واحدة لكل معيار في كل مقال.</numerusform>
            <numerusform>نقطتان، واحدة لكل معيار في كل مقال.</numerusform>
            <numerusform>%Ln نقاط، واحدة لكل معيار في كل مقال.</numerusform>
            <numerusform>%Ln نقطة، واحدة لكل معيار في كل مقال.</numerusform>
            <numerusform>%Ln نقطة، واحدة لكل معيار في كل مقال.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s). Those that the model reads alike lie together.</source>
        <translation>
            <numerusform>%Ln مقال. ما يراه النموذج متشابهًا يقع متقاربًا.</numerusform>
            <numerusform>مقال واحد. ما يراه النموذج متشابهًا يقع متقاربًا.</numerusform>
            <numerusform>مقالان. ما يراه النموذج متشابهًا يقع متقاربًا.</numerusform>
            <numerusform>%Ln مقالات. ما يراه النموذج متشابهًا يقع متقاربًا.</numerusform>
            <numerusform>%Ln مقالًا. ما يراه النموذج متشابهًا يقع متقاربًا.</numerusform>
            <numerusform>%Ln مقال. ما يراه النموذج متشابهًا يقع متقاربًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>All traits</source>
        <translation>كل المعايير</translation>
    </message>
    <message>
        <source>Loading the map</source>
        <translation>تحميل الخريطة</translation>
    </message>
    <message>
        <source>Loading the map…</source>
        <translation>جارٍ تحميل الخريطة…</translation>
    </message>
    <message>
        <source>Make again</source>
        <translation>إعادة الإنشاء</translation>
    </message>
    <message>
        <source>Make the map</source>
        <translation>إنشاء الخريطة</translation>
    </message>
    <message>
        <source>Making the map</source>
        <translation>إنشاء الخريطة</translation>
    </message>
    <message>
        <source>Making the map…</source>
        <translation>جارٍ إنشاء الخريطة…</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>ملاحظات</translation>
    </message>
    <message>
        <source>Nothing to map</source>
        <translation>لا شيء للخريطة</translation>
    </message>
    <message>
        <source>Reading the essays…</source>
        <translation>جارٍ قراءة المقالات…</translation>
    </message>
    <message>
        <source>Score the essays</source>
        <translation>تقييم المقالات</translation>
    </message>
    <message>
        <source>The essays have not been read</source>
        <translation>لم تُقرأ المقالات</translation>
    </message>
    <message>
        <source>The map follows once they are read.</source>
        <translation>تظهر الخريطة بعد قراءتها.</translation>
    </message>
    <message>
        <source>The map shows what the model makes of them.</source>
        <translation>تبيّن الخريطة كيف يراها النموذج.</translation>
    </message>
    <message>
        <source>The map was not finished</source>
        <translation>لم تكتمل الخريطة</translation>
    </message>
    <message>
        <source>The model scores no essay on this trait. The Essays page says why.</source>
        <translation>لا يقيِّم النموذج أي مقال في هذا المعيار. تبيّن صفحة «المقالات» السبب.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>المعيار</translation>
    </message>
</context>
<context>
    <name>traitmark::MapView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Before the projection</source>
        <translation>قبل الإسقاط</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>التلوين حسب</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>الاختلاف</translation>
    </message>
    <message>
        <source>Drag over a region to list its essays here.</source>
        <translation>اسحب فوق منطقة لعرض مقالاتها هنا.</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>المقال</translation>
    </message>
    <message>
        <source>Explore the map</source>
        <translation>استكشف الخريطة</translation>
    </message>
    <message>
        <source>In the region: %L1</source>
        <translation>في المنطقة: %L1</translation>
    </message>
    <message>
        <source>MLPAS projects each prompt&apos;s embeddings in a way of its own. This shows the same essays before that step too.</source>
        <translation>تُسقط MLPAS تضمينات كل موضوع بطريقة خاصة به. يعرض هذا الخيار المقالات نفسها قبل تلك الخطوة أيضًا.</translation>
    </message>
    <message>
        <source>Only nearness has a meaning: the axes, and the gaps between clusters, have none.</source>
        <translation>للقرب وحده معنى: أما المحوران والفجوات بين التجمعات فلا معنى لها.</translation>
    </message>
    <message>
        <source>Point at an essay to see which it is, and click to read it.</source>
        <translation>أشِر إلى مقال لتعرفه، وانقره لتقرأه.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Prototypes</source>
        <translation>المقالات النمطية</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>الدرجة</translation>
    </message>
    <message>
        <source>Scroll to zoom. Hold Shift and drag to move.</source>
        <translation>مرِّر للتكبير. اضغط Shift واسحب للتحريك.</translation>
    </message>
    <message>
        <source>The model&apos;s typical essay at each level of a trait, drawn among the essays nearest to it.</source>
        <translation>المقال النمطي عند النموذج في كل مستوى من المعيار، مرسومًا بين أقرب المقالات إليه.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>المعيار</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>إظهار الكل</translation>
    </message>
</context>
<context>
    <name>traitmark::MarkPage</name>
    <message>
        <source>%L1 of %L2 marked</source>
        <translation>صُحِّح %L1 من %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln marked</source>
        <translation>
            <numerusform>صُحِّح %Ln</numerusform>
            <numerusform>صُحِّح %Ln</numerusform>
            <numerusform>صُحِّح %Ln</numerusform>
            <numerusform>صُحِّح %Ln</numerusform>
            <numerusform>صُحِّح %Ln</numerusform>
            <numerusform>صُحِّح %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Choosing the essays most worth marking</source>
        <translation>اختيار أجدر المقالات بالتصحيح</translation>
    </message>
    <message>
        <source>Essays marked</source>
        <translation>المقالات المصحَّحة</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>تسليم النتائج</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>التصحيح</translation>
    </message>
    <message>
        <source>Mark ten essays, and the rest of the class is scored to your standard.</source>
        <translation>صحِّح عشرة مقالات، فيُقيَّم باقي الصف على أسلوبك في التصحيح.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>See the class</source>
        <translation>عرض الصف</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Start with the first essay</source>
        <translation>ابدأ بالمقال الأول</translation>
    </message>
    <message>
        <source>The class is now scored to your standard. You can stop here, or mark more to bring it closer.</source>
        <translation>قُيِّم الصف الآن على أسلوبك في التصحيح. يمكنك التوقف هنا، أو تصحيح المزيد ليقترب أكثر.</translation>
    </message>
    <message>
        <source>The essay before (%1)</source>
        <translation>المقال السابق (%1)</translation>
    </message>
    <message>
        <source>The next essay (%1)</source>
        <translation>المقال التالي (%1)</translation>
    </message>
    <message>
        <source>This is done as soon as every essay has been read.</source>
        <translation>يتم ذلك فور قراءة كل المقالات.</translation>
    </message>
    <message>
        <source>This mark may be for the earlier draft. Type it again to keep it.</source>
        <translation>قد تكون هذه العلامة للمسودة السابقة. اكتبها من جديد لتُبقيها.</translation>
    </message>
    <message>
        <source>To change a mark, choose the essay on the Essays page and press Mark.</source>
        <translation>لتغيير علامة، اختر المقال في صفحة «المقالات» واضغط «تصحيح».</translation>
    </message>
    <message>
        <source>Traitmark gave %1.</source>
        <translation>أعطى Traitmark المستوى %1.</translation>
    </message>
    <message>
        <source>Type a level     ↑ ↓ trait     ← → essay     Space scrolls</source>
        <translation>اكتب مستوى     ↑ ↓ المعيار     → ← المقال     المسافة للتمرير</translation>
    </message>
    <message>
        <source>You have marked every essay</source>
        <translation>صححتَ كل المقالات</translation>
    </message>
</context>
<context>
    <name>traitmark::MarkingWidget</name>
    <message>
        <source>Comment</source>
        <translation>التعليق</translation>
    </message>
    <message>
        <source>Comment (Ctrl+M)</source>
        <translation>تعليق (Ctrl+M)</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Show or hide the prompt (Ctrl+P)</source>
        <translation>إظهار الموضوع أو إخفاؤه (Ctrl+P)</translation>
    </message>
</context>
<context>
    <name>traitmark::MatchModel</name>
    <message>
        <source>Choose…</source>
        <translation>اختر…</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>المستحقة</translation>
    </message>
    <message>
        <source>Essay (click to change)</source>
        <translation>المقال (انقر للتغيير)</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>المعرّف</translation>
    </message>
    <message>
        <source>In the gradebook</source>
        <translation>في سجل الدرجات</translation>
    </message>
    <message>
        <source>Matched by</source>
        <translation>أساس المطابقة</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>جارٍ المطابقة</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>No essay</source>
        <translation>لا مقال</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>الحالية</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>ما سيحدث</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
</context>
<context>
    <name>traitmark::Menus</name>
    <message>
        <source>&amp;About Traitmark</source>
        <translation>&amp;حول Traitmark</translation>
    </message>
    <message>
        <source>&amp;Add essays…</source>
        <translation>إ&amp;ضافة مقالات…</translation>
    </message>
    <message>
        <source>&amp;Assignment</source>
        <translation>ال&amp;واجب</translation>
    </message>
    <message>
        <source>&amp;Close the project</source>
        <translation>إ&amp;غلاق المشروع</translation>
    </message>
    <message>
        <source>&amp;Export scores…</source>
        <translation>&amp;تصدير الدرجات…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;ملء الشاشة</translation>
    </message>
    <message>
        <source>&amp;Go to</source>
        <translation>الا&amp;نتقال إلى</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>&amp;Import my marks…</source>
        <translation>ا&amp;ستيراد علاماتي…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>ا&amp;ختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>ال&amp;دليل (بالإنجليزية)</translation>
    </message>
    <message>
        <source>&amp;New assignment…</source>
        <translation>واجب &amp;جديد…</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>&amp;فتح مشروع…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>إ&amp;نهاء</translation>
    </message>
    <message>
        <source>&amp;Remove this assignment…</source>
        <translation>إ&amp;زالة هذا الواجب…</translation>
    </message>
    <message>
        <source>&amp;Score again</source>
        <translation>إ&amp;عادة التقييم</translation>
    </message>
    <message>
        <source>&amp;Use my standard from other assignments…</source>
        <translation>استعمال أسلوبي من &amp;واجبات أخرى…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;عرض</translation>
    </message>
    <message>
        <source>Every change is saved as you make it.</source>
        <translation>يُحفظ كل تغيير فور إجرائه.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>الدليل</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>المشاريع الأ&amp;خيرة</translation>
    </message>
    <message>
        <source>Re&amp;name this assignment…</source>
        <translation>ت&amp;غيير اسم هذا الواجب…</translation>
    </message>
    <message>
        <source>Rename a &amp;class…</source>
        <translation>تغيير اسم &amp;صف…</translation>
    </message>
    <message>
        <source>Restore from a &amp;backup…</source>
        <translation>ا&amp;ستعادة من نسخة احتياطية…</translation>
    </message>
    <message>
        <source>Set up &amp;without internet…</source>
        <translation>الإعداد دون إن&amp;ترنت…</translation>
    </message>
    <message>
        <source>Try the &amp;sample class</source>
        <translation>فتح ال&amp;صف التجريبي</translation>
    </message>
</context>
<context>
    <name>traitmark::MissingScores</name>
    <message numerus="yes">
        <source>%Ln assignment(s) (has|have) not been scored by a model.</source>
        <translation>
            <numerusform>بقي %Ln واجب دون تقييم بنموذج.</numerusform>
            <numerusform>بقي واجب واحد دون تقييم بنموذج.</numerusform>
            <numerusform>بقي واجبان دون تقييم بنموذج.</numerusform>
            <numerusform>بقي %Ln واجبات دون تقييم بنموذج.</numerusform>
            <numerusform>بقي %Ln واجبًا دون تقييم بنموذج.</numerusform>
            <numerusform>بقي %Ln واجب دون تقييم بنموذج.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln assignment(s) (has|have) not been scored by “%1”.</source>
        <translation>
            <numerusform>بقي %Ln واجب دون تقييم بالنموذج «%1».</numerusform>
            <numerusform>بقي واجب واحد دون تقييم بالنموذج «%1».</numerusform>
            <numerusform>بقي واجبان دون تقييم بالنموذج «%1».</numerusform>
            <numerusform>بقي %Ln واجبات دون تقييم بالنموذج «%1».</numerusform>
            <numerusform>بقي %Ln واجبًا دون تقييم بالنموذج «%1».</numerusform>
            <numerusform>بقي %Ln واجب دون تقييم بالنموذج «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln assignment(s) could not be scored. %1</source>
        <translation>
            <numerusform>تعذّر تقييم %Ln واجب. %1</numerusform>
            <numerusform>تعذّر تقييم واجب واحد. %1</numerusform>
            <numerusform>تعذّر تقييم واجبين. %1</numerusform>
            <numerusform>تعذّر تقييم %Ln واجبات. %1</numerusform>
            <numerusform>تعذّر تقييم %Ln واجبًا. %1</numerusform>
            <numerusform>تعذّر تقييم %Ln واجب. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln assignment(s) will then show its scores in the place of another model&apos;s. Those are kept for comparing, and marks and accepted scores do not change.</source>
        <translation>
            <numerusform>ستظهر درجاته في %Ln واجب بدل درجات نموذج آخر. تُحفظ تلك للمقارنة، ولا تتغير العلامات ولا الدرجات المعتمدة.</numerusform>
            <numerusform>ستظهر درجاته في واجب واحد بدل درجات نموذج آخر. تُحفظ تلك للمقارنة، ولا تتغير العلامات ولا الدرجات المعتمدة.</numerusform>
            <numerusform>ستظهر درجاته في واجبين بدل درجات نموذج آخر. تُحفظ تلك للمقارنة، ولا تتغير العلامات ولا الدرجات المعتمدة.</numerusform>
            <numerusform>ستظهر درجاته في %Ln واجبات بدل درجات نموذج آخر. تُحفظ تلك للمقارنة، ولا تتغير العلامات ولا الدرجات المعتمدة.</numerusform>
            <numerusform>ستظهر درجاته في %Ln واجبًا بدل درجات نموذج آخر. تُحفظ تلك للمقارنة، ولا تتغير العلامات ولا الدرجات المعتمدة.</numerusform>
            <numerusform>ستظهر درجاته في %Ln واجب بدل درجات نموذج آخر. تُحفظ تلك للمقارنة، ولا تتغير العلامات ولا الدرجات المعتمدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>قيِّم الآن</translation>
    </message>
    <message>
        <source>Score with “%1”?</source>
        <translation>أتريد التقييم بالنموذج «%1»؟</translation>
    </message>
    <message>
        <source>Scoring essays</source>
        <translation>تقييم المقالات</translation>
    </message>
</context>
<context>
    <name>traitmark::ModelsPage</name>
    <message>
        <source>A cross-validation was stopped before its end.</source>
        <translation>أُوقف تحقق متقاطع قبل نهايته.</translation>
    </message>
    <message>
        <source>A run is under way. Wait for it, or cancel it.</source>
        <translation>هناك تشغيل جارٍ. انتظره أو ألغِه.</translation>
    </message>
    <message>
        <source>Added “%1” to your models.</source>
        <translation>أُضيف «%1» إلى نماذجك.</translation>
    </message>
    <message>
        <source>Checking the model</source>
        <translation>فحص النموذج</translation>
    </message>
    <message>
        <source>Cross-validate a recipe…</source>
        <translation>تحقق متقاطع من وصفة…</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>التحقق المتقاطع</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>استيراد نموذج</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>استيراد…</translation>
    </message>
    <message>
        <source>Listing the models</source>
        <translation>سرد النماذج</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>النماذج</translation>
    </message>
    <message>
        <source>Models (*.tmodel);;All files (*)</source>
        <translation>النماذج (*.tmodel);;كل الملفات (*)</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>على هذا الحاسوب</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>The model “%1” is not on this computer. The scores that it gave are kept, but to score again, import its file or choose another model.</source>
        <translation>النموذج «%1» ليس على هذا الحاسوب. الدرجات التي أعطاها محفوظة، ولإعادة التقييم استورد ملفه أو اختر نموذجًا آخر.</translation>
    </message>
    <message>
        <source>The training of “%1” was stopped before its end.</source>
        <translation>أُوقف تدريب «%1» قبل نهايته.</translation>
    </message>
    <message>
        <source>This assignment is scored by %1.</source>
        <translation>يُقيَّم هذا الواجب بالنموذج %1.</translation>
    </message>
    <message>
        <source>This assignment will be scored by %1.</source>
        <translation>سيُقيَّم هذا الواجب بالنموذج %1.</translation>
    </message>
    <message>
        <source>This assignment will be scored by the default model.</source>
        <translation>سيُقيَّم هذا الواجب بالنموذج الافتراضي.</translation>
    </message>
    <message>
        <source>Train a model…</source>
        <translation>تدريب نموذج…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>التدريب</translation>
    </message>
    <message>
        <source>Use the default model</source>
        <translation>استعمال النموذج الافتراضي</translation>
    </message>
</context>
<context>
    <name>traitmark::Page</name>
    <message>
        <source>Add a folder of essays, a download from your learning platform or a table, or drop one on this window.</source>
        <translation>أضف مجلد مقالات، أو ملفًا نزَّلته من منصتك التعليمية، أو جدولًا، أو أفلِت أحدها على هذه النافذة.</translation>
    </message>
    <message>
        <source>Add essays…</source>
        <translation>إضافة مقالات…</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>الاتفاق</translation>
    </message>
    <message>
        <source>Essays</source>
        <translation>المقالات</translation>
    </message>
    <message>
        <source>For assessment staff</source>
        <translation>لمختصي التقويم</translation>
    </message>
    <message>
        <source>Hand back</source>
        <translation>تسليم النتائج</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>الخريطة</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>التصحيح</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>النماذج</translation>
    </message>
    <message>
        <source>No essays yet</source>
        <translation>لا مقالات بعد</translation>
    </message>
    <message>
        <source>Rating rounds</source>
        <translation>جولات التقدير</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>سلم التقدير</translation>
    </message>
</context>
<context>
    <name>traitmark::Phrase</name>
    <message>
        <source>%1 has fewer positions than config.json says</source>
        <translation>مواضع %1 أقل مما يذكره config.json</translation>
    </message>
    <message>
        <source>%1 holds something that is not a number</source>
        <translation>في %1 قيمة ليست عددًا</translation>
    </message>
    <message>
        <source>%1 is %2, and only %3 is supported</source>
        <translation>قيمة %1 هي %2، ولا يُدعم إلا %3</translation>
    </message>
    <message>
        <source>%1 layers cannot be tuned where %2 are run.</source>
        <translation>لا يمكن ضبط طبقات عددها %1 والمشغَّل منها %2.</translation>
    </message>
    <message>
        <source>%1 should have the shape %2 and has %3</source>
        <translation>يجب أن تكون أبعاد %1 هي ⁨%2⁩، وهي ⁨%3⁩</translation>
    </message>
    <message>
        <source>A recipe has no setting &quot;%1&quot;.</source>
        <translation>ليس في الوصفات إعداد «%1».</translation>
    </message>
    <message>
        <source>A recipe must be a JSON object.</source>
        <translation>يجب أن تكون الوصفة كائن JSON.</translation>
    </message>
    <message>
        <source>A relative model grades on a curve, and needs at least ten essays of each prompt.</source>
        <translation>النموذج النسبي يقيِّم المقال قياسًا إلى غيره، ويحتاج إلى عشرة مقالات على الأقل من كل موضوع.</translation>
    </message>
    <message>
        <source>A sequence is empty or longer than the encoder&apos;s window.</source>
        <translation>إحدى المتتاليات فارغة أو أطول من نافذة المرمِّز.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>تعذّر استعمال ⁨%1⁩: %2.</translation>
    </message>
    <message>
        <source>MAPLE needs a trait that is rated on two prompts or more, with five essays at each of two levels in both.</source>
        <translation>تحتاج MAPLE إلى معيار قُدِّر في موضوعين أو أكثر، وفي كل منهما خمسة مقالات في كل من مستويين.</translation>
    </message>
    <message>
        <source>The backbone in %1 has %2 layers, and %3 are needed.</source>
        <translation>عدد طبقات النموذج الأساسي في ⁨%1⁩ هو %2، والمطلوب %3.</translation>
    </message>
    <message>
        <source>The backbone&apos;s tokenizer does not match its weights.</source>
        <translation>مقطِّع النموذج الأساسي لا يطابق أوزانه.</translation>
    </message>
    <message>
        <source>The backbone&apos;s weights are damaged: its output is not a number.</source>
        <translation>أوزان النموذج الأساسي تالفة: ناتجه ليس عددًا.</translation>
    </message>
    <message>
        <source>The model %1 does not fit its backbone or this program&apos;s features.</source>
        <translation>النموذج %1 لا يوافق نموذجه الأساسي أو خصائص هذا البرنامج.</translation>
    </message>
    <message>
        <source>The model %1 has no part that is a prompt&apos;s own, so none can be added.</source>
        <translation>ليس في النموذج %1 جزء خاص بكل موضوع، فلا يمكن إضافة موضوع إليه.</translation>
    </message>
    <message>
        <source>The model %1 scores any prompt as it is.</source>
        <translation>النموذج %1 يقيِّم أي موضوع دون تعديل.</translation>
    </message>
    <message>
        <source>The model %1 scores only the prompts that it was trained on, and knows them by their text. Give one of those, or choose another model.</source>
        <translation>لا يقيِّم النموذج %1 إلا المواضيع التي دُرِّب عليها، ويعرفها من نصوصها. اذكر أحدها، أو اختر نموذجًا آخر.</translation>
    </message>
    <message>
        <source>The model knows the prompt of &quot;%1&quot; already.</source>
        <translation>يعرف النموذج موضوع «%1» من قبل.</translation>
    </message>
    <message>
        <source>The setting %1 cannot be %3. It must be: %2.</source>
        <translation>لا يمكن أن تكون قيمة الإعداد %1 هي %3. المطلوب: %2.</translation>
    </message>
    <message>
        <source>The special tokens leave no room in the encoder&apos;s window.</source>
        <translation>الرموز الخاصة لا تترك مكانًا في نافذة المرمِّز.</translation>
    </message>
    <message>
        <source>This processor cannot compute in %1.</source>
        <translation>لا يستطيع هذا المعالج الحساب بدقة %1.</translation>
    </message>
    <message>
        <source>Training has diverged. Try a lower rate.</source>
        <translation>لم يتقارب التدريب. جرِّب معدل تعلّم أقل.</translation>
    </message>
    <message>
        <source>a list of texts for each title</source>
        <translation>قائمة نصوص لكل عنوان</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>عدد من %1 إلى %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>عدد صحيح من %1 إلى %2</translation>
    </message>
    <message>
        <source>it cannot be opened</source>
        <translation>تعذّر فتحه</translation>
    </message>
    <message>
        <source>it gives no heads, layers, words or positions</source>
        <translation>لا يذكر الرؤوس أو الطبقات أو الكلمات أو المواضع</translation>
    </message>
    <message>
        <source>it gives over a thousand layers</source>
        <translation>يذكر أكثر من ألف طبقة</translation>
    </message>
    <message>
        <source>it has no tensor %1</source>
        <translation>ليس فيه الموتِّر %1</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>الملف مبتور</translation>
    </message>
    <message>
        <source>it is not a Traitmark model</source>
        <translation>ليس نموذج Traitmark</translation>
    </message>
    <message>
        <source>it is not a file of model weights, or it is cut short</source>
        <translation>ليس ملف أوزان نموذج، أو هو مبتور</translation>
    </message>
    <message>
        <source>it was made by a newer Traitmark; update the program to use it</source>
        <translation>أنشأه إصدار أحدث من Traitmark؛ حدِّث البرنامج لتستعمله</translation>
    </message>
    <message>
        <source>its description is damaged</source>
        <translation>وصفه تالف</translation>
    </message>
    <message>
        <source>its description is damaged (%1)</source>
        <translation>وصفه تالف (%1)</translation>
    </message>
    <message>
        <source>its relative positions have too few buckets or too many</source>
        <translation>فئات مواضعه النسبية قليلة جدًا أو كثيرة جدًا</translation>
    </message>
    <message>
        <source>its statistics are damaged</source>
        <translation>إحصاءاته تالفة</translation>
    </message>
    <message>
        <source>its table of contents is damaged</source>
        <translation>فهرس محتوياته تالف</translation>
    </message>
    <message>
        <source>its widths must be multiples of 16, and one is %1</source>
        <translation>يجب أن تكون أبعاده من مضاعفات 16، وأحدها %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>إحدى هذه: %1</translation>
    </message>
    <message>
        <source>text</source>
        <translation>نص</translation>
    </message>
    <message>
        <source>the architecture is &quot;%1&quot;, and only t5, bert, roberta, xlm-roberta and bart are supported</source>
        <translation>البنية هي «%1»، ولا يُدعم إلا t5 وbert وroberta وxlm-roberta وbart</translation>
    </message>
    <message>
        <source>the size of %1 does not match its shape</source>
        <translation>حجم %1 لا يطابق أبعاده</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true أو false</translation>
    </message>
</context>
<context>
    <name>traitmark::PlanDialog</name>
    <message>
        <source>An essay that you have marked can be an anchor, shown as an example of its levels; practice, with feedback; or a check, mixed unannounced into everyone&apos;s work.</source>
        <translation>يمكن أن يكون المقال الذي صححته مرجعيًا، يُعرض مثالًا على مستوياته؛ أو للتدرّب، مع ملاحظات؛ أو للتحقق، يُدرج في عمل الجميع دون إعلان.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>مرجعي</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>للتحقق</translation>
    </message>
    <message>
        <source>Essay</source>
        <translation>المقال</translation>
    </message>
    <message>
        <source>Essays rated twice, %</source>
        <translation>المقالات التي تُقدَّر مرتين، %</translation>
    </message>
    <message>
        <source>Essays that you have marked</source>
        <translation>المقالات التي صححتها</translation>
    </message>
    <message>
        <source>Essays to rate: %L1, of which %L2 twice. That is about %L3 for each rater.</source>
        <translation>مقالات للتقدير: %L1، منها %L2 مرتين. أي نحو %L3 لكل مقدِّر.</translation>
    </message>
    <message>
        <source>Essays to rate: %L1.</source>
        <translation>مقالات للتقدير: %L1.</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>الدرجة النهائية</translation>
    </message>
    <message>
        <source>Levels that ratings may differ by</source>
        <translation>الفرق المسموح بين التقديرات، بالمستويات</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Names, with commas between them</source>
        <translation>الأسماء، تفصل بينها فواصل</translation>
    </message>
    <message>
        <source>Plan a round</source>
        <translation>تخطيط جولة</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>للتدرّب</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>المقدِّرون</translation>
    </message>
    <message>
        <source>Rating as usual</source>
        <translation>للتقدير كالمعتاد</translation>
    </message>
    <message>
        <source>Ratings further apart than this wait for your ruling.</source>
        <translation>التقديرات التي تتباعد أكثر من هذا تنتظر قرارك.</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>الجولة %L1</translation>
    </message>
    <message>
        <source>Start the round</source>
        <translation>بدء الجولة</translation>
    </message>
    <message>
        <source>The model reads every essay too, as a check</source>
        <translation>يقرأ النموذج كل مقال أيضًا، للتحقق</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>الاستعمال</translation>
    </message>
    <message>
        <source>Use the chosen for:</source>
        <translation>استعمل المحدد:</translation>
    </message>
    <message>
        <source>With fewer rated twice, the raters could not be compared.</source>
        <translation>لو قلّ ما يُقدَّر مرتين لتعذّرت مقارنة المقدِّرين.</translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation>علاماتك</translation>
    </message>
</context>
<context>
    <name>traitmark::PointsDialog</name>
    <message>
        <source>%1 →</source>
        <extracomment>A level, before the points that it earns.</extracomment>
        <translation>‏%1 ←</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>An essay at the bottom of every scale gets %1, one half way up gets %2, and one at the top gets %3.</source>
        <translation>المقال الذي في أدنى كل مقياس ينال %1، والذي في منتصفه ينال %2، والذي في أعلاه ينال %3.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>تأكيد</translation>
    </message>
    <message>
        <source>Each level earns its number</source>
        <translation>نقاط كل مستوى رقمه</translation>
    </message>
    <message>
        <source>Full marks</source>
        <translation>الدرجة الكاملة</translation>
    </message>
    <message>
        <source>Full marks are worth</source>
        <translation>الدرجة الكاملة تساوي</translation>
    </message>
    <message>
        <source>How levels become a grade</source>
        <translation>كيف تتحول المستويات إلى درجة كلية</translation>
    </message>
    <message>
        <source>Level → points</source>
        <translation>المستوى ← النقاط</translation>
    </message>
    <message>
        <source>Points for %1 in %2</source>
        <translation>نقاط %1 في %2</translation>
    </message>
    <message>
        <source>Say how much each trait counts (0 leaves it out), and what each level earns. In a gradebook, the total is scaled to the points possible there.</source>
        <translation>حدِّد وزن كل معيار (الصفر يستبعده)، ونقاط كل مستوى. وفي سجل الدرجات يُحوَّل المجموع إلى النقاط الممكنة فيه.</translation>
    </message>
    <message>
        <source>The lowest earns half</source>
        <translation>للأدنى نصف النقاط</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>الوزن</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>وزن %1</translation>
    </message>
</context>
<context>
    <name>traitmark::RatersView</name>
    <message>
        <source>%1 h</source>
        <translation>%1 س</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 د</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 من %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (is|are) left with one reading fewer, since every other rater has (it|them) already.</source>
        <translation>
            <numerusform>نقصت قراءة واحدة من %Ln مقال، لأنها عند كل المقدِّرين الآخرين من قبل.</numerusform>
            <numerusform>نقصت قراءة واحدة من مقال واحد، لأنه عند كل المقدِّرين الآخرين من قبل.</numerusform>
            <numerusform>نقصت قراءة واحدة من مقالين، لأنهما عند كل المقدِّرين الآخرين من قبل.</numerusform>
            <numerusform>نقصت قراءة واحدة من %Ln مقالات، لأنها عند كل المقدِّرين الآخرين من قبل.</numerusform>
            <numerusform>نقصت قراءة واحدة من %Ln مقالًا، لأنها عند كل المقدِّرين الآخرين من قبل.</numerusform>
            <numerusform>نقصت قراءة واحدة من %Ln مقال، لأنها عند كل المقدِّرين الآخرين من قبل.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (was|were) added since the round began.</source>
        <translation>
            <numerusform>أُضيف %Ln مقال منذ بدء الجولة.</numerusform>
            <numerusform>أُضيف مقال واحد منذ بدء الجولة.</numerusform>
            <numerusform>أُضيف مقالان منذ بدء الجولة.</numerusform>
            <numerusform>أُضيف %Ln مقالات منذ بدء الجولة.</numerusform>
            <numerusform>أُضيف %Ln مقالًا منذ بدء الجولة.</numerusform>
            <numerusform>أُضيف %Ln مقال منذ بدء الجولة.</numerusform>
        </translation>
    </message>
    <message>
        <source>A file for a rater on another computer, with no names or scores in it</source>
        <translation>ملف لمقدِّر على حاسوب آخر، ليس فيه أسماء ولا درجات</translation>
    </message>
    <message>
        <source>A rater has raised an urgent concern. The essay is at the top of the Adjudication tab.</source>
        <translation>أبلغ مقدِّر عن أمر عاجل. المقال في أعلى تبويب «التحكيم».</translation>
    </message>
    <message>
        <source>A rater, or a new name</source>
        <translation>مقدِّر، أو اسم جديد</translation>
    </message>
    <message>
        <source>Check levels matched</source>
        <translation>مستويات التحقق المطابقة</translation>
    </message>
    <message>
        <source>Count ratings again</source>
        <translation>احتساب التقديرات من جديد</translation>
    </message>
    <message>
        <source>Essays done</source>
        <translation>المقالات المنجزة</translation>
    </message>
    <message>
        <source>Essays not yet begun</source>
        <translation>المقالات التي لم تُبدأ</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>انتهى</translation>
    </message>
    <message>
        <source>Merge packets…</source>
        <translation>دمج الحزم…</translation>
    </message>
    <message>
        <source>Moved %L1 of %L2. That rater has the others already.</source>
        <translation>نُقل %L1 من %L2. البقية عند ذلك المقدِّر من قبل.</translation>
    </message>
    <message>
        <source>Packets (*%1)</source>
        <translation>الحزم (*%1)</translation>
    </message>
    <message>
        <source>Rate as %1</source>
        <translation>التقدير باسم %1</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>المقدِّر</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>المقدِّرون</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>إعادة الإسناد</translation>
    </message>
    <message>
        <source>Reassign essays of %1</source>
        <translation>إعادة إسناد مقالات %1</translation>
    </message>
    <message>
        <source>Reassign…</source>
        <translation>إعادة الإسناد…</translation>
    </message>
    <message>
        <source>Save a packet</source>
        <translation>حفظ حزمة</translation>
    </message>
    <message>
        <source>Save a packet…</source>
        <translation>حفظ حزمة…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %1. The rater opens it in Traitmark, rates its %Ln essay(s), and sends the same file back.</source>
        <translation>
            <numerusform>حُفظ ⁨%1⁩. يفتحه المقدِّر في Traitmark، ويقدِّر ما فيه (%Ln مقال)، ثم يعيد الملف نفسه.</numerusform>
            <numerusform>حُفظ ⁨%1⁩. يفتحه المقدِّر في Traitmark، ويقدِّر ما فيه (مقال واحد)، ثم يعيد الملف نفسه.</numerusform>
            <numerusform>حُفظ ⁨%1⁩. يفتحه المقدِّر في Traitmark، ويقدِّر ما فيه (مقالان)، ثم يعيد الملف نفسه.</numerusform>
            <numerusform>حُفظ ⁨%1⁩. يفتحه المقدِّر في Traitmark، ويقدِّر ما فيه (%Ln مقالات)، ثم يعيد الملف نفسه.</numerusform>
            <numerusform>حُفظ ⁨%1⁩. يفتحه المقدِّر في Traitmark، ويقدِّر ما فيه (%Ln مقالًا)، ثم يعيد الملف نفسه.</numerusform>
            <numerusform>حُفظ ⁨%1⁩. يفتحه المقدِّر في Traitmark، ويقدِّر ما فيه (%Ln مقال)، ثم يعيد الملف نفسه.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>استبعاد</translation>
    </message>
    <message>
        <source>Set ratings aside…</source>
        <translation>استبعاد التقديرات…</translation>
    </message>
    <message>
        <source>Set the ratings of %1 aside?</source>
        <translation>أتريد استبعاد تقديرات %1؟</translation>
    </message>
    <message>
        <source>Share them out</source>
        <translation>توزيعها</translation>
    </message>
    <message>
        <source>They stop counting, and those essays are queued for the other raters. Nothing is erased: you can count them again later.</source>
        <translation>يتوقف احتسابها، وتُحال تلك المقالات إلى المقدِّرين الآخرين. لا يُمحى شيء: يمكنك احتسابها من جديد لاحقًا.</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>الوقت المتبقي</translation>
    </message>
    <message>
        <source>Time per essay</source>
        <translation>الوقت لكل مقال</translation>
    </message>
    <message>
        <source>To</source>
        <translation>إلى</translation>
    </message>
</context>
<context>
    <name>traitmark::RatingWindow</name>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>أُنجز %L1 من %L2</translation>
    </message>
    <message>
        <source>An example of %1: %2</source>
        <translation>مثال على %1: %2</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Essay %1</source>
        <translation>المقال %1</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>مثال</translation>
    </message>
    <message>
        <source>Instead of levels:</source>
        <translation>بدل المستويات:</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>جارٍ الفتح…</translation>
    </message>
    <message>
        <source>Practice essay %1</source>
        <translation>مقال التدرّب %1</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>التقدير</translation>
    </message>
    <message>
        <source>Revisit</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>That was all, and it is stored. You can close this window.</source>
        <translation>انتهى العمل وحُفظ. يمكنك إغلاق هذه النافذة.</translation>
    </message>
    <message>
        <source>That was all. Close this window, and send the same file back.</source>
        <translation>انتهى العمل. أغلق هذه النافذة، وأعد إرسال الملف نفسه.</translation>
    </message>
    <message>
        <source>The known level is higher: %1.</source>
        <translation>المستوى المعروف أعلى: %1.</translation>
    </message>
    <message>
        <source>The known level is lower: %1.</source>
        <translation>المستوى المعروف أدنى: %1.</translation>
    </message>
    <message>
        <source>The known levels are under each trait. Press Enter to go on.</source>
        <translation>المستويات المعروفة تحت كل معيار. اضغط Enter للمتابعة.</translation>
    </message>
    <message>
        <source>There are no essays to rate.</source>
        <translation>لا مقالات للتقدير.</translation>
    </message>
    <message>
        <source>This essay goes to the lead as an urgent concern. Say why in the comment, then press Ctrl+Enter. Its button takes the code back.</source>
        <translation>يُحال هذا المقال إلى المشرف على أنه أمر عاجل. اذكر السبب في التعليق، ثم اضغط Ctrl+Enter. وزرُّه يلغي الرمز.</translation>
    </message>
    <message>
        <source>Type a level for each trait, or click it. The next essay then follows. All is stored as you go, so you can stop and carry on later.</source>
        <translation>اكتب مستوى لكل معيار، أو انقره، فيأتي المقال التالي. يُحفظ كل شيء أولًا بأول، فيمكنك التوقف والمتابعة لاحقًا.</translation>
    </message>
    <message>
        <source>View</source>
        <translation>عرض</translation>
    </message>
    <message>
        <source>You coded this essay “%1”, so it goes to the lead and no level counts. The same key takes that back.</source>
        <translation>أعطيتَ هذا المقال الرمز «%1»، فيُحال إلى المشرف ولا يُحتسب أي مستوى. المفتاح نفسه يلغي ذلك.</translation>
    </message>
    <message>
        <source>You matched the known level, %1.</source>
        <translation>طابقتَ المستوى المعروف، %1.</translation>
    </message>
</context>
<context>
    <name>traitmark::RecipeForm</name>
    <message>
        <source>From %1 to %2</source>
        <translation>من %1 إلى %2</translation>
    </message>
</context>
<context>
    <name>traitmark::ReviewPage</name>
    <message numerus="yes">
        <source>%Ln essay(s) to read yourself. A flag is a reason to look, not a verdict.</source>
        <translation>
            <numerusform>%Ln مقال لتقرأها بنفسك. التنبيه سبب للنظر، وليس حكمًا.</numerusform>
            <numerusform>مقال واحد لتقرأه بنفسك. التنبيه سبب للنظر، وليس حكمًا.</numerusform>
            <numerusform>مقالان لتقرأهما بنفسك. التنبيه سبب للنظر، وليس حكمًا.</numerusform>
            <numerusform>%Ln مقالات لتقرأها بنفسك. التنبيه سبب للنظر، وليس حكمًا.</numerusform>
            <numerusform>%Ln مقالًا لتقرأها بنفسك. التنبيه سبب للنظر، وليس حكمًا.</numerusform>
            <numerusform>%Ln مقال لتقرأها بنفسك. التنبيه سبب للنظر، وليس حكمًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept its scores</source>
        <translation>اعتماد درجاته</translation>
    </message>
    <message>
        <source>Essays appear here when they are flagged, or when their scores are among the least certain.</source>
        <translation>تظهر المقالات هنا إذا كان عليها تنبيه، أو كانت درجاتها من أقل الدرجات يقينًا.</translation>
    </message>
    <message>
        <source>Essays to read</source>
        <translation>مقالات للقراءة</translation>
    </message>
    <message>
        <source>Go to the class</source>
        <translation>الانتقال إلى الصف</translation>
    </message>
    <message>
        <source>Its scores are among the least certain.</source>
        <translation>درجاته من أقل الدرجات يقينًا.</translation>
    </message>
    <message>
        <source>Mark it myself</source>
        <translation>أصححه بنفسي</translation>
    </message>
    <message>
        <source>Nothing is waiting for you</source>
        <translation>لا شيء ينتظرك</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>رفعه من القائمة</translation>
    </message>
    <message>
        <source>accepting scores</source>
        <translation>اعتماد الدرجات</translation>
    </message>
</context>
<context>
    <name>traitmark::RoundsPage</name>
    <message numerus="yes">
        <source>%Ln essay(s) (has|have) no rating, and will get no score.</source>
        <translation>
            <numerusform>بقي %Ln مقال بلا تقدير، ولن تكون لها درجة.</numerusform>
            <numerusform>بقي مقال واحد بلا تقدير، ولن تكون له درجة.</numerusform>
            <numerusform>بقي مقالان بلا تقدير، ولن تكون لهما درجة.</numerusform>
            <numerusform>بقي %Ln مقالات بلا تقدير، ولن تكون لها درجة.</numerusform>
            <numerusform>بقي %Ln مقالًا بلا تقدير، ولن تكون لها درجة.</numerusform>
            <numerusform>بقي %Ln مقال بلا تقدير، ولن تكون لها درجة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) (waits|wait) for your ruling, and will get no score on the disputed traits.</source>
        <translation>
            <numerusform>ينتظر قرارَك %Ln مقال، ولن تكون لها درجة في المعايير المختلف فيها.</numerusform>
            <numerusform>ينتظر قرارَك مقال واحد، ولن تكون له درجة في المعايير المختلف فيها.</numerusform>
            <numerusform>ينتظر قرارَك مقالان، ولن تكون لهما درجة في المعايير المختلف فيها.</numerusform>
            <numerusform>ينتظر قرارَك %Ln مقالات، ولن تكون لها درجة في المعايير المختلف فيها.</numerusform>
            <numerusform>ينتظر قرارَك %Ln مقالًا، ولن تكون لها درجة في المعايير المختلف فيها.</numerusform>
            <numerusform>ينتظر قرارَك %Ln مقال، ولن تكون لها درجة في المعايير المختلف فيها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln essay(s) still (lacks|lack) a rating, so the ratings given so far will stand alone.</source>
        <translation>
            <numerusform>ما زال في %Ln مقال تقدير ناقص، فستُعتمد التقديرات المعطاة حتى الآن وحدها.</numerusform>
            <numerusform>ما زال في مقال واحد تقدير ناقص، فستُعتمد التقديرات المعطاة حتى الآن وحدها.</numerusform>
            <numerusform>ما زال في مقالين تقدير ناقص، فستُعتمد التقديرات المعطاة حتى الآن وحدها.</numerusform>
            <numerusform>ما زال في %Ln مقالات تقدير ناقص، فستُعتمد التقديرات المعطاة حتى الآن وحدها.</numerusform>
            <numerusform>ما زال في %Ln مقالًا تقدير ناقص، فستُعتمد التقديرات المعطاة حتى الآن وحدها.</numerusform>
            <numerusform>ما زال في %Ln مقال تقدير ناقص، فستُعتمد التقديرات المعطاة حتى الآن وحدها.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln packet(s) came back after the round was closed, and (was|were) not merged. Merging may change final scores. The round then stays open until you close it.</source>
        <translation>
            <numerusform>عادت %Ln حزمة بعد إغلاق الجولة، فلم تُدمج. قد يغيّر الدمج الدرجات النهائية. وتبقى الجولة بعده مفتوحة حتى تغلقها.</numerusform>
            <numerusform>عادت حزمة واحدة بعد إغلاق الجولة، فلم تُدمج. قد يغيّر الدمج الدرجات النهائية. وتبقى الجولة بعده مفتوحة حتى تغلقها.</numerusform>
            <numerusform>عادت حزمتان بعد إغلاق الجولة، فلم تُدمجا. قد يغيّر الدمج الدرجات النهائية. وتبقى الجولة بعده مفتوحة حتى تغلقها.</numerusform>
            <numerusform>عادت %Ln حزم بعد إغلاق الجولة، فلم تُدمج. قد يغيّر الدمج الدرجات النهائية. وتبقى الجولة بعده مفتوحة حتى تغلقها.</numerusform>
            <numerusform>عادت %Ln حزمة بعد إغلاق الجولة، فلم تُدمج. قد يغيّر الدمج الدرجات النهائية. وتبقى الجولة بعده مفتوحة حتى تغلقها.</numerusform>
            <numerusform>عادت %Ln حزمة بعد إغلاق الجولة، فلم تُدمج. قد يغيّر الدمج الدرجات النهائية. وتبقى الجولة بعده مفتوحة حتى تغلقها.</numerusform>
        </translation>
    </message>
    <message>
        <source>A round shares the essays out among raters, who see no names and no other scores. Where two of them are far apart, you decide.</source>
        <translation>توزع الجولة المقالات على مقدِّرين لا يرون الأسماء ولا الدرجات الأخرى. وإذا تباعد اثنان منهم فالقرار لك.</translation>
    </message>
    <message>
        <source>Adjudication</source>
        <translation>التحكيم</translation>
    </message>
    <message numerus="yes">
        <source>Adjudication (%Ln waiting)</source>
        <translation>
            <numerusform>التحكيم (في الانتظار: %Ln)</numerusform>
            <numerusform>التحكيم (في الانتظار: %Ln)</numerusform>
            <numerusform>التحكيم (في الانتظار: %Ln)</numerusform>
            <numerusform>التحكيم (في الانتظار: %Ln)</numerusform>
            <numerusform>التحكيم (في الانتظار: %Ln)</numerusform>
            <numerusform>التحكيم (في الانتظار: %Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>CSV (*.csv);;Excel workbook (*.xlsx)</source>
        <translation>ملف CSV (*.csv);;مصنف Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Close %1?</source>
        <translation>أتريد إغلاق %1؟</translation>
    </message>
    <message>
        <source>Close the round</source>
        <translation>إغلاق الجولة</translation>
    </message>
    <message>
        <source>Close the round…</source>
        <translation>إغلاق الجولة…</translation>
    </message>
    <message>
        <source>Close this round…</source>
        <translation>إغلاق هذه الجولة…</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>أتريد حذف %1؟</translation>
    </message>
    <message>
        <source>Delete the round</source>
        <translation>حذف الجولة</translation>
    </message>
    <message>
        <source>Delete this round…</source>
        <translation>حذف هذه الجولة…</translation>
    </message>
    <message>
        <source>Every essay is rated, and nothing waits for you.</source>
        <translation>قُدِّرت كل المقالات، ولا شيء ينتظرك.</translation>
    </message>
    <message>
        <source>Every rating of this round goes with it. A backup of the project is made first.</source>
        <translation>تُحذف معها كل تقديرات هذه الجولة. تُنشأ أولًا نسخة احتياطية من المشروع.</translation>
    </message>
    <message>
        <source>Export all ratings…</source>
        <translation>تصدير كل التقديرات…</translation>
    </message>
    <message>
        <source>Export final scores…</source>
        <translation>تصدير الدرجات النهائية…</translation>
    </message>
    <message>
        <source>Export the history of ratings…</source>
        <translation>تصدير سجل التقديرات…</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>جارٍ التصدير</translation>
    </message>
    <message>
        <source>Final scores</source>
        <translation>الدرجات النهائية</translation>
    </message>
    <message>
        <source>Have several people rate these essays</source>
        <translation>دع عدة أشخاص يقدِّرون هذه المقالات</translation>
    </message>
    <message>
        <source>History of ratings</source>
        <translation>سجل التقديرات</translation>
    </message>
    <message>
        <source>Import ratings</source>
        <translation>استيراد تقديرات</translation>
    </message>
    <message>
        <source>Import ratings…</source>
        <translation>استيراد تقديرات…</translation>
    </message>
    <message>
        <source>Its final scores then stay as they are: it takes no more ratings, rulings or packets. You can reopen it.</source>
        <translation>تبقى درجاتها النهائية عندئذ كما هي: فلا تقبل تقديرات ولا قرارات ولا حزمًا أخرى. ويمكنك إعادة فتحها.</translation>
    </message>
    <message>
        <source>Loading the rounds…</source>
        <translation>جارٍ تحميل الجولات…</translation>
    </message>
    <message>
        <source>Merge returned packets</source>
        <translation>دمج الحزم المُعادة</translation>
    </message>
    <message>
        <source>Merging packets</source>
        <translation>دمج الحزم</translation>
    </message>
    <message>
        <source>More</source>
        <translation>المزيد</translation>
    </message>
    <message>
        <source>Packets (*%1)</source>
        <translation>الحزم (*%1)</translation>
    </message>
    <message>
        <source>Plan a new round…</source>
        <translation>تخطيط جولة جديدة…</translation>
    </message>
    <message>
        <source>Plan a round…</source>
        <translation>تخطيط جولة…</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>المقدِّرون</translation>
    </message>
    <message>
        <source>Rating rounds</source>
        <translation>جولات التقدير</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>التقديرات</translation>
    </message>
    <message>
        <source>Reading ratings</source>
        <translation>قراءة التقديرات</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>إعادة الفتح</translation>
    </message>
    <message>
        <source>Reopen and merge</source>
        <translation>إعادة الفتح والدمج</translation>
    </message>
    <message>
        <source>Reopen the round?</source>
        <translation>أتريد إعادة فتح الجولة؟</translation>
    </message>
    <message>
        <source>Reopen this round</source>
        <translation>إعادة فتح هذه الجولة</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>الجولة</translation>
    </message>
    <message>
        <source>State of the round</source>
        <translation>حالة الجولة</translation>
    </message>
    <message>
        <source>The final score is the first rating, unless you rule otherwise.</source>
        <translation>الدرجة النهائية هي التقدير الأول، ما لم تقرر غير ذلك.</translation>
    </message>
    <message>
        <source>The final score is the mean of the ratings.</source>
        <translation>الدرجة النهائية هي متوسط التقديرات.</translation>
    </message>
    <message>
        <source>The final score is the sum of two ratings.</source>
        <translation>الدرجة النهائية هي مجموع تقديرين.</translation>
    </message>
    <message>
        <source>The rubric has changed since this round began. Its raters still use the one that it began with.</source>
        <translation>تغيّر سلم التقدير منذ بدء هذه الجولة. ما زال مقدِّروها يستعملون السلم الذي بدأت به.</translation>
    </message>
    <message>
        <source>This round was closed on %1. Its final scores stay as they are.</source>
        <translation>أُغلقت هذه الجولة في %1. تبقى درجاتها النهائية كما هي.</translation>
    </message>
</context>
<context>
    <name>traitmark::RowMenu</name>
    <message>
        <source>&amp;Accept scores…</source>
        <translation>ا&amp;عتماد الدرجات…</translation>
    </message>
    <message>
        <source>&amp;Mark this essay</source>
        <translation>&amp;تصحيح هذا المقال</translation>
    </message>
    <message>
        <source>&amp;Remove from this assignment…</source>
        <translation>إ&amp;زالة من هذا الواجب…</translation>
    </message>
    <message>
        <source>&amp;Sort by</source>
        <translation>ال&amp;فرز حسب</translation>
    </message>
    <message>
        <source>&amp;Withdraw acceptance</source>
        <translation>&amp;سحب الاعتماد</translation>
    </message>
    <message>
        <source>Move to a &amp;class…</source>
        <translation>&amp;نقل إلى صف…</translation>
    </message>
    <message>
        <source>Re&amp;name the student…</source>
        <translation>ت&amp;غيير اسم الطالب…</translation>
    </message>
    <message>
        <source>Remove this student from the &amp;project…</source>
        <translation>إزالة هذا الطالب من ال&amp;مشروع…</translation>
    </message>
</context>
<context>
    <name>traitmark::RubricPage</name>
    <message>
        <source>%1 · left for you to mark</source>
        <translation>%1 – متروك لك لتصححه</translation>
    </message>
    <message>
        <source>%1. Changes are stored as you make them, and can be undone.</source>
        <translation>%1. تُحفظ التغييرات فور إجرائها، ويمكن التراجع عنها.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln in all</source>
        <translation>
            <numerusform>%1: المجموع %Ln</numerusform>
            <numerusform>%1: المجموع %Ln</numerusform>
            <numerusform>%1: المجموع %Ln</numerusform>
            <numerusform>%1: المجموع %Ln</numerusform>
            <numerusform>%1: المجموع %Ln</numerusform>
            <numerusform>%1: المجموع %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>CSV table (*.csv);;Excel workbook (*.xlsx)</source>
        <translation>جدول CSV (*.csv);;مصنف Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Choose a rubric</source>
        <translation>اختر سلم تقدير</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Each trait needs a name of its own.</source>
        <translation>يحتاج كل معيار إلى اسم خاص به.</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>من ملف…</translation>
    </message>
    <message>
        <source>Move the trait down</source>
        <translation>نقل المعيار إلى أسفل</translation>
    </message>
    <message>
        <source>Move the trait up</source>
        <translation>نقل المعيار إلى أعلى</translation>
    </message>
    <message>
        <source>New trait</source>
        <translation>معيار جديد</translation>
    </message>
    <message>
        <source>New trait %1</source>
        <translation>معيار جديد %1</translation>
    </message>
    <message>
        <source>Opening the scorer</source>
        <translation>فتح المقيِّم الآلي</translation>
    </message>
    <message>
        <source>Paste a copied table</source>
        <translation>لصق جدول منسوخ</translation>
    </message>
    <message>
        <source>Prompt and sources</source>
        <translation>الموضوع والمصادر</translation>
    </message>
    <message>
        <source>Reading the rubric</source>
        <translation>قراءة سلم التقدير</translation>
    </message>
    <message>
        <source>Rubric</source>
        <translation>سلم التقدير</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>حفظ في ملف…</translation>
    </message>
    <message>
        <source>Save the rubric</source>
        <translation>حفظ سلم التقدير</translation>
    </message>
    <message>
        <source>Saving the rubric</source>
        <translation>حفظ سلم التقدير</translation>
    </message>
    <message>
        <source>Set them aside</source>
        <translation>استبعادها</translation>
    </message>
    <message>
        <source>Set these marks aside?</source>
        <translation>أتريد استبعاد هذه العلامات؟</translation>
    </message>
    <message>
        <source>These marks and ratings no longer fit, and will stop counting:

%1

They stay in the project, and Undo brings them back.</source>
        <translation>هذه العلامات والتقديرات لم تعد مناسبة، وسيتوقف احتسابها:

%1

تبقى في المشروع، والتراجع يعيدها.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>المعايير</translation>
    </message>
    <message>
        <source>Traits and levels</source>
        <translation>المعايير والمستويات</translation>
    </message>
    <message>
        <source>Traits or prompt</source>
        <translation>المعايير أو الموضوع</translation>
    </message>
    <message>
        <source>Use another rubric</source>
        <translation>استعمال سلم آخر</translation>
    </message>
    <message>
        <source>adding a trait</source>
        <translation>إضافة معيار</translation>
    </message>
    <message>
        <source>change of rubric</source>
        <translation>تغيير سلم التقدير</translation>
    </message>
    <message>
        <source>change of scale</source>
        <translation>تغيير المقياس</translation>
    </message>
    <message>
        <source>change to %1</source>
        <translation>تعديل %1</translation>
    </message>
    <message>
        <source>deleting %1</source>
        <translation>حذف %1</translation>
    </message>
    <message>
        <source>moving a trait</source>
        <translation>نقل معيار</translation>
    </message>
</context>
<context>
    <name>traitmark::RunView</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Cross-validation of %1</source>
        <translation>التحقق المتقاطع من %1</translation>
    </message>
    <message>
        <source>Epoch %L1 of at most %L2</source>
        <translation>الدورة %L1 من %L2 على الأكثر</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>اكتمل.</translation>
    </message>
    <message>
        <source>Finished. The best epoch was kept, with a dev QWK of %1.</source>
        <translation>اكتمل. أُبقيت أفضل دورة، وقيمة QWK في التطوير فيها %1.</translation>
    </message>
    <message>
        <source>Fold %L1 of %L2</source>
        <translation>الطيّة %L1 من %L2</translation>
    </message>
    <message>
        <source>Reading the essays…</source>
        <translation>جارٍ قراءة المقالات…</translation>
    </message>
    <message>
        <source>Score this assignment with it</source>
        <translation>تقييم هذا الواجب به</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>أُوقف.</translation>
    </message>
    <message>
        <source>What has been learned so far is kept, and you can resume.</source>
        <translation>ما تعلّمه حتى الآن محفوظ، ويمكنك الاستئناف.</translation>
    </message>
</context>
<context>
    <name>traitmark::Scope</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>All assignments</source>
        <translation>كل الواجبات</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>الواجبات</translation>
    </message>
    <message>
        <source>Choose the assignments</source>
        <translation>اختر الواجبات</translation>
    </message>
    <message>
        <source>Essays to include</source>
        <translation>المقالات المشمولة</translation>
    </message>
    <message>
        <source>Hold Ctrl to add one, or Shift to add a run of them.</source>
        <translation>اضغط Ctrl لإضافة واحد، أو Shift لإضافة عدة واجبات متتالية.</translation>
    </message>
    <message>
        <source>Include these</source>
        <translation>تضمين هذه</translation>
    </message>
    <message>
        <source>Open its assignment</source>
        <translation>فتح واجبه</translation>
    </message>
    <message>
        <source>Some assignments…</source>
        <translation>بعض الواجبات…</translation>
    </message>
    <message>
        <source>This assignment</source>
        <translation>هذا الواجب</translation>
    </message>
</context>
<context>
    <name>traitmark::Scoring</name>
    <message>
        <source>Reading essays</source>
        <translation>قراءة المقالات</translation>
    </message>
    <message>
        <source>Saving scores</source>
        <translation>حفظ الدرجات</translation>
    </message>
    <message>
        <source>Scoring essays</source>
        <translation>تقييم المقالات</translation>
    </message>
    <message>
        <source>Set up without internet…</source>
        <translation>الإعداد دون إنترنت…</translation>
    </message>
    <message>
        <source>The class is still being scored. Try again when that has finished.</source>
        <translation>ما زال تقييم الصف جاريًا. حاول مجددًا حين ينتهي.</translation>
    </message>
    <message>
        <source>The usual scorer could not be downloaded, so this class is scored by “%1”, which is a little less accurate. Once you are online, choose Score again in the Assignment menu.</source>
        <translation>تعذّر تنزيل المقيِّم الآلي المعتاد، فقُيِّم هذا الصف بالمقيِّم «%1»، ودقته أقل قليلًا. حين تتصل بالإنترنت اختر «إعادة التقييم» من قائمة «الواجب».</translation>
    </message>
    <message>
        <source>“%1” does not read the language of most of these essays, so those are scored by “%2”.</source>
        <translation>لا يقرأ «%1» لغة معظم هذه المقالات، فقُيِّمت تلك بالمقيِّم «%2».</translation>
    </message>
</context>
<context>
    <name>traitmark::Session</name>
    <message>
        <source>Opening</source>
        <translation>جارٍ الفتح</translation>
    </message>
    <message>
        <source>accepting scores</source>
        <translation>اعتماد الدرجات</translation>
    </message>
    <message>
        <source>mark for %1</source>
        <translation>علامة %1</translation>
    </message>
    <message>
        <source>review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>withdrawing acceptance</source>
        <translation>سحب الاعتماد</translation>
    </message>
</context>
<context>
    <name>traitmark::SideBar</name>
    <message>
        <source>All changes saved</source>
        <translation>حُفظت كل التغييرات</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>New assignment…</source>
        <translation>واجب جديد…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>جارٍ الحفظ…</translation>
    </message>
</context>
<context>
    <name>traitmark::StartPage</name>
    <message>
        <source>A folder of Word, PDF or text files, the zip from your learning platform, or a spreadsheet of essays.</source>
        <translation>مجلد ملفات Word أو PDF أو ملفات نصية، أو الملف المضغوط من منصتك التعليمية، أو جدول بيانات بالمقالات.</translation>
    </message>
    <message>
        <source>A score for every trait of every essay, to your own standard.</source>
        <translation>درجة لكل معيار في كل مقال، على أسلوبك في التصحيح.</translation>
    </message>
    <message>
        <source>Choose a folder of essays</source>
        <translation>اختر مجلد مقالات</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>اختيار مجلد…</translation>
    </message>
    <message>
        <source>Choose a zip or files…</source>
        <translation>اختيار ملف مضغوط أو ملفات…</translation>
    </message>
    <message>
        <source>Drop your class’s essays here</source>
        <translation>أفلِت مقالات صفك هنا</translation>
    </message>
    <message>
        <source>Essays never leave this computer.</source>
        <translation>المقالات لا تغادر هذا الحاسوب أبدًا.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>فتح مشروع…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>المشاريع الأخيرة</translation>
    </message>
    <message>
        <source>Try the sample class</source>
        <translation>فتح الصف التجريبي</translation>
    </message>
</context>
<context>
    <name>traitmark::StatusStrip</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>التقدم</translation>
    </message>
</context>
<context>
    <name>traitmark::StudyView</name>
    <message>
        <source>%1 at %2, %3 at %4</source>
        <translation>%1 عند %2، و%3 عند %4</translation>
    </message>
    <message>
        <source>Add a roster…</source>
        <translation>إضافة كشف طلاب…</translation>
    </message>
    <message>
        <source>Choose the groups to compare</source>
        <translation>اختر المجموعات المراد مقارنتها</translation>
    </message>
    <message>
        <source>Click a square to list its essays, and an essay to read it.</source>
        <translation>انقر مربعًا لعرض مقالاته، وانقر مقالًا لقراءته.</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>الإنصاف</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha over all raters: %1</source>
        <translation>ألفا كريبندورف لكل المقدِّرين: %1</translation>
    </message>
    <message>
        <source>Largest disagreements first</source>
        <translation>أكبر الاختلافات أولًا</translation>
    </message>
    <message>
        <source>List all</source>
        <translation>عرض الكل</translation>
    </message>
    <message>
        <source>No essay has been rated twice</source>
        <translation>لم يُقدَّر أي مقال مرتين</translation>
    </message>
    <message>
        <source>No essay has both of these scores for this trait.</source>
        <translation>لا مقال له هاتان الدرجتان معًا في هذا المعيار.</translation>
    </message>
    <message>
        <source>No other assignment has scores for this trait on this scale.</source>
        <translation>لا واجب آخر له درجات في هذا المعيار على هذا المقياس.</translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation>لا شيء للمقارنة</translation>
    </message>
    <message>
        <source>One prompt only</source>
        <translation>موضوع واحد فقط</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>نظرة عامة</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>المواضيع</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>المقدِّرون</translation>
    </message>
    <message>
        <source>Raters can only be compared on essays that they share. A rating round plans that overlap.</source>
        <translation>لا يُقارَن المقدِّرون إلا في المقالات المشتركة بينهم. وجولة التقدير تخطط لهذا الاشتراك.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>الدرجات</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Under Groups, choose a column of the essays&apos; table. Or add a roster: a table of student ids with columns such as grade or first language.</source>
        <translation>من «المجموعات» اختر عمودًا من جدول المقالات. أو أضف كشف طلاب: جدولًا بمعرّفات الطلاب وأعمدة مثل السنة الدراسية أو اللغة الأم.</translation>
    </message>
</context>
<context>
    <name>traitmark::TaskEditor</name>
    <message>
        <source>Openings that students may use, one a line.</source>
        <translation>بدايات جمل يمكن للطلاب استعمالها، واحدة في كل سطر.</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>الموضوع</translation>
    </message>
    <message>
        <source>Sentence frames</source>
        <translation>قوالب الجمل</translation>
    </message>
    <message>
        <source>Source passages</source>
        <translation>نصوص المصادر</translation>
    </message>
    <message>
        <source>Texts that students may quote without raising a flag.</source>
        <translation>نصوص يمكن للطلاب الاقتباس منها دون تنبيه.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>العنوان</translation>
    </message>
    <message>
        <source>What the students were asked. It shows which essays are off topic, and which only copy it.</source>
        <translation>ما طُلب من الطلاب. به تُعرف المقالات الخارجة عن الموضوع، والتي تكتفي بنسخه.</translation>
    </message>
    <message>
        <source>change to the assignment</source>
        <translation>تعديل الواجب</translation>
    </message>
</context>
<context>
    <name>traitmark::Template</name>
    <message>
        <source>A paragraph or two on a question: four traits, on four named levels.</source>
        <translation>فقرة أو فقرتان جوابًا عن سؤال: أربعة معايير، بأربعة مستويات مسمّاة.</translation>
    </message>
    <message>
        <source>Any essay from about age 11: seven traits, from 1 to 6.</source>
        <translation>أي مقال من سن 11 تقريبًا: سبعة معايير، من 1 إلى 6.</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>مقال حجاجي</translation>
    </message>
    <message>
        <source>English learners</source>
        <translation>متعلمو الإنجليزية</translation>
    </message>
    <message>
        <source>General essay</source>
        <translation>مقال عام</translation>
    </message>
    <message>
        <source>Language rather than ideas: seven traits, from 1 to 5 by halves.</source>
        <translation>اللغة لا الأفكار: سبعة معايير، من 1 إلى 5 بالأنصاف.</translation>
    </message>
    <message>
        <source>Persuasive essays and letters: five traits, on four named levels.</source>
        <translation>المقالات والرسائل الإقناعية: خمسة معايير، بأربعة مستويات مسمّاة.</translation>
    </message>
    <message>
        <source>Short response</source>
        <translation>إجابة قصيرة</translation>
    </message>
</context>
<context>
    <name>traitmark::TermView</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>الواجب</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>الصف</translation>
    </message>
    <message>
        <source>Every assignment in this project. Only marks and accepted scores count; a dash is work that was not handed in.</source>
        <translation>كل واجبات هذا المشروع. لا يُحسب إلا العلامات والدرجات المعتمدة؛ والشرطة تعني عملًا لم يُسلَّم.</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
        <translation>مصنف Excel (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>No grade yet</source>
        <translation>لا درجة كلية بعد</translation>
    </message>
    <message>
        <source>Save as a spreadsheet…</source>
        <translation>حفظ في جدول بيانات…</translation>
    </message>
    <message>
        <source>Save the term’s scores</source>
        <translation>حفظ درجات الفصل الدراسي</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>جارٍ الحفظ</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>الطالب</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>الفصل الدراسي</translation>
    </message>
    <message>
        <source>The student’s levels</source>
        <translation>مستويات الطالب</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>المجموع</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>المجاميع</translation>
    </message>
</context>
<context>
    <name>traitmark::TrainDialog</name>
    <message numerus="yes">
        <source>%1: %Ln essay(s). Prompts: %2</source>
        <translation>
            <numerusform>%1: %Ln مقال. المواضيع: %2</numerusform>
            <numerusform>%1: مقال واحد. المواضيع: %2</numerusform>
            <numerusform>%1: مقالان. المواضيع: %2</numerusform>
            <numerusform>%1: %Ln مقالات. المواضيع: %2</numerusform>
            <numerusform>%1: %Ln مقالًا. المواضيع: %2</numerusform>
            <numerusform>%1: %Ln مقال. المواضيع: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>A fifth of the essays</source>
        <translation>خُمس المقالات</translation>
    </message>
    <message>
        <source>Add this project&apos;s new prompts to “%1”</source>
        <translation>إضافة مواضيع هذا المشروع الجديدة إلى «%1»</translation>
    </message>
    <message>
        <source>Checking the ratings</source>
        <translation>فحص التقديرات</translation>
    </message>
    <message>
        <source>Cross-validate a recipe</source>
        <translation>تحقق متقاطع من وصفة</translation>
    </message>
    <message>
        <source>Dev essays</source>
        <translation>مقالات التطوير</translation>
    </message>
    <message>
        <source>Essays, for a figure on these prompts</source>
        <translation>مقالات، لقياس الأداء في هذه المواضيع</translation>
    </message>
    <message>
        <source>Estimate the time</source>
        <translation>حساب الوقت المتوقع</translation>
    </message>
    <message>
        <source>Estimating the time</source>
        <translation>حساب الوقت المتوقع</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>الطيّات</translation>
    </message>
    <message>
        <source>For experts. The manual&apos;s page on recipes explains each setting.</source>
        <translation>للخبراء. تشرح صفحة الوصفات في الدليل كل إعداد.</translation>
    </message>
    <message>
        <source>Hold out</source>
        <translation>ما يُحجز</translation>
    </message>
    <message>
        <source>Looking at the ratings…</source>
        <translation>جارٍ النظر في التقديرات…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Next, a trial of a few seconds tells how long this will take. A backbone that you lack is downloaded first.</source>
        <translation>بعد ذلك تبيّن تجربة من بضع ثوانٍ كم سيستغرق هذا. وإن لم يكن النموذج الأساسي لديك نُزِّل أولًا.</translation>
    </message>
    <message>
        <source>Our model</source>
        <translation>نموذجنا</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>التقديرات</translation>
    </message>
    <message>
        <source>Ratings and recipe</source>
        <translation>التقديرات والوصفة</translation>
    </message>
    <message>
        <source>Reading ratings</source>
        <translation>قراءة التقديرات</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>الوصفة</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>بدء</translation>
    </message>
    <message>
        <source>That of “%1”</source>
        <translation>وصفة «%1»</translation>
    </message>
    <message>
        <source>The fold before the tested one</source>
        <translation>الطيّة التي تسبق المختبَرة</translation>
    </message>
    <message>
        <source>The folds in the column “%1”</source>
        <translation>الطيّات في العمود «%1»</translation>
    </message>
    <message>
        <source>The one that suits these ratings</source>
        <translation>التي تناسب هذه التقديرات</translation>
    </message>
    <message>
        <source>They are not learned from: they decide when training stops, and calibrate the model.</source>
        <translation>لا يتعلم النموذج منها: بها يتحدد وقت توقف التدريب، وبها يُعايَر.</translation>
    </message>
    <message>
        <source>Those with 1 in the column “%1”</source>
        <translation>التي قيمتها 1 في العمود «%1»</translation>
    </message>
    <message>
        <source>Tick the ratings to learn from.</source>
        <translation>أشِّر على التقديرات المراد التعلّم منها.</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>تدريب نموذج</translation>
    </message>
    <message>
        <source>Trying it out…</source>
        <translation>جارٍ التجربة…</translation>
    </message>
    <message>
        <source>Whole prompts, for a figure on new prompts</source>
        <translation>مواضيع كاملة، لقياس الأداء في مواضيع جديدة</translation>
    </message>
    <message>
        <source>With your own settings.</source>
        <translation>بإعداداتك الخاصة.</translation>
    </message>
</context>
<context>
    <name>traitmark::Trainer</name>
    <message>
        <source>Cross-validating</source>
        <translation>التحقق المتقاطع</translation>
    </message>
    <message>
        <source>The cross-validation has finished. It is on the Models page.</source>
        <translation>اكتمل التحقق المتقاطع. تجده في صفحة «النماذج».</translation>
    </message>
    <message>
        <source>The model “%1” is trained.</source>
        <translation>اكتمل تدريب النموذج «%1».</translation>
    </message>
    <message>
        <source>Training a model</source>
        <translation>تدريب نموذج</translation>
    </message>
</context>
<context>
    <name>traitmark::TraitCard</name>
    <message>
        <source>%1… Enter to confirm</source>
        <translation>%1… اضغط Enter للتأكيد</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>لم يُصحَّح</translation>
    </message>
    <message>
        <source>Type a mark from %1 to %2, then Enter.</source>
        <translation>اكتب علامة من %1 إلى %2، ثم اضغط Enter.</translation>
    </message>
</context>
<context>
    <name>traitmark::TraitEditor</name>
    <message>
        <source>%1 (the closest match)</source>
        <translation>%1 (الأقرب)</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>تغيير…</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>الوصف</translation>
    </message>
    <message>
        <source>I mark this myself</source>
        <translation>أصحح هذا بنفسي</translation>
    </message>
    <message>
        <source>Left for you to mark, until Traitmark can match your marks.</source>
        <translation>متروك لك لتصححه، إلى أن يستطيع Traitmark مطابقة علاماتك.</translation>
    </message>
    <message>
        <source>Left for you to mark.</source>
        <translation>متروك لك لتصححه.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المستويات</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>No close match</source>
        <translation>لا مطابق قريبًا</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>المقياس</translation>
    </message>
    <message>
        <source>Scored as</source>
        <translation>يُقيَّم على أنه</translation>
    </message>
    <message>
        <source>Traitmark learns this from your marks.</source>
        <translation>يتعلم Traitmark هذا من علاماتك.</translation>
    </message>
    <message>
        <source>Traitmark starts from what it knows of this, then follows your marks.</source>
        <translation>يبدأ Traitmark مما يعرفه عن هذا المعيار، ثم يتبع علاماتك.</translation>
    </message>
    <message>
        <source>What you look for</source>
        <translation>ما تبحث عنه</translation>
    </message>
</context>
</TS>
