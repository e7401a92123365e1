#include "core/formats/document.h"
#include "core/formats/zip.h"
#include "tests/support/support.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

QString fixture(const QString& name)
{
    return sourcePath("tests/formats/fixtures/documents/" + name);
}

/// As Word Online saves it, with the main part under another name.
QByteArray docx(const QByteArray& body)
{
    return zipOf({{"_rels/.rels", "<Relationships><Relationship Id='1' Type='x/officeDocument' "
                                  "Target='/word/document2.xml'/></Relationships>"},
                  {"word/document2.xml", "<document><body>" + body + "</body></document>"}});
}

QByteArray odt(const QByteArray& body)
{
    return zipOf({{"META-INF/manifest.xml", "<m type='application/vnd.oasis.opendocument.text'/>"},
                  {"content.xml", "<d><style name='H'><text-properties display='none'/></style>"
                                  "<body><text>" +
                                      body + "</text></body></d>"}});
}

QByteArray run(const QByteArray& text, const QByteArray& properties = {})
{
    return "<r><rPr>" + properties + "</rPr><t>" + text + "</t></r>";
}

QByteArray field(const QByteArray& step)
{
    return "<r><fldChar fldCharType='" + step + "'/></r>";
}

/// Two pages in Helvetica, from their drawing commands.
QByteArray pdf(const QByteArray& commands, const QByteArray& secondPage = {})
{
    const auto page = [](int number, const QByteArray& contents) {
        return QByteArray::number(number) +
               " 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font"
               "<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>/Contents " +
               QByteArray::number(number + 1) + " 0 R>>endobj\n" + QByteArray::number(number + 1) +
               " 0 obj<</Length " + QByteArray::number(contents.size()) + ">>stream\n" + contents +
               "\nendstream endobj\n";
    };
    return "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
           "2 0 obj<</Type/Pages/Kids[3 0 R 5 0 R]/Count 2>>endobj\n" +
           page(3, commands) + page(5, secondPage) + "trailer<</Root 1 0 R>>\n%%EOF\n";
}

QByteArray at(int x, int y, const QByteArray& text)
{
    return "BT /F 12 Tf " + QByteArray::number(x) + ' ' + QByteArray::number(y) + " Td (" + text +
           ") Tj ET\n";
}

/// By file name.
std::map<QString, QByteArray> savedInEveryFormat(const QStringList& paragraphs)
{
    QByteArray runs;
    QByteArray markup;
    QByteArray rtf = "{\\rtf1 ";
    QString markdown;
    for (const QString& paragraph : paragraphs) {
        const QByteArray escaped = paragraph.toHtmlEscaped().toUtf8();
        runs += "<p>" + run(escaped) + "</p>";
        markup += "<p>" + escaped + "</p>";
        for (const QChar c : paragraph) {
            rtf += "\\u" + QByteArray::number(short(c.unicode())) + '?';
            markdown += c.unicode() < 128 && (c.isPunct() || c.isSymbol()) ? '\\' + QString(c) : c;
        }
        rtf += "\\par ";
        markdown += "\n\n";
    }
    return {{"a.docx", docx(runs)},      {"a.odt", odt(markup)},
            {"a.html", markup},          {"a.rtf", rtf + '}'},
            {"a.md", markdown.toUtf8()}, {"a.txt", paragraphs.join("\r\n").toUtf8()}};
}

void add(const char* name, const QByteArray& bytes, const QString& expected)
{
    QTest::newRow(name) << bytes << expected;
}

