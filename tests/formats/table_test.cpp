#include "core/formats/delimited.h"
#include "core/formats/numbers.h"
#include "core/formats/table.h"
#include "core/formats/table_writer.h"
#include "core/formats/xlsx.h"
#include "tests/support/support.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

QByteArray encoded(const QString& text, const char* encoding)
{
    return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text);
}

QString randomText(QRandomGenerator& random)
{
    static const QStringList pieces{"a",      "Zoë", "مدرسة", "007", "=",       "+", "-",
                                    "@",      "'",   "\"",    ",",   ";",       "|", "x\ty",
                                    "x\n\ny", "<b>", "&",     "1 2", "_x0041_", "😀"};
    QString text;
    for (int count = random.bounded(1, 6); count > 0; --count)
        text += pieces[random.bounded(pieces.size())];
    return text;
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormGivesTheSameTable_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "id,name,overall\n007,Zoë’s,2.5\n8,\"B, C\",3\n";
        const auto add = [](const char* name, const QByteArray& bytes) {
            QTest::newRow(name) << bytes;
        };
        add("clean", clean.toUtf8());
        add("byte-order mark", encoded(clean, "UTF-8"));
        add("UTF-16", encoded(clean, "UTF-16LE"));
        add("Windows", "id,name,overall\r\n007,Zo\xEB\x92s,2.5\r\n8,\"B, C\",3\r\n");
        add("semicolons", "id;name;overall\n007;Zoë’s;2,5\n8;B, C;3");
        add("tabs", "ID\tName \tOverall\r007\tZoë’s\t2,5\r8\tB, C\t3\r");
        add("declared", "sep=|\nid|name|overall\n007|Zoë’s|2.5\n8|B, C|3\n");
        add("title", "Marks, term 1\n\n" + clean.toUtf8());
        add("padded", "Marks,,,\n,,,\nid,name,overall,\n007,Zoë’s,2½,\n,,,\n8,\"B, C\",3,\n");
        add("spaces", "id, name, overall\n=\"007\", Zoë’s, 2.5\n8, \"B, C\" , 3\n");
        add("workbook", readFile(sourcePath("tests/formats/fixtures/marks.xlsx")));
    }

    void everyFormGivesTheSameTable()
    {
        QFETCH(const QByteArray, bytes);
        for (const QStringList& expected : {QStringList(), QStringList{"id", "overall"}}) {
            const Table table = parseTable(bytes, "marks", expected);
            QCOMPARE(table.header.size(), 3);
            QCOMPARE(table.rows.size(), 2U);
            QCOMPARE(table.rows[0].cells[table.require({"id"})], "007");
            QCOMPARE(table.rows[0].cells[table.require({"student", "name"})], "Zoë’s");
            QCOMPARE(table.rows[1].cells[1], "B, C");
            QCOMPARE(table.numbers(table.require({"overall"})),
                     (std::vector<std::optional<double>>{2.5, 3}));
        }
    }

    void aLoneColumnIsNotSplit()
    {
        const Table table = parseTable("text\nOne, two; three.\n\"Four\nfive\"\n", "t", {"text"});
        QCOMPARE(table.rows, (std::vector<Row>{{2, {"One, two; three."}}, {3, {"Four\nfive"}}}));
    }

    void separatorsInQuotedCellsAreText()
    {
        const QByteArray row = "a,\"" + QByteArray("b; c; d\n").repeated(5) + "e\"\n";
        QCOMPARE(parseTable("trait,text\n" + row + row, "t").header,
                 (QStringList{"trait", "text"}));
    }

    void quotationsInUnquotedTabsAreText()
    {
        const Table table = parseTable("id\ttext\n1\t\"Go,\" she said.\n2\tNo.\n", "t", {"text"});
        QCOMPARE(table.rows[0].cells[1], "\"Go,\" she said.");
    }

    void doubtNamesTheRow_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* bytes, const char* message) {
            QTest::newRow(message) << QByteArray(bytes) << QString(message);
        };
        add("id;mark\n\n1;1,250\n", "row 3: “1,250” under “mark” could be 1.25 or 1250");
        add("id,mark\n1,2\n2,good\n", "row 3: “good” under “mark” is not a number");
        add("id,mark\n1,2\n2,2,5\n3,1\n", "row 3: The row has 3 cells and the header has 2");
        add("id,mark\n1,2\n2,\"cut", "row 3 opens a quotation mark");
        add("id,Mark,MARK\n1,2,3\n", "More than one column is called “mark”");
        add("id,grade\n1,2\n", "no column “mark”. The columns are: id, grade.");
        add("\n,,\n", "t.csv: ");
        add("\xD0\xCF\x11\xE0", "old Excel workbook");
        add("PK\3\4", "damaged or cut short");
    }

    void doubtNamesTheRow()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        const QString error = errorOf([&] {
            const Table table = parseTable(bytes, "t.csv", {"id", "mark"});
            table.numbers(table.require({"mark"}));
        });
        QVERIFY2(error.contains(message), qPrintable(error));
    }

    void aColumnSettlesItsOwnCommas()
    {
        const Table table = parseTable("a;b;c\n1,250;1,250;NA\n2,5;2.5;\u200f٣٫٥\u061c\n", "t");
        QCOMPARE(table.numbers(0)[0], 1.25);
        QCOMPARE(table.numbers(1)[0], 1250.0);
        QCOMPARE(table.numbers(2), (std::vector<std::optional<double>>{{}, 3.5}));
        QCOMPARE(formatNumber(0.1 + 0.2), "0.3");
    }

    void oneCurlyQuoteInALongFileIsRead()
    {
        const QString text = "text\n" + QString("This is the end of the day.\n").repeated(900);
        for (const char* encoding : {"UTF-8", "windows-1252"}) {
            const QByteArray bytes = QStringEncoder(encoding).encode(text + "It’s so.\n" + text);
            QCOMPARE(parseTable(bytes, "t").rows[900].cells[0], "It’s so.");
        }
    }

    void westernNamesInTinyTablesKeepTheirAccents()
    {
        const QStringList names{"Søren", "Núñez", "Zoë", "João", "Héloïse", "Åsa", "Peña", "Inès"};
        for (const QString& first : names)
            for (const QString& last : names)
                for (const char* encoding : {"UTF-8", "windows-1252"}) {
                    const QString name = first + u' ' + last;
                    const QString text = "id,student name,overall\n1," + name + ",3\n";
                    const QByteArray bytes = QStringEncoder(encoding).encode(text);
                    QCOMPARE(parseTable(bytes, "t").rows.at(0).cells.at(1), name);
                }
    }

    void formulasAreWrittenAsText()
    {
        QCOMPARE(plainCsv({{"name", "mark"}, {{"=1+1", -2.0}, {"a;=b", qQNaN()}}}),
                 "name,mark\n'=1+1,-2\n\"a;=b\",\n");
    }

    void aCellFullOfEscapesReadsBack()
    {
        const QString text = QString("_x0041_").repeated(4000);
        QCOMPARE(parseTable(workbookOf({{"text"}, {{text}}}), "t").rows.at(0).cells.at(0), text);
    }

    void replacingCellsKeepsTheRest()
    {
        const CellEdits edits{{{3, 1}, 2.5}, {{4, 2}, "x,y"}, {{4, 4}, 1.0}};
        QCOMPARE(replaceCells(u"\"a\",b\r\n\r\n\"x\ny\",\"0\", 1\r\nz", u',', edits),
                 "\"a\",b\r\n\r\n\"x\ny\",2.5, 1\r\nz,,\"x,y\",,1");
    }

    void whatIsWrittenReadsBack()
    {
        const QTemporaryDir folder;
        QRandomGenerator random(7);
        for (int round = 0; round < 150; ++round) {
            OutputTable written{{"id", "text", "mark"}, {}};
            std::vector<Row> expected;
            for (int row = 2, last = random.bounded(2, 8); row <= last; ++row) {
                const QStringList texts{randomText(random), randomText(random)};
                const double mark = random.bounded(-800, 800) / 8.0;
                written.rows.push_back({texts[0], texts[1], mark});
                expected.push_back({row, texts + QStringList{formatNumber(mark)}});
            }
            const QString path =
                folder.filePath(QStringList{"t.csv", "t.tsv", "t.xlsx"}[round % 3]);
            writeTable(path, written);
            QCOMPARE(readTable(path).rows, expected);
            QCOMPARE(parseTable(plainCsv(written), "t").rows, expected);
        }
    }
};

QTEST_GUILESS_MAIN(TableTest)
#include "table_test.moc"
