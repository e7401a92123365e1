#include "core/formats/rubric_reader.h"
#include "core/store/essays.h"
#include "core/store/project_thread.h"
#include "tests/support/support.h"
#include "tests/ui/support/fixtures.h"
#include "tests/ui/support/reach.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/direction.h"
#include "ui/shared/widgets.h"
#include "ui/shell/pages.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QVBoxLayout>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

/// Shows every page, each of its tabs, and every dialog that a button or a menu opens from there.
class Tour {
public:
    Tour(Driver& driver, std::function<void(QWidget*)> look)
        : m_driver(driver), m_look(std::move(look))
    {
    }

    void visitAll()
    {
        for (const PageEntry& page : pageEntries()) {
            m_driver.showPage(page.id);
            visitPage();
        }
        m_driver.showPage(PageId::Essays);
        const auto actions = m_driver.window().findChildren<QAction*>();
        for (const QPointer<QAction>& action :
             QList<QPointer<QAction>>(actions.begin(), actions.end())) {
            const QStringList help{"manual", "keys", "about"};
            if (action && action->isEnabled() &&
                (action->text().endsWith(u'…') || help.contains(action->objectName()))) {
                action->trigger();
                visitDialogs();
            }
        }
    }

    void visitPage()
    {
        visitView();
        for (QTabBar* tabs : shown<QTabBar>()) {
            for (int tab = 1; tabs && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                m_driver.settle();
                visitView();
            }
        }
    }

    /// The titles of the dialogs seen.
    QSet<QString> dialogs;

private:
    template <class Widget>
    QList<QPointer<Widget>> shown()
    {
        QList<QPointer<Widget>> found;
        for (Widget* widget : m_driver.window().findChildren<Widget*>()) {
            if (widget->isVisible() && widget->isEnabled())
                found.append(widget);
        }
        return found;
    }

    void visitView()
    {
        m_look(&m_driver.window());
        for (const QPointer<QPushButton>& button : shown<QPushButton>()) {
            if (button && button->text().endsWith(u'…') && !m_pressed.contains(button)) {
                m_pressed.append(button);
                button->click();
                visitDialogs();
            }
        }
    }

    void visitDialogs()
    {
        m_driver.settle();
        for (const QPointer<QDialog>& dialog : shown<QDialog>()) {
            // File dialogs are Qt's or the desktop's.
            if (!qobject_cast<QFileDialog*>(dialog)) {
                dialogs.insert(dialog->windowTitle());
                m_look(dialog);
            }
            dialog->reject();
        }
        m_driver.settle();
    }

    Driver& m_driver;
    std::function<void(QWidget*)> m_look;
    QList<QPointer<QPushButton>> m_pressed;
};

void openMarkedSample(Driver& driver)
{
    driver.openSample();
    driver.trigger("importMarks");
    driver.chooseFile(writeFile(
        driver.path("marks.csv"),
        readFile(sourcePath("resources/sample-class/marks.csv")).split('\n').first(11).join('\n')));
}

/// Whether the end of the first paragraph lies to the left of its start.
bool readsRightToLeft(const QTextEdit* field)
{
    QTextCursor cursor(field->document());
    const int start = field->cursorRect(cursor).x();
    cursor.movePosition(QTextCursor::EndOfBlock);
    const bool startsAtRight = start > field->viewport()->width() / 2;
    return startsAtRight && field->cursorRect(cursor).x() < start &&
           field->document()->begin().textDirection() == Qt::RightToLeft;
}

} // namespace

class WholeWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyControlIsNamedAndWithinTheKeyboardsReach()
    {
        Driver driver;
        QStringList faults;
        Tour tour(driver, [&](QWidget* window) { faults += unreachable(window); });
        tour.visitPage();
        openMarkedSample(driver);
        tour.visitAll();
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        QCOMPARE_GE(tour.dialogs.size(), 15);
    }

    void aControlWithoutANameOrATabStopIsFound()
    {
        Dialog dialog(nullptr, "Test");
        dialog.body()->addWidget(new QLineEdit);
        QPushButton* button = makeButton("Mouse only", "mouse", {});
        button->setFocusPolicy(Qt::NoFocus);
        dialog.body()->addWidget(button);
        dialog.show();
        QCOMPARE(unreachable(&dialog),
                 QStringList({R"(QLineEdit "" in "Test" has no accessible name)",
                              R"(QPushButton "mouse" in "Test" is out of the keyboard's reach)"}));
    }

    void nothingOutgrowsTheScreenAtTheLargestText()
    {
        Driver driver;
        for (int step = 0; step < 10; ++step)
            driver.trigger("largerText");
        openMarkedSample(driver);
        Tour(driver, [&](QWidget* window) {
            if (window == &driver.window())
                QCOMPARE(window->size(), QSize(1366, 740));
            else
                QVERIFY2(window->size().boundedTo(window->screen()->size()) == window->size(),
                         qPrintable(window->windowTitle()));
        }).visitAll();
    }

    void enterPressesTheButtonThatHasTheFocus()
    {
        Driver driver;
        driver.openSample();
        driver.click("acceptScores");
        driver.find("reject")->setFocus();
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.top(), &driver.window());
        QVERIFY(!driver.session().undoStack().canUndo());
    }

    void aProjectOpensWhereItWasLeft()
    {
        Driver driver;
        scoreFolder(driver, copySample(driver, "first", 2));
        const qint64 first = driver.session().assignment().key;
        driver.trigger("newAssignment");
        driver.click("accept");
        driver.session().openAssignment(first);
        driver.settle();
        driver.showPage(PageId::HandBack);
        driver.trigger("closeProject");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.session().assignment().key, first);
        QVERIFY(driver.shows("handback"));
    }

    void theManualFollowsItsLinks()
    {
        Driver driver;
        driver.trigger("manual");
        auto* manual = driver.find<QTextBrowser>("manual");
        QVERIFY(manual->toPlainText().startsWith("For teachers"));
        Q_EMIT manual->anchorClicked(QUrl("handing-back.md"));
        QVERIFY(manual->toPlainText().startsWith("Handing back"));
    }

    void usersTextKeepsItsOwnDirection_data()
    {
        QTest::addColumn<QString>("language");
        QTest::newRow("in English") << "en";
        QTest::newRow("in Arabic") << "ar";
    }

    void usersTextKeepsItsOwnDirection()
    {
        QFETCH(const QString, language);
        Driver driver("lite", language);
        QCOMPARE(driver.window().isRightToLeft(), language == "ar");
        // Each begins in the other script, which alone would decide for Qt.
        const Essay essays[] = {{.id = "1", .text = "Wi-Fi في المدرسة مفيد للطلاب."},
                                {.id = "2", .text = "سلام is the word for peace."}};
        driver.openNew([&](ProjectThread& store) {
            return store.call([&](Project& project) {
                const qint64 key =
                    addAssignment(project, {.title = "T", .rubric = defaultRubric()});
                addEssays(project, key, essays);
                return key;
            });
        });
        QVERIFY(readsRightToLeft(driver.find<QTextEdit>("essayText")));
        driver.press(Qt::Key_Down);
        QVERIFY(!readsRightToLeft(driver.find<QTextEdit>("essayText")));
        driver.session().showEssay(rowOf(driver, "1").key, PageId::Mark);
        driver.settle();
        driver.fill("comment", "عمل جيد.");
        QVERIFY(readsRightToLeft(driver.find<QTextEdit>("comment")));
        driver.fill("comment", "Good work.");
        QVERIFY(!readsRightToLeft(driver.find<QTextEdit>("comment")));
        QVERIFY(!driver.find("trait overall")->isRightToLeft());

        QKeyEvent three(QEvent::KeyPress, 0x663, {}, "٣");
        driver.find("trait overall")->setFocus();
        QApplication::sendEvent(driver.find("trait overall"), &three);
        QCOMPARE(rowOf(driver, "1").marks, (Marks{{"overall", 3}}));

        QCOMPARE(embedded("طالب (2)"), "\u2067طالب (2)\u2069");
        QCOMPARE(embedded("Student 2"), language == "ar" ? "\u2066Student 2\u2069" : "Student 2");
    }
};

QTEST_MAIN(WholeWindowTest)
#include "whole_window_test.moc"