void addWordCases()
{
    add("runs.docx", docx("<p>" + run("un") + run("likely") + "<r><tab/></r>" + run("so") + "</p>"),
        "unlikely so");
    add("tracked.docx",
        docx("<p><pPr><rPr><del/></rPr></pPr><ins>" + run("new ") + "</ins><del>" + run("old ") +
             "</del></p><p><moveFrom>" + run("gone") + "</moveFrom><moveTo>" + run("here") +
             "</moveTo></p>"),
        "new here");
    add("hidden.docx",
        docx("<p>" + run("secret", "<vanish/>") + run("shown", "<vanish val='0'/>") + "</p>"),
        "shown");
    add("field.docx",
        docx("<p>" + field("begin") + "<r><instrText>IF</instrText></r>" + run("inner") +
             field("separate") + run("result") + field("end") + "</p>"),
        "result");
    add("nested.docx",
        docx("<tbl><tr><tc><sdt><sdtContent><p><smartTag>" + run("a ") + "</smartTag><hyperlink>" +
             run("b") + "</hyperlink></p></sdtContent></sdt></tc></tr></tbl>"),
        "a b");
    const QByteArray box = "<txbxContent><p>" + run("Box") + "</p></txbxContent>";
    add("alternate.docx",
        docx("<p>" + run("One ") + "<r><AlternateContent><Choice>" + box + "</Choice><Fallback>" +
             box + "</Fallback></AlternateContent></r>" + run("two") + "</p>"),
        "One two\n\nBox");
    add("spaces.odt", odt("<p>a<s c='3'/>b<tab/>c<line-break/>d</p>"), "a b c\n\nd");
    add("tracked.odt",
        odt("<tracked-changes><p>old</p></tracked-changes><h>a<note><p>n</p></note>b"
            "<span style-name='H'>c</span></h>"),
        "ab");
    add("unicode.rtf", R"({\rtf1 \u233e \u-10179?\u-8704? {\uc2\u8217\'92\'92s} \{\\})",
        "é 😀 ’s {\\");
    add("code pages.rtf",
        R"({\rtf1\ansicpg1250{\fonttbl{\f1\fcharset204 A;}{\f2\fcharset128 B;}{\f3\fcharset77 C;}})"
        R"(\'e8{\f1\'e4}{\f2\'82\'a0}{\f3\'8e}})",
        "čдあé");
    add("groups.rtf",
        R"({\rtf1 a{\*\x b}{\pict\bin2 }}}{\deleted c}{\v d}{\field{\fldinst e}{\fldrslt f}}\par g})",
        "af\n\ng");
    add("really RTF.doc", R"({\rtf1 Yes})", "Yes");
}

