#include "core/handback/filling.h"

#include "core/domain/error.h"
#include "core/formats/numbers.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"

#include <QLocale>
#include <algorithm>
#include <cmath>
#include <set>

namespace traitmark {
namespace {

using Outcome = FillLine::Outcome;

/// A column that is being filled: with the total, or with one trait's points.
struct Target {
    Gradebook::Column column;
    std::optional<std::size_t> trait;
};

class Planner {
public:
    Planner(const Gradebook& gradebook, const ClassWork& work, const FillChoices& choices)
        : m_work(work), m_replaceAll(choices.replaceAll)
    {
        if (gradebook.kind() != Gradebook::Kind::CanvasCriteria) {
            if (choices.column)
                m_targets.push_back({gradebook.columns().at(*choices.column), {}});
            return;
        }
        const auto& traits = work.rubric.traits;
        for (const Gradebook::Column& column : gradebook.columns()) {
            const auto trait = std::ranges::find(traits, headerKey(column.title),
                                                 [](const Trait& t) { return headerKey(t.name); });
            if (trait == traits.end())
                plan.unknownCriteria.append(column.title);
            else
                m_targets.push_back({column, trait - traits.begin()});
        }
    }

    void add(const Gradebook::Entry& entry, const Match& match, std::optional<bool> replace)
    {
        FillLine line{.match = match};
        QStringList existing;
        for (const Target& target : m_targets) {
            const QString& points = entry.row.cells[target.column.index];
            existing.append(points.isEmpty()
                                ? entry.row.cells.value(target.column.rating.value_or(-1))
                                : points);
        }
        line.existing = existing.join(QString()).isEmpty() ? QString() : existing.join(" · ");
        if (match.essay)
            grade(line, entry, m_work.essays[*match.essay],
                  replace.value_or(m_replaceAll && !line.excused()));
        else if (match.basis == Match::Basis::Doubtful)
            conclude(line, Outcome::Doubtful, Tr::tr("More than one match: choose the essay"));
        else
            conclude(line, Outcome::NoEssay, Tr::tr("No essay: left as it is"));
        plan.lines.push_back(line);
    }

    FillPlan plan;

private:
    static void conclude(FillLine& line, Outcome outcome, const QString& note)
    {
        line.outcome = outcome;
        line.note = note;
    }

    /// The number for a column, if there is one to give. Adds the cells that it would change.
    std::optional<double> earn(const Target& target, const EssayRow& essay, const Grade& total,
                               int row, CellEdits& edits) const
    {
        std::optional<double> value;
        if (!target.trait) {
            const double possible = target.column.possible.value_or(0);
            value = total.outOf(possible > 0 ? possible : m_work.points.possible);
        } else if (const Trait& trait = m_work.rubric.traits[*target.trait];
                   const auto level = releasedLevel(essay, trait)) {
            value =
                std::round(m_work.points.traits[*target.trait].at(trait.scale, *level) * 100) / 100;
            const auto text = trait.levels.find(*level);
            if (target.column.rating)
                edits[{row, *target.column.rating}] =
                    text == trait.levels.end() ? QString() : text->second.name;
        }
        if (value)
            edits[{row, target.column.index}] = *value;
        return value;
    }

    void grade(FillLine& line, const Gradebook::Entry& entry, const EssayRow& essay, bool replace)
    {
        const Grade total = gradeOf(essay, m_work.rubric, m_work.points);
        if (!total.ready() || m_targets.empty()) {
            conclude(line, Outcome::NotReady, total.ready() ? QString() : total.status());
            return;
        }
        CellEdits edits;
        QStringList earned;
        bool same = true;
        for (const Target& target : m_targets) {
            const auto value = earn(target, essay, total, entry.row.number, edits);
            earned.append(value ? QLocale().toString(*value, 'f', QLocale::FloatingPointShortest)
                                : "–");
            same = same && (!value || parseNumber(entry.row.cells[target.column.index]) == value);
        }
        line.earned = earned.join(" · ");
        if (same)
            conclude(line, Outcome::Same, Tr::tr("Already there"));
        else if (entry.locked)
            conclude(line, Outcome::Locked, Tr::tr("Locked in Moodle: left as it is"));
        else if (line.existing.isEmpty())
            conclude(line, Outcome::Filled, Tr::tr("Will be filled in"));
        else if (replace)
            conclude(line, Outcome::Replaced, Tr::tr("Will be replaced"));
        else
            conclude(line, Outcome::Kept,
                     line.excused() ? Tr::tr("Stays excused; tick to replace")
                                    : Tr::tr("Keeps its grade; tick to replace"));
        if (line.outcome == Outcome::Filled || line.outcome == Outcome::Replaced)
            plan.edits.merge(edits);
    }

    const ClassWork& m_work;
    bool m_replaceAll;
    std::vector<Target> m_targets;
};

} // namespace

ClassWork loadClassWork(Project& project, qint64 assignment)
{
    const Assignment loaded = loadAssignment(project, assignment);
    return {loaded.title, loaded.rubric, loadPoints(project, assignment, loaded.rubric),
            listEssays(project, assignment)};
}

int FillPlan::count(FillLine::Outcome outcome) const
{
    return int(std::ranges::count(lines, outcome, &FillLine::outcome));
}

int FillPlan::changes() const
{
    return count(Outcome::Filled) + count(Outcome::Replaced);
}

std::optional<std::size_t> columnTitled(const Gradebook& gradebook, const QString& title)
{
    const auto& columns = gradebook.columns();
    const auto fits = [&](const Gradebook::Column& column) {
        return headerKey(column.title) == headerKey(title);
    };
    if (std::ranges::count_if(columns, fits) != 1)
        return std::nullopt;
    return std::ranges::find_if(columns, fits) - columns.begin();
}

std::optional<std::size_t> evidentColumn(const Gradebook& gradebook, const QString& title)
{
    return gradebook.columns().size() == 1 ? 0 : columnTitled(gradebook, title);
}

FillPlan planFill(const Gradebook& gradebook, const ClassWork& work, const FillChoices& choices)
{
    const std::vector<Match> matches =
        matchEssays(gradebook.entries(), work.essays, choices.matches);
    Planner planner(gradebook, work, choices);
    std::set<std::optional<std::size_t>> matched;
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const auto answer = choices.replace.find(i);
        planner.add(gradebook.entries()[i], matches[i],
                    answer == choices.replace.end() ? std::nullopt : std::optional(answer->second));
        matched.insert(matches[i].essay);
    }
    for (std::size_t essay = 0; essay < work.essays.size(); ++essay)
        if (!matched.contains(essay))
            planner.plan.unmatched.push_back(essay);
    return std::move(planner.plan);
}

std::map<qint64, QString> wholeNames(const Gradebook& gradebook, const ClassWork& work,
                                     const FillPlan& plan)
{
    std::map<qint64, QString> found;
    for (std::size_t i = 0; i < plan.lines.size(); ++i) {
        const Match& match = plan.lines[i].match;
        const QString& name = gradebook.entries()[i].student.name;
        const QString spoken = (name.section(", ", 1) + u' ' + name.section(", ", 0, 0)).trimmed();
        if (match.basis == Match::Basis::Id && !spoken.isEmpty() &&
            !work.essays[*match.essay].student.name.contains(u' '))
            found[work.essays[*match.essay].key] = spoken;
    }
    return found;
}

} // namespace traitmark
