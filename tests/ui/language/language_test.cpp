#include "core/domain/error.h"
#include "core/domain/in_english.h"
#include "core/domain/phrase.h"
#include "core/formats/document.h"
#include "core/formats/rubric_reader.h"
#include "tests/support/support.h"
#include "tests/ui/support/fixtures.h"
#include "ui/charts/recorder.h"
#include "ui/language/language.h"
#include "ui/language/template_text.h"
#include "ui/shell/pages.h"

#include <QApplication>
#include <QDirIterator>
#include <QMenuBar>
#include <QTabWidget>
#include <QTest>
#include <QTranslator>
#include <future>
#include <mutex>

using namespace traitmark;
using namespace traitmark::testing;

namespace {

constexpr int students = 13;

/// Notes the strings of ours that no translator installed after it has answered for.
class Misses : public QTranslator {
public:
    Misses() { QCoreApplication::installTranslator(this); }

    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override
    {
        const std::scoped_lock lock(m_mutex);
        if (QByteArrayView(context).startsWith("traitmark"))
            m_missed.insert(QString("%1: %2").arg(context, source));
        return {};
    }

    QStringList missed() const { return m_missed.values(); }

private:
    mutable std::mutex m_mutex;
    mutable QSet<QString> m_missed;
};

void speak(const QString& locale)
{
    QLocale::setDefault(QLocale(locale));
    useLanguage(locale.left(2));
}

/// Twelve of the sample's essays and a short one that gets flagged, as Canvas names them.
QString writeEssays(const Driver& driver)
{
    for (int student = 1; student <= students; ++student) {
        const QString sample = QString("resources/sample/essay-%1.txt").arg(student, 2, 10, u'0');
        writeFile(driver.path(QString("Start/%1student_%1_90%1_essay.txt").arg(student)),
                  student < students ? readFile(sourcePath(sample))
                                     : "School should start later. We would all sleep more.");
    }
    return driver.path("Start");
}

QString writeGradebook(const Driver& driver)
{
    QString file = "Student,ID,SIS User ID,SIS Login ID,Section,Start (8)\n"
                   "    Points Possible,,,,,12.50\n";
    for (int student = 1; student <= students; ++student)
        file += QString("\"%1, Student\",%1,,,9B,\n").arg(student);
    return writeFile(driver.path("gradebook.csv"), file.toUtf8());
}

void markTen(Driver& driver)
{
    const auto traits = std::ssize(driver.session().assignment().rubric.traits);
    driver.showPage(PageId::Mark);
    for (int count = 0; count < 10; ++count)
        driver.type(QString::number(2 + count % 4).repeated(traits));
}

void saveEverything(Driver& driver)
{
    QDir().mkpath(driver.path("out"));
    const auto saveAs = [&](const QString& name) { driver.chooseFile(driver.path("out/" + name)); };
    for (const char* name : {"scores.csv", "scores.json", "scores.xlsx"}) {
        driver.trigger("exportScores");
        saveAs(name);
    }
    driver.showPage(PageId::HandBack);
    driver.click("editPoints");
    driver.click("fromHalf");
    driver.click("accept");
    driver.click("acceptAll");
    driver.click("accept");
    driver.click("fillGradebook");
    driver.chooseFile(writeGradebook(driver));
    driver.click("accept");
    saveAs("gradebook.csv");
    driver.click("saveGrades");
    saveAs("grades.xlsx");
    driver.click("saveSummary");
    saveAs("summary.pdf");
    driver.find<QTabWidget>("views")->setCurrentIndex(1);
    driver.settle();
    driver.click("saveTerm");
    saveAs("term.xlsx");
    driver.showPage(PageId::Agreement);
    driver.click("saveReport");
    saveAs("agreement.pdf");
}

struct Outputs {
    /// What programs read, by name: the tables, and the flags that the project holds.
    QMap<QString, QByteArray> files;
    QString summary;
};

/// From a folder of essays, through ten marks, to every export; and then a look at each page.
Outputs mainJob(const QString& locale)
{
    QLocale::setDefault(QLocale(locale));
    Driver driver("lite", locale.left(2));
    scoreFolder(driver, writeEssays(driver));
    markTen(driver);
    saveEverything(driver);
    for (const PageEntry& page : pageEntries()) {
        driver.showPage(page.id);
        driver.screenshot(locale + '-' + page.name);
    }

    Outputs outputs{.summary = readDocument(driver.path("out/summary.pdf"))};
    QDirIterator file(driver.path("out"), {"*.csv", "*.json", "*.xlsx"}, QDir::Files,
                      QDirIterator::Subdirectories);
    while (file.hasNext()) {
        const QFileInfo info = file.nextFileInfo();
        const bool ofReport = info.dir().dirName() != "out";
        outputs.files[(ofReport ? "report " : "") + info.fileName()] = readFile(info.filePath());
    }
    for (const EssayRow& essay : driver.session().essays()) {
        for (const Flag& flag : essay.scores.flags) {
            outputs.files["flags"] += flag.reason.toUtf8();
            if ((translated(flag.reason) == flag.reason) != locale.startsWith("en"))
                throw Error("This flag is shown in the wrong language: " + flag.reason);
        }
    }
    return outputs;
}

/// The entries of a menu, and of those within it, that take an earlier one's key.
QStringList clashesIn(const QList<QAction*>& actions)
{
    QStringList clashes;
    QSet<QKeySequence> taken;
    for (const QAction* action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            clashes.append(action->text());
        taken.insert(key);
        if (const QMenu* menu = action->menu())
            clashes += clashesIn(menu->actions());
    }
    return clashes;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { speak("en_US"); }

    void theMainJobGivesTheSameFilesInEveryLanguage()
    {
        const Outputs english = mainJob("en_US");
        QVERIFY(english.files["gradebook.csv"].contains(",9B,8.75"));
        QVERIFY(english.files.contains("flags") && english.files.contains("report essays.csv"));
        for (const auto& [locale, direction, words] :
             {std::tuple("ar_EG", Qt::RightToLeft, "٤٢"), {"es_ES", Qt::LeftToRight, "Resumen"}}) {
            const Misses misses;
            const Outputs other = mainJob(locale);
            QCOMPARE(QApplication::layoutDirection(), direction);
            QVERIFY2(other.summary.contains(words), qUtf8Printable(other.summary));
            QCOMPARE(other.files.keys(), english.files.keys());
            for (const auto& [name, bytes] : english.files.asKeyValueRange())
                QVERIFY2(other.files[name] == bytes, qUtf8Printable(locale + (' ' + name)));
            QCOMPARE(misses.missed().join('\n'), "");
        }
    }

    void theLanguageIsTheSystemsUnlessChosen_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("essays");
        QTest::addColumn<QString>("number");
        QTest::newRow("Spain") << "es_ES" << "" << "Redacciones" << "3,5";
        QTest::newRow("Mexico") << "es_MX" << "" << "Redacciones" << "3.5";
        QTest::newRow("Egypt") << "ar_EG" << "" << "المقالات" << "٣٫٥";
        QTest::newRow("Brazil") << "pt_BR" << "" << "Essays" << "3,5";
        QTest::newRow("Arabic in Morocco") << "fr_MA" << "ar" << "المقالات" << "3,5";
        QTest::newRow("Spanish in the US") << "en_US" << "es" << "Redacciones" << "3.5";
        QTest::newRow("English in Egypt") << "ar_EG" << "en" << "Essays" << "3.5";
        QTest::newRow("unknown choice") << "es_ES" << "xx" << "Redacciones" << "3,5";
    }

