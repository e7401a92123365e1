#include "ui/handback/reports.h"

#include "core/domain/error.h"
#include "core/domain/parallel.h"
#include "ui/handback/paper.h"
#include "ui/shared/direction.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

#include <QColor>
#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <algorithm>
#include <atomic>
#include <numeric>

namespace traitmark {
namespace {

using namespace paper;

QString masthead(const QString& title, const QString& subtitle, const QString& figure)
{
    const int figureWidth = figure.isEmpty() ? 1 : 30;
    return table({row({{100 - figureWidth, line(title, "title") + line(subtitle, "muted"),
                        "padding-bottom: 10px"},
                       {figureWidth, closing(figure, "figure")}})});
}

QString outOf(double value, double top)
{
    return Tr::tr("%1 of %2").arg(numberText(value), numberText(top));
}

/// The rubric's words, in their own direction, after a few of ours.
QString described(const QString& lead, const QString& words, const char* style = "")
{
    return passage(lead.isEmpty() ? words : lead + u' ' + words, directionOf(words), style);
}

QString traitRow(const Trait& trait, double level)
{
    QString levelCell = line(outOf(level, trait.scale.max()), "strong");
    const auto own = trait.levels.find(level);
    if (own != trait.levels.end() && !own->second.name.isEmpty())
        levelCell += line(own->second.name);

    // A level with no words of its own, such as a half point, is told by those on either side.
    const auto hasWords = [](const auto& each) { return !each.second.description.isEmpty(); };
    const auto below = std::find_if(std::make_reverse_iterator(trait.levels.upper_bound(level)),
                                    trait.levels.rend(), hasWords);
    const auto above = std::find_if(trait.levels.upper_bound(level), trait.levels.end(), hasWords);
    QString words;
    if (below != trait.levels.rend()) {
        const QString past = Tr::tr("You are past %1:").arg(numberText(below->first));
        words += described(below->first == level ? QString() : past, below->second.description);
    }
    if (above != trait.levels.end()) {
        words += described(Tr::tr("To reach %1:").arg(numberText(above->first)),
                           above->second.description, "muted");
    }
    return ruledRow({{22, line(traitTitle(trait.name), "strong")},
                     {15, levelCell},
                     {63, words.isEmpty() ? described({}, trait.description, "muted") : words}});
}

QString studentPage(const EssayRow& essay, const ClassWork& work, double total)
{
    QStringList rows;
    for (const Trait& trait : work.rubric.traits)
        if (const auto level = releasedLevel(essay, trait))
            rows += traitRow(trait, *level);
    QString html = masthead(studentName(essay), work.title, outOf(total, work.points.possible));
    if (!essay.comment.trimmed().isEmpty())
        html += line(Tr::tr("From your teacher"), "heading") + described({}, essay.comment);
    return html + line(Tr::tr("Your levels"), "heading") + table(rows);
}

/// For each essay, ready or not, so that a later run gives each the same one.
QStringList fileNames(std::span<const EssayRow> essays)
{
    QSet<QString> used;
    QStringList names;
    for (const EssayRow& essay : essays) {
        const QString stem =
            safeFileName(studentName(essay)) +
            (essay.student.id.isEmpty() ? "" : u' ' + safeFileName(essay.student.id.left(20)));
        QString name = stem;
        for (int copy = 2; used.contains(name.toCaseFolded()); ++copy)
            name = stem + QString(" (%1)").arg(copy);
        used.insert(name.toCaseFolded());
        names.append(safeFileName(Tr::tr("feedback")).prepend(name + " - ") + ".pdf");
    }
    return names;
}

QString mean(const std::vector<double>& values)
{
    return numberText(std::reduce(values.begin(), values.end()) / double(values.size()), 1);
}

/// The class's mean, and a count for each level; a long scale's levels are taken in bands.
QString distributionRow(const Trait& trait, std::span<const EssayRow> essays)
{
    const std::vector<double>& scale = trait.scale.levels();
    const std::size_t band = (scale.size() + 10) / 11;
    std::vector<int> counts((scale.size() + band - 1) / band);
    std::vector<double> levels;
    for (const EssayRow& essay : essays) {
        if (const auto level = releasedLevel(essay, trait)) {
            levels.push_back(*level);
            ++counts[*trait.scale.indexOf(trait.scale.nearest(*level)) / band];
        }
    }
    std::vector<paper::Cell> figures;
    std::vector<paper::Cell> labels;
    const int width = 100 / int(counts.size());
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const float depth = float(counts[i]) / float(std::max(std::ranges::max(counts), 1));
        const auto shade = QColor::fromHsvF(0.57F, 0.4F * depth, 1 - 0.06F * depth);
        figures.push_back({width, centred(numberText(counts[i])), "background: " + shade.name()});
        labels.push_back(
            {width, centred(numberText(scale[i * band]) + (band > 1 ? "+" : ""), "small")});
    }
    return ruledRow({{24, line(traitTitle(trait.name), "strong")},
                     {16, levels.empty() ? QString() : line(Tr::tr("Mean %1").arg(mean(levels)))},
                     {60, table({row(labels), row(figures)})}});
}

} // namespace

