#include "app/commands.h"
#include "app/points_options.h"
#include "app/project_options.h"
#include "app/scores_output.h"
#include "core/domain/in_english.h"
#include "core/handback/term.h"
#include "core/store/essays.h"
#include "core/store/scores.h"
#include "core/workflow/review_queue.h"
#include "ui/handback/reports.h"
#include "ui/language/language.h"

#include <QDir>
#include <algorithm>
#include <ranges>
#include <set>

namespace traitmark {
namespace {

using Outcome = FillLine::Outcome;

void declare(QCommandLineParser& parser)
{
    parser.addPositionalArgument("PROJECT", Tr::tr("A .traitmark file."));
    declareAssignment(parser);
    declarePoints(parser);
    parser.addOptions(
        {{"accept", Tr::tr("Accept the model's scores, except of essays waiting in Review.")},
         {"accept-all", Tr::tr("Accept those too.")},
         {"gradebook", Tr::tr("Give this Canvas or Moodle export, filled in."), "FILE"},
         {"column", Tr::tr("The gradebook's column to fill in."), "TITLE"},
         {"replace", Tr::tr("Replace the grades that the gradebook has, except EX.")},
         {"term", Tr::tr("Give each student's totals in every assignment.")},
         {{"o", "output"}, Tr::tr("Write the table to a file instead of printing it."), "FILE"},
         {"reports", Tr::tr("Write a PDF for each student into this folder."), "FOLDER"},
         {"summary", Tr::tr("Write the class summary, a PDF."), "FILE"},
         {"language", Tr::tr("The language of the PDFs: en, ar or es."), "CODE", "en"}});
}

void checkOptions(const QCommandLineParser& parser)
{
    if (parser.positionalArguments().size() != 1)
        throw Error(Tr::tr("Name one project; -o names the file to write."));
    if (!parser.isSet("gradebook") && (parser.isSet("column") || parser.isSet("replace")))
        throw Error(Tr::tr("--column and --replace need --gradebook."));
    if (parser.isSet("gradebook") && parser.isSet("term"))
        throw Error(Tr::tr("--gradebook and --term each give a table. Choose one."));
    const QString ending = QFileInfo(parser.value("output")).suffix().toLower();
    if (ending == "json" || (parser.isSet("gradebook") && ending == "xlsx"))
        throw Error(Tr::tr("This table cannot be written as .%1. Use .csv.").arg(ending));
    if (parser.isSet("summary") && !parser.value("summary").endsWith(".pdf", Qt::CaseInsensitive))
        throw Error(Tr::tr("--summary writes a PDF, so its name must end in .pdf."));
    if (const QFileInfo summary(parser.value("summary"));
        parser.isSet("summary") && !summary.dir().exists())
        throw Error(Tr::tr("%1: There is no such folder.").arg(summary.path()));
    const QString language = parser.value("language");
    if (std::ranges::none_of(languages(), [&](const auto& each) { return each.first == language; }))
        throw Error(Tr::tr("--language takes en, ar or es, and not \"%1\".").arg(language));
}

FillChoices choicesFor(const Gradebook& gradebook, const QCommandLineParser& parser,
                       const QString& assignmentTitle)
{
    FillChoices choices{.replaceAll = parser.isSet("replace")};
    if (gradebook.kind() == Gradebook::Kind::CanvasCriteria)
        return choices;
    choices.column = parser.isSet("column") ? columnTitled(gradebook, parser.value("column"))
                                            : evidentColumn(gradebook, assignmentTitle);
    if (choices.column)
        return choices;
    QString titles;
    for (const Gradebook::Column& column : gradebook.columns())
        titles += "\n  " + column.title;
    throw Error(Tr::tr("Choose one of these with --column:") + titles);
}

void accept(Project& project, const Assignment& assignment, bool evenInReview)
{
    const std::vector<EssayRow> rows = listEssays(project, assignment.key);
    std::set<qint64> leftOut;
    if (!evenInReview) {
        for (const ReviewItem& item : reviewQueue(assignment.rubric, rows))
            leftOut.insert(item.essay);
    }
    std::vector<qint64> keys;
    int provisional = 0;
    for (const EssayRow& row : rows) {
        if (awaitsAcceptance(assignment.rubric, row) && !leftOut.contains(row.key)) {
            keys.push_back(row.key);
            provisional +=
                std::ranges::any_of(row.scores.traits | std::views::values, &Score::provisional);
        }
    }
    acceptScores(project, keys);
    tell(Tr::tr("Essays accepted: %1.").arg(keys.size()));
    if (provisional > 0)
        tell(
            Tr::tr("Of those, with scores not yet fitted to your own marks: %1.").arg(provisional));
}

std::vector<Problem> essaysLeftBlank(const ClassWork& work)
{
    std::vector<Problem> problems;
    for (const EssayRow& essay : work.essays) {
        if (const Grade grade = gradeOf(essay, work.rubric, work.points); !grade.ready())
            problems.push_back({essay.id, grade.status()});
    }
    return problems;
}

/// The grades that are ready and yet are not in the filled copy.
std::vector<Problem> gradesLeftOut(const Gradebook& gradebook, const ClassWork& work,
                                   const FillPlan& plan)
{
    std::vector<Problem> problems;
    for (std::size_t i = 0; i < plan.lines.size(); ++i) {
        const FillLine& line = plan.lines[i];
        const QString& name = gradebook.entries()[i].student.name;
        if (line.outcome == Outcome::Kept && !line.excused())
            problems.push_back({name, Tr::tr("Keeps the grade %1. --replace would make it %2.")
                                          .arg(line.existing, line.earned)});
        else if (line.outcome == Outcome::Doubtful)
            problems.push_back({name, Tr::tr("More than one match. Choose in the window.")});
        else if (line.outcome == Outcome::Locked)
            problems.push_back({name, line.note});
    }
    for (const std::size_t essay : plan.unmatched)
        problems.push_back({work.essays[essay].id, Tr::tr("Matched to nobody in the gradebook.")});
    for (const QString& criterion : plan.unknownCriteria)
        problems.push_back({criterion, Tr::tr("The rubric has no trait of this name.")});
    return problems;
}

void writePdfs(const QCommandLineParser& parser, const ClassWork& work)
{
    if (parser.isSet("language")) {
        QLocale::setDefault(QLocale(parser.value("language")));
        useLanguage(parser.value("language"));
    }
    if (parser.isSet("summary"))
        writeClassSummary(parser.value("summary"), work);
    if (!parser.isSet("reports"))
        return;
    const int written = writeStudentReports(parser.value("reports"), work, consoleProgress());
    const InEnglish english;
    tell(Tr::tr("PDFs written: %1.").arg(written));
}

ExitCode run(const QCommandLineParser& parser)
{
    checkOptions(parser);
    const QString path = parser.positionalArguments().front();
    const ScoresOutput output(parser.value("output"), {path, parser.value("gradebook")});
    ProjectThread store(path);
    const bool onlyTerm = std::ranges::all_of(parser.optionNames(), [](const QString& option) {
        return option == "term" || option == "o" || option == "output";
    });
    if (parser.isSet("term") && onlyTerm) {
        output.write(termTable(store.call(loadTerm)));
        return ExitCode::AllDone;
    }

    // Whatever could be refused comes before the project is changed.
    const Assignment assignment = requireAssignment(store, parser.value("assignment"));
    const auto gradebook = parser.isSet("gradebook")
                               ? std::optional<Gradebook>(parser.value("gradebook"))
                               : std::nullopt;
    const auto choices =
        gradebook ? choicesFor(*gradebook, parser, assignment.title) : FillChoices();
    const auto load = [&](Project& project) { return loadClassWork(project, assignment.key); };
    store.call([&](Project& project) {
        settlePoints(parser, project, assignment);
        if (parser.isSet("accept") || parser.isSet("accept-all"))
            accept(project, assignment, parser.isSet("accept-all"));
    });
    ClassWork work = store.call(load);
    std::vector<Problem> problems = essaysLeftBlank(work);
    if (gradebook) {
        const FillPlan plan = planFill(*gradebook, work, choices);
        output.write(gradebook->filled(plan.edits));
        tell(Tr::tr("Grades written: %1.").arg(plan.changes()));
        std::ranges::move(gradesLeftOut(*gradebook, work, plan), std::back_inserter(problems));
        store.call([&](Project& p) { renameStudents(p, wholeNames(*gradebook, work, plan)); });
        work = store.call(load);
    } else if (parser.isSet("term")) {
        output.write(termTable(store.call(loadTerm)));
    } else if (parser.isSet("output") || !(parser.isSet("reports") || parser.isSet("summary"))) {
        output.write(gradesTable(work.essays, work.rubric, work.points));
    }
    const ExitCode code = tellProblems(problems);
    writePdfs(parser, work);
    return code;
}

} // namespace

Command handbackCommand()
{
    return {"handback", Tr::tr("Give grades, fill in a gradebook, and make students' PDFs."),
            declare, run, true};
}

} // namespace traitmark