    void theLanguageIsTheSystemsUnlessChosen()
    {
        QFETCH(const QString, system);
        QFETCH(const QString, chosen);
        const Driver settings;
        chooseLanguage(chosen);
        applyChosenLanguage(QLocale(system));
        QTEST(Tr::tr("Essays"), "essays");
        QTEST(QLocale().toString(3.5), "number");
    }

    void englishPluralsComeFromTheSource()
    {
        speak("en_US");
        const char* source = "%Ln essay(s) in %n class(es) (is|are) here (for now)";
        QCOMPARE(Tr::tr(source, nullptr, 1), "1 essay in 1 class is here (for now)");
        QCOMPARE(Tr::tr(source, nullptr, 1200), "1,200 essays in 1200 classes are here (for now)");
        const InEnglish english;
        QVERIFY(Tr::tr(source, nullptr, 1200).startsWith("1200 essays"));
    }

    void numbersInATranslationFollowTheLocale()
    {
        const char* rule = "QWK and its 95% interval; the rule asks for 0.70";
        speak("es_ES");
        QCOMPARE(Tr::tr(rule), "QWK y su intervalo del 95%; la regla pide 0,70");
        speak("ar_EG");
        QVERIFY(Tr::tr(rule).endsWith("٠٫٧٠"));
        QCOMPARE(Tr::tr("Its page %1 is damaged.").arg(12), "صفحته ١٢ تالفة.");
        QVERIFY(Tr::tr("It is not text, or it mixes encodings. Save it as UTF-8.").contains("F-8"));
        QVERIFY(Tr::tr("%1: your mark.").arg("Good").isRightToLeft());
    }