void addOtherCases()
{
    add("markup.html",
        "<title>T</title><style>p{}</style><P title='a>b'>caf&eacute;\n<b>s</b>o &lt; 3 < 4&#8217;"
        "<del>x</del><span style='display: none'><span>y</span>z</span><br>b<script>1<2</script>",
        "café so < 3 < 4’\n\nb");
    add("emoji.html", "&lt;1234567😀", "<1234567😀");
    add("Google notes.html",
        "<p>a<sup><a href='#cmnt1'>[a]</a></sup></p><div><p><a href='#cmnt_ref1'>[a]</a>No</div>",
        "a");
    add("plain marks.md", "2 * 3 * 4, snake_case_name, a <thing>\n\n- one\n- two",
        "2 * 3 * 4, snake_case_name, a <thing>\n\none\n\ntwo");
    add("pasted.md", "--- \ntitle: T \n--- \n#\u00a0Title \n\n***\t\nText.\\ ", "Title\n\nText.");
    add("lines.txt", "Student 3\nOne line is a paragraph here, and it is whole.\nSo is this one.",
        "Student 3\n\nOne line is a paragraph here, and it is whole.\n\nSo is this one.");
    add("hyphens.pdf",
        pdf(at(72, 700, "The \256rst school garden was an unfor-") +
            at(72, 686, "gettable place, and our own is a well-") + at(72, 672, "known one.") +
            at(300, 40, "1")),
        "The first school garden was an unforgettable place, and our own is a well-known one.");
    add("word by word.pdf", pdf(at(130, 700, "by") + at(72, 700, "Word") + at(200, 700, "word.")),
        "Word by word.");
    QByteArray columns;
    for (int line = 0; line < 9; ++line)
        columns +=
            at(72, 700 - 14 * line, "on the left") + at(330, 700 - 14 * line, "to the right");
    add("columns.pdf", pdf(columns),
        (QString("on the left ").repeated(9) + QString("to the right ").repeated(9)).trimmed());
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatGivesTheSameText_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(fixture({})).entryList(QDir::Files))
            QTest::newRow(qPrintable(name)) << name;
    }

    void everyFormatGivesTheSameText()
    {
        QFETCH(const QString, name);
        QCOMPARE(readDocument(fixture(name)).split("\n\n"),
                 QString(readFile(fixture("expected.txt"))).trimmed().split("\n\n"));
    }

    void onlyTheEssayIsRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        addWordCases();
        addOtherCases();
    }

    void onlyTheEssayIsRead()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, expected);
        QCOMPARE(parseDocument(bytes, QTest::currentDataTag()), expected);
    }

    /// The pages are in DejaVu Sans, Noto Naskh Arabic and Noto Sans Arabic.
    void arabicInAPdfIsAsItWasTyped()
    {
        const QString typed = readFile(sourcePath("tests/formats/fixtures/arabic.txt"));
        QCOMPARE(readDocument(sourcePath("tests/formats/fixtures/arabic.pdf")).simplified(),
                 typed.repeated(3).simplified());
    }

    void refusalsGiveTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        add("empty.docx", "", "empty");
        add("blank.txt", " \n\n", "no text");
        add("scan.pdf", pdf("0 0 99 99 re f"), "scan");
        add("half-scanned.pdf", pdf(at(72, 700, "Typed."), "72 72 400 600 re f"),
            "page 2 is a scan");
        add("cut.pdf", "%PDF-1.4\n1 0", "damaged");
        add("cut.docx", docx(run("a")).left(200), "damaged");
        add("cut.rtf", R"({\rtf1 a)", "cut short");
        add("locked.docx", "\xD0\xCF\x11\xE0", "password");
        add("old.doc", "\xD0\xCF\x11\xE0", "save it as .docx");
        add("essay.pages", zipOf({{"Index/Document.iwa", "x"}}), "Export To");
        add("essay.gdoc", "{}", "link to a Google Doc");
        add("photo.JPG", "\xFF\xD8", "picture");
        add("binary.txt",
            QByteArray("\x7F"
                       "ELF\2\1\0\0\0\x80\x81",
                       11),
            "not text");
        add("long.txt", QByteArray("word ").repeated(50'001), "limit of 50");
        add("deep.docx", docx(QByteArray("<p>").repeated(300)), "nested deeper");
        add("deep.rtf", "{\\rtf1" + QByteArray(300, '{'), "nested deeper");
        const QByteArray words = QByteArray("word ").repeated(20);
        add("boxes.docx",
            docx(("<txbxContent><t>" + words + "</t></txbxContent>").repeated(99'000)),
            "limit of 50");
        add("frames.odt",
            odt("<p xmlns:d=':drawing:'>" + ("<d:f><p>" + words + "</p></d:f>").repeated(99'000) +
                "</p>"),
            "limit of 50");
        add("swollen.docx", docx(QByteArray(51 << 20, ' ')), "limit of 50 MB");
    }

    void refusalsGiveTheCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString error = errorOf([&] { parseDocument(bytes, QTest::currentDataTag()); });
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void wrappingChangesNoWord()
    {
        const QString words = QString(readFile(fixture("expected.txt"))).simplified();
        for (int width = 30; width <= 150; ++width) {
            QString text = words;
            for (qsizetype start = 0; start + width < text.size(); ++start)
                text[start = text.lastIndexOf(u' ', start + width)] = u'\n';
            QCOMPARE(parseDocument(text.toUtf8(), "essay.txt"), words);
        }
    }

    void whatIsTypedReadsBackFromEveryFormat()
    {
        const QStringList words = QString("a It’s café <b> & &amp; 3<4 \\par {x} *so* # _a_ 1. - "
                                          "[a](b) \"Go,\" مدرسة 😀 =1+1 well-known")
                                      .split(u' ');
        QRandomGenerator random(5);
        for (int round = 0; round < 60; ++round) {
            QStringList paragraphs(random.bounded(1, 5));
            for (QString& paragraph : paragraphs) {
                for (int count = random.bounded(1, 40); count > 0; --count)
                    paragraph += words[random.bounded(words.size())] + u' ';
                paragraph += "end.";
            }
            for (const auto& [name, bytes] : savedInEveryFormat(paragraphs))
                QCOMPARE(name + parseDocument(bytes, name), name + paragraphs.join("\n\n"));
        }
    }

    void damageGivesTextOrAMessage()
    {
        QRandomGenerator random(11);
        for (const QString& name : QDir(fixture({})).entryList(QDir::Files)) {
            for (int round = 0; round < 25; ++round) {
                QByteArray bytes = readFile(fixture(name));
                for (int change = 0; change < 8; ++change)
                    bytes[random.bounded(bytes.size())] = "{}\\<>&'\"*[0 "[random.bounded(12)];
                QString text;
                const QString error = errorOf([&] { text = parseDocument(bytes, name); });
                QVERIFY2(!text.isEmpty() || error.endsWith(u'.'), qPrintable(error));
            }
        }
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
