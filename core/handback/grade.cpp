#include "core/handback/grade.h"

#include "core/domain/error.h"
#include "core/domain/in_english.h"
#include "core/formats/document.h"
#include "core/formats/numbers.h"
#include "core/scoring/class_scores.h"

#include <QFileInfo>
#include <algorithm>
#include <cmath>

namespace traitmark {

std::optional<double> Grade::outOf(double possible) const
{
    // The small addition keeps a half that binary fractions have left just short from going down.
    return ready() ? std::optional(std::round(*share * possible * 100 + 1e-7) / 100) : std::nullopt;
}

QString Grade::status() const
{
    switch (state) {
    case State::Ready:
        return Tr::tr("Ready");
    case State::PointsUnconfirmed:
        return Tr::tr("Points not confirmed");
    case State::NotAccepted:
        return Tr::tr("Not accepted yet");
    case State::Incomplete:
        return byPeople + byModel > 0
                   ? Tr::tr("No score for %1").arg(textLocale().createSeparatedList(missing))
                   : Tr::tr("Not scored yet");
    case State::Withheld:
        return Tr::tr("Could not be scored: mark it yourself");
    }
    return {};
}

QString Grade::whose() const
{
    if (byModel == 0)
        return byPeople == 0 ? QString() : Tr::tr("Marked");
    return byPeople == 0 ? Tr::tr("Traitmark’s") : Tr::tr("Part marked, part Traitmark’s");
}

Grade gradeOf(const EssayRow& essay, const Rubric& rubric, const PointsTable& table)
{
    using enum Grade::State;
    Grade grade{table.confirmed ? Ready : PointsUnconfirmed};
    double earned = 0;
    double weights = 0;
    for (std::size_t i = 0; i < rubric.traits.size(); ++i) {
        const Trait& trait = rubric.traits[i];
        const TraitPoints& worth = table.traits[i];
        const auto standing = essay.standing(trait.name);
        if (worth.weight <= 0)
            continue;
        if (!standing) {
            grade.missing.append(trait.name);
            continue;
        }
        ++(standing->source < Standing::Source::Accepted ? grade.byPeople : grade.byModel);
        grade.state = standing->mayHandBack() ? grade.state : NotAccepted;
        earned += worth.weight * worth.at(trait.scale, standing->level) / worth.points.back();
        weights += worth.weight;
    }
    const auto isFault = [](const Flag& flag) { return flag.withholds && !asksForMarks(flag); };
    if (grade.missing.isEmpty() && weights > 0)
        grade.share = earned / weights;
    else
        grade.state = std::ranges::any_of(essay.scores.flags, isFault) ? Withheld : Incomplete;
    return grade;
}

std::optional<double> releasedLevel(const EssayRow& essay, const Trait& trait)
{
    const auto standing = essay.standing(trait.name);
    return standing && standing->mayHandBack() ? std::optional(standing->level) : std::nullopt;
}

QString studentName(const EssayRow& essay)
{
    if (!essay.student.name.isEmpty())
        return essay.student.name;
    const QFileInfo file(essay.id);
    const bool isFile = documentSuffixes().contains(file.suffix(), Qt::CaseInsensitive);
    return isFile ? file.completeBaseName() : essay.id;
}

OutputTable gradesTable(std::span<const EssayRow> essays, const Rubric& rubric,
                        const PointsTable& table)
{
    const InEnglish english;
    OutputTable grades{{Tr::tr("Student"), Tr::tr("Student id"), Tr::tr("Class"),
                        Tr::tr("Total (out of %1)").arg(formatNumber(table.possible)),
                        Tr::tr("Status"), Tr::tr("Scores"), Tr::tr("Comment")},
                       {}};
    for (const EssayRow& essay : essays) {
        const Grade grade = gradeOf(essay, rubric, table);
        grades.rows.push_back({studentName(essay), essay.student.id, essay.className,
                               grade.outOf(table.possible).value_or(qQNaN()), grade.status(),
                               grade.whose(), essay.comment});
    }
    return grades;
}

} // namespace traitmark