    void aStoredSentenceIsShownInTheWindowsLanguage()
    {
        speak("ar_EG");
        QCOMPARE(translated("It has 40 words, where the class typically has 312."),
                 "عدد كلماته ٤٠، والمعتاد في الصف ٣١٢.");
        speak("es_ES");
        QCOMPARE(translated("It is nearly the same as “%2 “1”.txt”: they share 93% of their "
                            "phrases."),
                 "Es casi igual que «%2 “1”.txt»: comparten el 93% de sus frases.");
        QCOMPARE(translated("A sentence of 1 other version."), "A sentence of 1 other version.");
    }

    void aJobAndTheWindowCanAskAtOnce()
    {
        speak("es_ES");
        const auto untranslated = [] {
            int count = 0;
            for (int ask = 0; ask < 20'000; ++ask)
                count += Tr::tr("Essays") != "Redacciones";
            return count;
        };
        auto job = std::async(std::launch::async, untranslated);
        QCOMPARE(untranslated(), 0);
        QCOMPARE(job.get(), 0);
    }

    void whatHasNoTrOfOursIsTranslatedToo()
    {
        speak("es_ES");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Cancelar");
        QCOMPARE(QCoreApplication::translate("QFileDialog", "&Look in:"), "&Buscar en:");
        QCOMPARE(Phrase::tr("This processor cannot compute in %1.").arg("bf16"),
                 "Este procesador no puede calcular en bf16.");
        for (const RubricTemplate& each : rubricTemplates()) {
            QCOMPARE_NE(templateText(each.rubric.name), each.rubric.name);
            QCOMPARE_NE(templateText(each.summary), each.summary);
        }
    }

    void aSavedChartKeepsTheOrderOfAnArabicLabel()
    {
        const auto write = [](QPaintDevice& device) {
            QPainter painter(&device);
            painter.setLayoutDirection(Qt::LayoutDirectionAuto);
            QFont font;
            font.setPixelSize(60);
            painter.setFont(font);
            painter.drawText(10, 70, "بين ٩٥% (من الصف) و٧٠");
        };
        QImage direct(900, 100, QImage::Format_Grayscale8);
        direct.fill(Qt::white);
        QImage played = direct.copy();
        write(direct);
        QPicture picture;
        {
            Recorder recorder(picture);
            write(recorder);
        }
        QPainter(&played).drawPicture(0, 0, picture);

        int ink = 0;
        int misplaced = 0;
        for (qsizetype at = 0; at < direct.sizeInBytes(); ++at) {
            ink += direct.constBits()[at] < 128;
            misplaced += std::abs(direct.constBits()[at] - played.constBits()[at]) > 200;
        }
        QCOMPARE_LT(misplaced, ink / 10);
    }

    void noTwoEntriesOfAMenuShareAKey()
    {
        for (const auto& [code, name] : languages()) {
            Driver driver("lite", code);
            QCOMPARE(clashesIn(driver.window().menuBar()->actions()).join(", "), "");
        }
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
