#include "core/analysis/report_json.h"

#include "core/analysis/report_table.h"
#include "core/analysis/verdict.h"

#include <QJsonArray>

namespace traitmark {
namespace {

qint64 countOf(std::size_t count)
{
    return static_cast<qint64>(count);
}

/// The value goes under `key`, and the rest under that key in "intervals", "counts" (where it is
/// not the object's "n") and "undefined".
void put(QJsonObject& object, const QString& key, const Figure& figure)
{
    const auto putIn = [&](const QString& section, const QJsonValue& value) {
        QJsonObject entries = object.value(section).toObject();
        entries[key] = value;
        object[section] = entries;
    };
    object[key] = figure.value ? QJsonValue(*figure.value) : QJsonValue();
    if (!figure.value)
        putIn("undefined", reasonFor(figure.why));
    if (figure.interval)
        putIn("intervals", QJsonArray{figure.interval->low, figure.interval->high});
    if (figure.value && object.value("n").toInteger() != countOf(figure.n))
        putIn("counts", countOf(figure.n));
}

QJsonObject objectOf(const Agreement& agreement)
{
    constexpr std::array keys{"qwk", "pearson", "kappa", "exact", "adjacent", "smd", "rmse", "r2"};
    QJsonObject object{{"n", countOf(agreement.n())}};
    for (std::size_t k = 0; k < keys.size(); ++k)
        put(object, keys[k], agreement.figures[k]);
    return object;
}

QString nameOf(TraitVerdict::Outcome outcome)
{
    return std::array{"meets", "fails", "waits"}[static_cast<std::size_t>(outcome)];
}

void putSides(QJsonObject& object, const Study& study, const std::array<Summary, 2>& summaries)
{
    const auto side = [](const ScoreSource& source, const Summary& summary) {
        return QJsonObject{{"name", source.name.isEmpty() ? source.label() : source.name},
                           {"mean", summary.mean},
                           {"sd", summary.sd},
                           {"min", summary.min},
                           {"max", summary.max}};
    };
    object["reference"] = side(study.reference(), summaries[0]);
    object["other"] = side(study.other(), summaries[1]);
}

QJsonArray groupsOf(const Study& study, const TraitStudy& trait)
{
    QJsonArray groups;
    for (const GroupStudy& group : trait.groups) {
        QJsonObject object = objectOf(group.agreement);
        object["group"] = group.label();
        object["verdict"] = nameOf(outcomeOf(group));
        put(object, "dsm", group.dsm);
        if (group.agreement.n() >= GroupStudy::fewestShown)
            putSides(object, study, group.summaries);
        groups << object;
    }
    return groups;
}

void putRaters(QJsonObject& report, const Study& study, const RaterStudy& raters)
{
    const auto& sources = study.evidence->sources;
    QJsonArray list;
    for (const RaterFigures& rater : raters.raters) {
        QJsonObject object{
            {"name", sources[rater.rater].name},
            {"n", countOf(rater.ratings)},
            {"mean", rater.mean},
            {"panel", rater.severity.value ? QJsonValue(countOf(rater.panel + 1)) : QJsonValue()}};
        put(object, "severity", rater.severity);
        list << object;
    }
    report["raters"] = list;
    QJsonArray pairs;
    for (const RaterPair& pair : raters.pairs) {
        QJsonObject object{
            {"raters", QJsonArray{sources[pair.first].name, sources[pair.second].name}},
            {"n", countOf(pair.qwk.n)}};
        put(object, "qwk", pair.qwk);
        pairs << object;
    }
    report["rater_pairs"] = pairs;
}

} // namespace

QJsonObject reportAsJson(const Study& study, const TraitStudy& trait)
{
    QJsonObject report = objectOf(trait.agreement);
    put(report, "prmse", trait.trueScores.prmse);
    put(report, "alpha", trait.alpha);
    put(report, "word_count_qwk", trait.qwk.wordCount);
    putSides(report, study, trait.summaries);
    report["human_human"] = objectOf(trait.people);
    report["degradation"] = objectOf(trait.degradation);
    report["groups"] = groupsOf(study, trait);
    putRaters(report, study, trait.raters);

    QJsonArray levels;
    for (const double level : trait.scale.levels())
        levels << level;
    report["levels"] = levels;
    QJsonArray confusion;
    for (const std::vector<int>& counts : trait.confusion()) {
        QJsonArray row;
        for (const int count : counts)
            row << count;
        confusion << row;
    }
    report["confusion"] = confusion;

    const TraitVerdict verdict = verdictOn(study, trait);
    report["verdict"] = nameOf(verdict.outcome);
    report["reasons"] = verdict.reasons;
    report["notes"] = QJsonArray::fromStringList(study.notes());
    return report;
}

} // namespace traitmark
