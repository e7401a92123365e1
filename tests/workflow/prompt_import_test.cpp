#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/workflow/prompt_import.h"
#include "tests/support/support.h"

#include <QTemporaryDir>
#include <QTest>

using namespace traitmark;
using namespace traitmark::testing;

class PromptImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString table(const QByteArray& csv) const
    {
        return writeFile(m_folder.filePath("exam.csv"), csv);
    }

    QString projectPath() const
    {
        return m_folder.filePath(QTest::currentTestFunction() + QString(".traitmark"));
    }

    /// A line for each assignment: its title, prompt, essays and number of ratings.
    QStringList contents() const
    {
        Project project(projectPath());
        QStringList lines;
        for (const Assignment& each : listAssignments(project)) {
            QStringList line{each.title, each.prompt};
            for (const Essay& essay : listEssaysWithoutText(project, each.key))
                line << essay.id;
            line << QString::number(listRatings(project, each.key).size());
            lines << line.join('|');
        }
        return lines;
    }

private Q_SLOTS:
    void onlyAColumnOfSeveralPromptsIsOffered()
    {
        const auto found = [&](const QByteArray& csv) {
            const PromptColumn column = findPromptColumn({table(csv)}).value_or(PromptColumn());
            return QString("%1 %2").arg(column.prompts).arg(column.header);
        };
        QCOMPARE(found("Exam\n\nText;Prompt ID\na;1\nb;2\nc;\nd;1\n"), "2 Prompt ID");
        QCOMPARE(found("text,prompt\na,Rivers\nb, rivers\n"), "0 ");
        QCOMPARE(found("text,grade\na,8\nb,9\n"), "0 ");
        QCOMPARE(found("text,prompt\n\"never closed,1\n"), "0 ");
    }

    void eachPromptGetsItsEssaysAndRatings()
    {
        const QString path = table("id,set,prompt,text,overall\n"
                                   "a,10,Hills,One.,3\nb,9,Rivers,Two.,4\nc,10,Hills,Three.,5\n"
                                   "d,,,Four.,\n");
        const Outcome outcome =
            runTraitmark({"import", projectPath(), path, "--by", "Set", "--ratings", path});
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY2(outcome.messages.contains("d: Its \"Set\" is empty."),
                 qPrintable(outcome.messages));
        QCOMPARE(contents(), (QStringList{"exam: 9|Rivers|b|1", "exam: 10|Hills|a|c|2"}));
    }

    void importingAgainFindsRenamedAssignments()
    {
        runTraitmark({"import", projectPath(), table("id,prompt,text\na,1,One.\nb,2,Two.\n"),
                      "--by", "prompt"});
        {
            Project project(projectPath());
            Assignment second = listAssignments(project).at(1);
            second.title = "Hills";
            saveAssignment(project, second);
        }
        const Outcome again = runTraitmark(
            {"import", projectPath(), table("id,prompt,text\na,1,One.\nb,2,Anew.\nc,3,Three.\n"),
             "--by", "prompt", "--keep-both"});
        QCOMPARE(again.output, "Essays: 2 added, 0 replaced, 1 already there.\n");
        QCOMPARE(contents(), (QStringList{"exam: 1||a|0", "Hills||b|2/b|0", "exam: 3||c|0"}));
    }

    void aMissingColumnLeavesNoProject()
    {
        const Outcome outcome =
            runTraitmark({"import", projectPath(), table("text\nOne.\n"), "--by", "prompt"});
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY(outcome.messages.contains("in a column \"prompt\""));
        QVERIFY(!QFile::exists(projectPath()));
    }
};

QTEST_GUILESS_MAIN(PromptImportTest)
#include "prompt_import_test.moc"
