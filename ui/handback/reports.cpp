#include "ui/handback/reports.h"

#include "core/domain/error.h"
#include "ui/handback/paper.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

#include <QColor>
#include <QDir>
#include <QSet>
#include <algorithm>
#include <numeric>

namespace traitmark {
namespace {

QString muted(const QString& text)
{
    return "<span class='muted'>" + asHtml(text) + "</span>";
}

QString heading(const QString& text)
{
    return "<h2>" + asHtml(text) + "</h2>";
}

/// A table's row, from cells in HTML with their widths in percent.
QString row(std::initializer_list<std::pair<int, QString>> cells)
{
    QString html = "<tr>";
    for (const auto& [width, cell] : cells)
        html += QString("<td class='row' width='%1%'>").arg(width) + cell + "</td>";
    return html + "</tr>";
}

QString table(const QString& rows)
{
    return "<table width='100%'>" + rows + "</table>";
}

QString masthead(const QString& title, const QString& subtitle, const QString& figure)
{
    return table(QString("<tr><td style='padding-bottom: 10px'><h1>%1</h1><p>%2</p></td>"
                         "<td align='right'>"
                         "<h1 class='accent'>%3</h1></td></tr>")
                     .arg(asHtml(title), muted(subtitle), asHtml(figure).replace(u' ', "&nbsp;")));
}

QString traitRow(const Trait& trait, double level)
{
    QString levelCell =
        "<b>" + asHtml(Tr::tr("%1 of %2").arg(numberText(level), numberText(trait.scale.max()))) +
        "</b>";
    const auto own = trait.levels.find(level);
    if (own != trait.levels.end() && !own->second.name.isEmpty())
        levelCell += "<br>" + asHtml(own->second.name);

    // A level with no words of its own, such as a half point, is told by those on either side.
    const auto described = [](const auto& each) { return !each.second.description.isEmpty(); };
    const auto below = std::find_if(std::make_reverse_iterator(trait.levels.upper_bound(level)),
                                    trait.levels.rend(), described);
    const auto above = std::find_if(trait.levels.upper_bound(level), trait.levels.end(), described);
    QStringList words;
    if (below != trait.levels.rend())
        words += asHtml(below->first == level
                            ? below->second.description
                            : Tr::tr("You are past %1: %2")
                                  .arg(numberText(below->first), below->second.description));
    if (above != trait.levels.end())
        words += muted(
            Tr::tr("To reach %1: %2").arg(numberText(above->first), above->second.description));
    return row({{22, "<b>" + asHtml(traitTitle(trait.name)) + "</b>"},
                {15, levelCell},
                {63, words.isEmpty() ? muted(trait.description) : words.join("<br>")}});
}

QString studentPage(const EssayRow& essay, const ClassWork& work, double total)
{
    QString rows;
    for (const Trait& trait : work.rubric.traits)
        if (const auto level = releasedLevel(essay, trait))
            rows += traitRow(trait, *level);
    QString html = masthead(studentName(essay), work.title,
                            numberText(total) + " / " + numberText(work.points.possible));
    if (!essay.comment.trimmed().isEmpty())
        html += heading(Tr::tr("From your teacher")) + "<p>" + asHtml(essay.comment) + "</p>";
    return html + heading(Tr::tr("Your levels")) + table(rows);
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
    QString figures;
    QString labels;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const float depth = float(counts[i]) / float(std::max(std::ranges::max(counts), 1));
        const auto shade = QColor::fromHsvF(0.57F, 0.4F * depth, 1 - 0.06F * depth);
        figures += QString("<td align='center' width='%1%' bgcolor='%2'>%3</td>")
                       .arg(100 / counts.size())
                       .arg(shade.name(), QString::number(counts[i]));
        labels += "<td align='center'><small>" +
                  muted(numberText(scale[i * band]) + (band > 1 ? "+" : "")) + "</small></td>";
    }
    return row({{24, "<b>" + asHtml(traitTitle(trait.name)) + "</b>"},
                {16, levels.empty() ? QString() : asHtml(Tr::tr("Mean %1").arg(mean(levels)))},
                {60, table("<tr>" + labels + "</tr><tr>" + figures + "</tr>")}});
}

} // namespace

int writeStudentReports(const QString& folder, const ClassWork& work, const Progress& progress)
{
    if (!QDir().mkpath(folder))
        throw Error(Tr::tr("Could not make the folder %1.").arg(folder));
    QSet<QString> used;
    int written = 0;
    for (const EssayRow& essay : work.essays) {
        progress.report(Stage::Writing, used.size(), work.essays.size());
        // Every essay takes its name, ready or not, so that a later run gives each the same one.
        const QString stem =
            safeFileName(studentName(essay)) +
            (essay.student.id.isEmpty() ? "" : u' ' + safeFileName(essay.student.id.left(20)));
        QString name = stem;
        for (int copy = 2; used.contains(name.toCaseFolded()); ++copy)
            name = stem + QString(" (%1)").arg(copy);
        used.insert(name.toCaseFolded());
        const auto total = gradeOf(essay, work.rubric, work.points).outOf(work.points.possible);
        if (!total)
            continue;
        writePdf(QDir(folder).filePath(Tr::tr("%1 - feedback").arg(name) + ".pdf"), work.title,
                 studentPage(essay, work, *total), Fit::OnePage);
        ++written;
    }
    return written;
}

void writeClassSummary(const QString& path, const ClassWork& work)
{
    std::vector<double> totals;
    QString ready;
    QString blank;
    for (const EssayRow& essay : work.essays) {
        const Grade grade = gradeOf(essay, work.rubric, work.points);
        const QString name = asHtml(studentName(essay));
        if (const auto total = grade.outOf(work.points.possible)) {
            totals.push_back(*total);
            ready += row({{40, name}, {15, numberText(*total)}, {45, muted(grade.whose())}});
        } else {
            blank += row({{40, name}, {60, asHtml(grade.status())}});
        }
    }
    std::ranges::sort(totals);
    QString html = masthead(work.title, Tr::tr("Class summary, for the teacher"), {});
    if (!totals.empty()) {
        const double median =
            std::midpoint(totals[totals.size() / 2], totals[(totals.size() - 1) / 2]);
        html += heading(Tr::tr("Totals out of %1").arg(numberText(work.points.possible))) + "<p>" +
                asHtml(Tr::tr("Graded: %1 of %2. Mean %3, median %4, lowest %5, highest %6.")
                           .arg(QString::number(totals.size()), QString::number(work.essays.size()),
                                mean(totals), numberText(median), numberText(totals.front()),
                                numberText(totals.back()))) +
                "</p>";
    }
    QString traits;
    for (const Trait& trait : work.rubric.traits)
        traits += distributionRow(trait, work.essays);
    html += heading(Tr::tr("Students at each level")) + table(traits);
    if (!blank.isEmpty())
        html += heading(Tr::tr("Left blank")) + table(blank);
    if (!ready.isEmpty())
        html += heading(Tr::tr("Grades")) + table(ready);
    writePdf(path, work.title, html, Fit::AnyLength);
}

} // namespace traitmark
