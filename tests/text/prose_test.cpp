#include "core/text/prose.h"

#include <QTest>

using namespace traitmark;

namespace {

const QString first = "Schools should start later in the day, because teenagers who sleep well "
                      "remember more of what they are taught.";
const QString second = "Some parents worry about the buses, but a timetable is easier to change "
                       "than a body clock.";
const QString body = first + "\n\n" + second;

QString wrapped(const QString& text, int width)
{
    QString lines = text;
    qsizetype lineStart = 0;
    qsizetype lastSpace = -1;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (lines[at] == u'\n')
            lineStart = at + 1;
        else if (lines[at] == u' ')
            lastSpace = at;
        if (at - lineStart >= width && lastSpace >= lineStart) {
            lines[lastSpace] = u'\n';
            lineStart = lastSpace + 1;
        }
    }
    return lines;
}

} // namespace

class ProseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stylesBecomeOne_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("plain");
        QTest::newRow("quotes") << "“It’s ‘so’,” I`d ''say'' don´t"
                                << "\"It's 'so',\" I'd \"say\" don't";
        QTest::newRow("dashes") << "a—b a -- b a – b a--b" << "a - b a - b a - b a - b";
        QTest::newRow("hyphens") << "1990–95 well‑known" << "1990-95 well-known";
        QTest::newRow("ellipses") << "so… so . . . so... so" << "so... so... so... so";
        QTest::newRow("ligatures") << "ﬁnal eﬀort" << "final effort";
        QTest::newRow("invisible") << "x\uFEFFim\u00ADpor\u200Btant" << "ximportant";
        QTest::newRow("spaces") << " a\u00A0b\u2009c\t d " << "a b c d";
        QTest::newRow("accents") << "cafe\u0301" << "café";
    }

    void stylesBecomeOne()
    {
        QFETCH(QString, typed);
        QTEST(normalised(typed), "plain");
        QTEST(normalised(normalised(typed)), "plain");
    }

    void headingsAreNotScored_data()
    {
        QTest::addColumn<QString>("heading");
        for (const char* heading :
             {"Student One\nMs. Teacher\nEnglish 9, 3rd period\n12 March 2026\n\nA Later Bell\n\n",
              "Student One\n\nMr. T.\n\n3/12/26\n\nWhy Start Later?\n\n",
              "Student One Ms. Teacher English 9 March 12, 2026\n\n", "student one\n\n",
              "Name: student one\nDate: today\n", "By Student de la One\n\n", "学生一\n\n",
              "The case for a later bell\n\n", "A LATER BELL\r\n\r\n"})
            QTest::newRow(heading) << heading;
    }

    void headingsAreNotScored()
    {
        QFETCH(QString, heading);
        QCOMPARE(prose(heading + body), body);
        QCOMPARE(prose(heading + wrapped(body, 72)), body);
        QCOMPARE(prose(heading + body + "\n\n" + heading + body), body + "\n\n" + body);
        QCOMPARE(prose(heading + "Dear Principal,\n\n" + body), "Dear Principal,\n\n" + body);
    }

    void openingsAreScored_data()
    {
        QTest::addColumn<QString>("opening");
        for (const char* opening : {"Sleep matters.", "Dear Principal,", "Dear Principal", "Boom!",
                                    "i think school is to early", "Are you tired?",
                                    "School should start later", "Franklin once said"})
            QTest::newRow(opening) << opening;
    }

    void openingsAreScored()
    {
        QFETCH(QString, opening);
        QCOMPARE(prose(opening + "\n\n" + body), opening + "\n\n" + body);
    }

    void worksCitedAndSignaturesAreNotScored()
    {
        const QString cited = "\n\nWorks Cited\n\nAuthor, A. \"Why We Are Tired.\" Sleep Weekly, "
                              "2019, pp. 4-9.\n\nhttps://example.org/sleep";
        QCOMPARE(prose(body + cited), body);
        QCOMPARE(prose(first + cited + "\n\n" + second), body);
        QCOMPARE(prose(body + "\n\nWord count: 36"), body);
        QCOMPARE(prose(body + "\n\nSincerely,\nStudent One"), body + "\n\nSincerely,");
        QCOMPARE(prose(body + " Sincerely, Student One"), body + " Sincerely,");
        const QString sources = body + "\n\nSources say so too.";
        QCOMPARE(prose(sources), sources);
    }

    void wrappingChangesNothing()
    {
        const QString text = "New York City Public Schools open early . . . too early.\n\n" + body;
        for (const int width : {1, 20, 32, 40, 72})
            QCOMPARE(prose(wrapped(text, width)), prose(text));
        QCOMPARE(flatten("a well-\nknown\n\n  fact - of pre- and post-war life"),
                 "a well-known fact - of pre- and post-war life");
    }

    void spansPointIntoTheEssay()
    {
        const QString text = "Student One\n\n" + body;
        const std::vector<Span> spans = proseSpans(text);
        QCOMPARE(spans.size(), 2U);
        QCOMPARE(text.mid(spans[1].start, spans[1].length), second);
    }

    void aHeadingAloneIsNoProse()
    {
        QCOMPARE(prose("Student One\n\nEnglish 9\n"), "");
        QCOMPARE(prose(" \n\u200B\n"), "");
    }
};

QTEST_GUILESS_MAIN(ProseTest)
#include "prose_test.moc"
