#include "core/formats/table.h"
#include "core/store/project_thread.h"
#include "tests/store/small_class.h"
#include "tests/support/support.h"
#include "tests/ui/support/driver.h"
#include "tests/ui/support/reach.h"
#include "ui/rounds/rating_window.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QListView>
#include <QPointer>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTextEdit>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

/// The Rating rounds page of a class whose last `marked` essays the teacher has given 3 and 3.
struct Lead : Driver {
    explicit Lead(int essays, int marked = 0)
    {
        openNew([=](ProjectThread& store) {
            return store.call([=](Project& project) {
                Assignment assignment = schoolGardens();
                assignment.rubric.traits[1].scale = Scale();
                const qint64 key = addAssignment(project, assignment);
                const auto keys = addEssays(project, key, numberedEssays(essays));
                for (int i = essays - marked; i < essays; ++i) {
                    setMark(project, keys[i], "Ideas", 3);
                    setMark(project, keys[i], "Grammar", 3);
                }
                return key;
            });
        });
        showPage(PageId::Rounds);
    }

    void plan(const QString& raters)
    {
        trigger("planRound");
        fill("raterNames", raters);
        find<QSpinBox>("shareTwice")->setValue(100);
    }

    QPointer<RatingWindow> rateAs(int row)
    {
        find<QTableView>("raters")->selectRow(row);
        click("rate");
        return loaded(window().findChild<RatingWindow*>());
    }

    static RatingWindow* loaded(RatingWindow* rating)
    {
        return QTest::qWaitFor([rating] { return rating->idle(); }) ? rating : nullptr;
    }

    void finish(const QPointer<RatingWindow>& rating)
    {
        click("closeRating");
        QTRY_VERIFY(rating.isNull());
        settle();
    }

    /// Which of numberedEssays() is in view.
    int shownEssay()
    {
        for (const QTextEdit* view :
             QApplication::activeModalWidget()->findChildren<QTextEdit*>()) {
            if (const QString text = view->toPlainText(); text.startsWith("Gardens teach"))
                return text.section(' ', -1).chopped(1).toInt();
        }
        return 0;
    }

    static QString allLabels()
    {
        QStringList texts;
        for (const QLabel* label : QApplication::activeModalWidget()->findChildren<QLabel*>())
            texts << label->text();
        return texts.join('\n');
    }

    QString cell(int row, int column)
    {
        return find<QTableView>("raters")->model()->index(row, column).data().toString();
    }
};

} // namespace

class RoundsPageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDoubleRatedRoundGoesThroughAdjudication()
    {
        Lead lead(3);
        lead.screenshot("rounds-empty");
        lead.plan("Rater A, Rater B");
        lead.click("accept");
        const QAbstractItemModelTester tester(lead.find<QTableView>("raters")->model());
        const std::vector<QStringList> keys{{"22", "12", "44"}, {"32", "42", "o"}};
        for (int rater = 0; rater < 2; ++rater) {
            const auto rating = lead.rateAs(rater);
            QVERIFY(!lead.allLabels().contains(QRegularExpression(R"(Student|\.txt)")));
            for (int i = 0; i < 3; ++i)
                lead.type(keys[rater][lead.shownEssay() - 1]);
            QCOMPARE(lead.text("ratingProgress"), "3 of 3 done");
            lead.finish(rating);
            QCOMPARE(lead.cell(rater, 1), "3 of 3");
        }
        lead.screenshot("rounds-raters");
        QCOMPARE(unreachable(&lead.window()), QStringList());

        auto* tabs = lead.find<QTabWidget>("roundTabs");
        QCOMPARE(tabs->tabText(1), "Adjudication (2 waiting)");
        tabs->setCurrentIndex(1);
        lead.find<QComboBox>("ruling Ideas")->setFocus();
        lead.screenshot("rounds-adjudication");
        lead.type("3");
        QCOMPARE(tabs->tabText(1), "Adjudication (1 waiting)");
        lead.find<QListView>("referrals")->setFocus();
        lead.press(Qt::Key_Down);
        QCOMPARE(unreachable(&lead.window()), QStringList());
        lead.click("codesHandled");
        QCOMPARE(tabs->tabText(1), "Adjudication");
        QVERIFY(lead.find<Banner>("roundState")->text().startsWith("Every essay is rated"));
        lead.trigger("closeRound");
        lead.click("accept");
        QVERIFY(!lead.find("ruling Ideas")->isEnabled());

        lead.trigger("exportFinals");
        lead.chooseFile(lead.path("finals.csv"));
        const Table finals = readTable(lead.path("finals.csv"));
        QCOMPARE(finals.rows.at(0).cells.mid(3), (QStringList{"2.5", "2", ""}));
        QCOMPARE(finals.rows.at(1).cells.mid(3), (QStringList{"3", "2", ""}));
        QCOMPARE(finals.rows.at(2).cells.mid(3), (QStringList{"4", "4", "off_topic"}));
    }

    void aRaterPractisesSkipsAndUndoes()
    {
        Lead lead(4, 2);
        lead.plan("Rater A");
        auto* marked = lead.find<QTableView>("markedEssays");
        marked->selectRow(0);
        lead.click("useAsPractice");
        marked->selectRow(1);
        lead.click("useAsAnchor");
        lead.screenshot("rounds-plan");
        QCOMPARE(unreachable(QApplication::activeModalWidget()), QStringList());
        lead.click("accept");

        const auto rating = lead.rateAs(0);
        QCOMPARE(lead.shownEssay(), 3);
        lead.click("anchor");
        QCOMPARE(lead.shownEssay(), 4);
        lead.press(Qt::Key_Escape);
        lead.type("3");
        QVERIFY(!lead.allLabels().contains("known level"));
        lead.type("4");
        QVERIFY(lead.allLabels().contains("The known level is lower: 3."));
        lead.screenshot("rounds-practice");

        lead.press(Qt::Key_Return);
        const int skipped = lead.shownEssay();
        lead.type("s");
        QCOMPARE(lead.shownEssay(), 3 - skipped);
        lead.type("r11");
        QCOMPARE(lead.text("ratingProgress"), "2 of 3 done");
        lead.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(lead.shownEssay(), skipped);
        QCOMPARE(unreachable(rating).join('\n'), "");
        lead.finish(rating);
        QCOMPARE(lead.cell(0, 1), "1 of 3");

        const auto again = lead.rateAs(0);
        lead.type("ublue bruises");
        lead.finish(again);
        lead.find<QTabWidget>("roundTabs")->setCurrentIndex(1);
        QCOMPARE(lead.text("remark"), "Rater A: Urgent concern. blue bruises");
    }

    void aPacketGoesOutAndComesBack()
    {
        Lead lead(2);
        lead.plan("Rater A");
        lead.click("accept");
        const QString path = lead.path("a.tmpacket");
        lead.click("savePacket");
        lead.chooseFile(path);

        const QPointer rating = Lead::loaded(openPacket(path, &lead.window()));
        lead.type("2121");
        lead.finish(rating);
        for (const char* stored : {"4", "0"}) {
            lead.click("mergePackets");
            lead.chooseFile(path);
            QVERIFY(lead.banner().endsWith(QString("New ratings stored: %1.").arg(stored)));
        }
        QCOMPARE(lead.session().essays()[1].finals.at("Ideas"), 2);
    }

    void aLatePacketAsksToReopenTheRound()
    {
        Lead lead(2);
        lead.plan("Rater A");
        lead.click("accept");
        const QString path = lead.path("a.tmpacket");
        lead.click("savePacket");
        lead.chooseFile(path);
        lead.trigger("closeRound");
        QVERIFY(lead.text("question").contains("2 essays have no rating"));
        lead.click("accept");
        QVERIFY(!lead.find("rate")->isEnabled());

        const QPointer rating = Lead::loaded(openPacket(path, &lead.window()));
        lead.type("2121");
        lead.finish(rating);
        lead.click("mergePackets");
        lead.chooseFile(path);
        QVERIFY(lead.session().essays()[1].finals.empty());
        lead.screenshot("rounds-late");
        lead.click("accept");
        QCOMPARE(lead.session().essays()[1].finals.at("Ideas"), 2);
        QVERIFY(lead.find("rate")->isEnabled());
    }

    void aTableIsPreviewedAndImported()
    {
        Lead lead(2);
        lead.click("importRatings");
        lead.chooseFile(writeFile(lead.path("wide.csv"), "id,ideas_1,ideas_2,usage\n"
                                                         "1.txt,2,3,1\n2.txt,7,4,2\n"));
        const QAbstractItemModel* problems = lead.find<QListView>("importProblems")->model();
        QVERIFY(problems->index(0, 0).data().toString().contains("row 3"));
        const auto traits =
            QApplication::activeModalWidget()->findChildren<QComboBox*>("columnTrait");
        traits.at(3)->setCurrentText("Grammar");
        lead.settle();
        QVERIFY(lead.text("importSummary").startsWith("Ratings to import: 5."));
        lead.screenshot("rounds-import");
        QCOMPARE(unreachable(QApplication::activeModalWidget()), QStringList());
        lead.click("accept");
        QVERIFY((lead.session().essays()[0].finals == Marks{{"Ideas", 2.5}, {"Grammar", 1}}));
    }
};

QTEST_MAIN(RoundsPageTest)
#include "rounds_page_test.moc"
