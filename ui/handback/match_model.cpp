#include "ui/handback/match_model.h"

#include "ui/shared/direction.h"
#include "ui/shared/dotted.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

namespace traitmark {
namespace {

using enum FillLine::Outcome;

int choiceOf(const FillLine& line)
{
    return line.match.essay ? int(*line.match.essay) + 1 : line.outcome == Doubtful ? -1 : 0;
}

/// Whether the student has a grade already, which the teacher may keep or replace.
bool asks(const FillLine& line)
{
    return line.outcome == Kept || line.outcome == Replaced;
}

QString basisText(Match::Basis basis)
{
    if (basis == Match::Basis::Id)
        return MatchModel::tr("Id");
    if (basis == Match::Basis::Name)
        return MatchModel::tr("Name");
    return basis == Match::Basis::Chosen ? MatchModel::tr("You") : QString();
}

} // namespace

MatchModel::MatchModel(Activity& activity, std::shared_ptr<const Filling> filling, QObject* parent)
    : QAbstractTableModel(parent), m_filling(std::move(filling)),
      m_choices{.column = evidentColumn(m_filling->gradebook, m_filling->work.title)},
      m_planning(activity)
{
    planAgain();
}

void MatchModel::setColumn(std::size_t column)
{
    // Leave to replace one column's grades is not leave to replace another's.
    m_choices.column = column;
    m_choices.replace.clear();
    m_choices.replaceAll = false;
    planAgain();
}

void MatchModel::setReplaceAll(bool replace)
{
    m_choices.replace.clear();
    m_choices.replaceAll = replace;
    planAgain();
}

void MatchModel::planAgain()
{
    const auto work = [filling = m_filling, choices = m_choices](const Progress&) {
        return std::make_shared<const FillPlan>(
            planFill(filling->gradebook, filling->work, choices));
    };
    m_planning.start(tr("Matching"), work, [this](std::shared_ptr<const FillPlan> plan) {
        if (rowCount() == 0) {
            beginResetModel();
            m_plan = std::move(plan);
            endResetModel();
        } else {
            m_plan = std::move(plan);
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        }
        Q_EMIT planChanged();
    });
    Q_EMIT planChanged();
}

QString MatchModel::choiceText(int choice) const
{
    if (choice <= 0)
        return choice == 0 ? tr("No essay") : tr("Choose…");
    const EssayRow& essay = m_filling->work.essays.at(choice - 1);
    if (essay.student.name.isEmpty())
        return essay.id;
    QStringList parts{embedded(essay.student.name), essay.student.id,
                      embedded(essay.id.section(u'/', -1))};
    return dotted(parts);
}

int MatchModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_plan->lines.size());
}

int MatchModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString MatchModel::text(const QModelIndex& index) const
{
    const FillLine& line = m_plan->lines[index.row()];
    switch (index.column()) {
    case Student:
        return m_filling->gradebook.entries()[index.row()].student.name;
    case Essay:
        return choiceText(choiceOf(line));
    case Basis:
        return basisText(line.match.basis);
    case Now:
        return line.existing;
    case Earned:
        return line.earned;
    default:
        return line.note;
    }
}

QVariant MatchModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const FillLine& line = m_plan->lines[index.row()];
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
        return role == Qt::DisplayRole ? text(index) : plainTip(text(index));
    if (index.column() == Essay && role == Qt::EditRole)
        return choiceOf(line);
    if (index.column() == Outcome && role == Qt::CheckStateRole && asks(line))
        return line.outcome == Replaced ? Qt::Checked : Qt::Unchecked;
    if (index.column() == Outcome && role == Qt::ForegroundRole)
        return line.outcome == Filled || line.outcome == Same ? colours().text : colours().warning;
    return {};
}

bool MatchModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const int choice = value.toInt();
    if (index.column() == Essay && role == Qt::EditRole)
        m_choices.matches[index.row()] =
            choice == 0 ? std::nullopt : std::optional<std::size_t>(choice - 1);
    else if (index.column() == Outcome && role == Qt::CheckStateRole)
        m_choices.replace[index.row()] = choice == Qt::Checked;
    else
        return false;
    planAgain();
    return true;
}

Qt::ItemFlags MatchModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index)
        .setFlag(Qt::ItemIsEditable, index.column() == Essay)
        .setFlag(Qt::ItemIsUserCheckable,
                 index.column() == Outcome && asks(m_plan->lines[index.row()]));
}

QVariant MatchModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("In the gradebook"), tr("Essay (click to change)"),
                       tr("Matched by"),       tr("Now"),
                       tr("Earned"),           tr("What happens")}
        .value(section);
}

} // namespace traitmark
