#include "ui/essays/essay_table_model.h"

#include "core/scoring/class_scores.h"
#include "core/workflow/review_queue.h"
#include "ui/essays/score_text.h"
#include "ui/session/essay_name.h"
#include "ui/shared/level_text.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

#include <QCollator>
#include <algorithm>

namespace traitmark {

namespace {

struct SortEntry {
    qint64 key = 0;
    QString name;
    /// The level and then the unrounded score. Empty comes last, whichever the direction.
    std::optional<std::pair<double, double>> value;
};

std::vector<qint64> sorted(std::vector<SortEntry> entries, bool byName, bool descending)
{
    QCollator collator;
    if (collator.locale().language() == QLocale::C)
        collator.setLocale(QLocale::English);
    collator.setNumericMode(true);
    std::ranges::stable_sort(entries, [&](const SortEntry& a, const SortEntry& b) {
        if (byName)
            return descending ? collator(b.name, a.name) : collator(a.name, b.name);
        if (!a.value || !b.value)
            return a.value && !b.value;
        return descending ? b.value < a.value : a.value < b.value;
    });
    std::vector<qint64> keys(entries.size());
    std::ranges::transform(entries, keys.begin(), &SortEntry::key);
    return keys;
}

/// On two lines if it is long, broken at the space nearest to its middle.
QString heading(const QString& traitName)
{
    QString text = traitTitle(traitName.size() > 36 ? traitName.left(35) + "…" : traitName);
    const qsizetype middle = text.size() / 2;
    for (qsizetype away = 0; text.size() > 10 && away < middle; ++away) {
        for (const qsizetype place : {middle - away, middle + away}) {
            if (text[place] == ' ')
                return text.replace(place, 1, '\n');
        }
    }
    return text;
}

bool isFlagged(const EssayRow& row)
{
    return row.marksOutdated || !std::ranges::all_of(row.scores.flags, asksForMarks);
}

QVariant nameData(const EssayRow& row, int role)
{
    if (role == Qt::DisplayRole)
        return essayName(row);
    if (role == Qt::DecorationRole && isFlagged(row))
        return themedIcon("review", &Colours::warning);
    if (role == Qt::ToolTipRole)
        return plainTip((QStringList(row.id) + cautions(row)).join('\n'));
    if (role == Qt::AccessibleDescriptionRole)
        return cautions(row).join(' ');
    return {};
}

QVariant traitData(const EssayRow& row, const Trait& trait, int role)
{
    if (role == Qt::ToolTipRole)
        return plainTip(scoreSentence(row, trait));
    if (role == Qt::AccessibleTextRole)
        return scoreSentence(row, trait);
    const auto standing = row.standing(trait.name);
    if (!standing)
        return role == Qt::DisplayRole && !row.scores.model.isEmpty() ? QString("–") : QVariant();
    switch (role) {
    case Qt::DisplayRole:
        return numberText(standing->level);
    case EssayTableModel::PositionRole:
        return trait.scale.position(standing->level);
    case EssayTableModel::SourceRole:
        return static_cast<int>(standing->source);
    case EssayTableModel::ProvisionalRole:
        return standing->provisional;
    default:
        return {};
    }
}

} // namespace

EssayTableModel::EssayTableModel(Session& session, QObject* parent)
    : QAbstractTableModel(parent), m_session(session), m_sorting(session.activity())
{
}

void EssayTableModel::refresh()
{
    if (m_rubric != m_session.assignment().rubric) {
        beginResetModel();
        m_rubric = m_session.assignment().rubric;
        endResetModel();
    } else if (!m_keys.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
    arrange();
}

void EssayTableModel::setFilter(const Filter& filter)
{
    if (std::exchange(m_filter, filter) != filter)
        arrange();
}

void EssayTableModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_order = order;
    arrange();
}

bool EssayTableModel::passes(const EssayRow& row) const
{
    const auto holds = [this](const QString& text) {
        return text.contains(m_filter.text, Qt::CaseInsensitive);
    };
    if (m_filter.className && row.className != *m_filter.className)
        return false;
    if (!m_filter.text.isEmpty() && !holds(row.student.name) && !holds(row.id) &&
        !holds(row.student.id))
        return false;
    switch (m_filter.kind) {
    case Kind::Flagged:
        return isFlagged(row);
    case Kind::Marked:
        return fullyMarked(m_rubric, row);
    case Kind::NotMarked:
        return !fullyMarked(m_rubric, row);
    case Kind::NotAccepted:
        return awaitsAcceptance(m_rubric, row);
    case Kind::NotScored:
        return row.scores.traits.empty();
    case Kind::All:
        break;
    }
    return true;
}

void EssayTableModel::arrange()
{
    const Trait* trait = traitAt(m_sortColumn);
    std::vector<qint64> keys;
    std::vector<SortEntry> entries;
    for (const EssayRow& row : m_session.essays()) {
        if (!passes(row))
            continue;
        if (m_sortColumn < 0) {
            keys.push_back(row.key);
            continue;
        }
        SortEntry& entry = entries.emplace_back(row.key);
        if (m_sortColumn == 0) {
            entry.name = essayName(row);
        } else if (!trait) {
            entry.value = {row.scores.words, 0};
        } else if (const auto standing = row.standing(trait->name)) {
            const Score* score = modelScore(row, *trait);
            entry.value = {standing->level, score ? score->raw : standing->level};
        }
    }
    if (m_sortColumn < 0) {
        m_sorting.cancel();
        return show(std::move(keys));
    }
    auto work = [entries = std::move(entries), byName = m_sortColumn == 0,
                 descending = m_order == Qt::DescendingOrder](const Progress&) mutable {
        return sorted(std::move(entries), byName, descending);
    };
    m_sorting.start(tr("Sorting"), std::move(work),
                    [this](std::vector<qint64> order) { show(std::move(order)); });
}

void EssayTableModel::show(std::vector<qint64> keys)
{
    if (keys == m_keys)
        return;
    beginResetModel();
    m_keys = std::move(keys);
    endResetModel();
}

QModelIndex EssayTableModel::indexOf(qint64 essay) const
{
    return index(static_cast<int>(std::ranges::find(m_keys, essay) - m_keys.begin()), 0);
}

const Trait* EssayTableModel::traitAt(int column) const
{
    return column >= 1 && column <= std::ssize(m_rubric.traits) ? &m_rubric.traits[column - 1]
                                                                : nullptr;
}

int EssayTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_keys.size());
}

int EssayTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rubric.traits.size()) + 2;
}

QVariant EssayTableModel::data(const QModelIndex& index, int role) const
{
    const EssayRow* row = index.isValid() ? m_session.find(m_keys[index.row()]) : nullptr;
    if (!row)
        return {};
    if (index.column() == 0)
        return nameData(*row, role);
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignCenter);
    if (const Trait* trait = traitAt(index.column()))
        return traitData(*row, *trait, role);
    if (role == Qt::ForegroundRole)
        return colours().muted;
    return role == Qt::DisplayRole && !row->scores.model.isEmpty() ? row->scores.words : QVariant();
}

QVariant EssayTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    const Trait* trait = traitAt(section);
    if (role == Qt::DisplayRole)
        return trait ? heading(trait->name) : section == 0 ? tr("Essay") : tr("Words");
    if (role == Qt::ToolTipRole && trait)
        return plainTip((traitTitle(trait->name) + '\n' + trait->description).trimmed());
    if (role == Qt::TextAlignmentRole && section > 0)
        return int(Qt::AlignCenter);
    return {};
}

} // namespace traitmark