QString safeFileName(const QString& name)
{
    static const QRegularExpression unsafe(R"([/\\:*?"<>|\p{C}]+|^[. ]+|[. ]+$)");
    const QString safe = name.left(50).replace(unsafe, " ").simplified();
    return safe.isEmpty() || safe.startsWith(u'.') ? u'_' + safe : safe;
}

int writeStudentReports(const QString& folder, const ClassWork& work, const Progress& progress)
{
    if (!QDir().mkpath(folder))
        throw Error(Tr::tr("Could not make the folder %1.").arg(folder));
    const QStringList names = fileNames(work.essays);
    std::atomic<std::size_t> done = 0;
    std::atomic<int> written = 0;
    parallelFor(work.essays.size(), [&](std::size_t index) {
        progress.report(Stage::Writing, done++, work.essays.size());
        const EssayRow& essay = work.essays[index];
        const QString path = QDir(folder).filePath(names[qsizetype(index)]);
        const auto total = gradeOf(essay, work.rubric, work.points).outOf(work.points.possible);
        if (total) {
            writePdf(path, work.title, studentPage(essay, work, *total), Fit::OnePage);
            ++written;
        } else {
            QFile::remove(path);
        }
    });
    return written;
}

void writeClassSummary(const QString& path, const ClassWork& work)
{
    std::vector<double> totals;
    QStringList ready;
    QStringList blank;
    for (const EssayRow& essay : work.essays) {
        const Grade grade = gradeOf(essay, work.rubric, work.points);
        const QString name = line(studentName(essay));
        if (const auto total = grade.outOf(work.points.possible)) {
            totals.push_back(*total);
            ready += ruledRow(
                {{40, name}, {15, line(numberText(*total))}, {45, line(grade.whose(), "muted")}});
        } else {
            blank += ruledRow({{40, name}, {60, line(grade.status())}});
        }
    }
    std::ranges::sort(totals);
    QString html = masthead(work.title, Tr::tr("Class summary, for the teacher"), {});
    if (!totals.empty()) {
        const double median =
            std::midpoint(totals[totals.size() / 2], totals[(totals.size() - 1) / 2]);
        html += line(Tr::tr("Totals out of %1").arg(numberText(work.points.possible)), "heading") +
                line(Tr::tr("Graded: %L1 of %L2. Mean %3, median %4, lowest %5, highest %6.")
                         .arg(totals.size())
                         .arg(work.essays.size())
                         .arg(mean(totals), numberText(median), numberText(totals.front()),
                              numberText(totals.back())));
    }
    QStringList traits;
    for (const Trait& trait : work.rubric.traits)
        traits += distributionRow(trait, work.essays);
    html += line(Tr::tr("Students at each level"), "heading") + table(traits);
    if (!blank.isEmpty())
        html += line(Tr::tr("Left blank"), "heading") + table(blank);
    if (!ready.isEmpty())
        html += line(Tr::tr("Grades"), "heading") + table(ready);
    writePdf(path, work.title, html, Fit::AnyLength);
}

} // namespace traitmark
