#include "ui/rubric/level_model.h"

#include "ui/shared/direction.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

namespace traitmark {

void LevelModel::setTrait(const Trait& trait)
{
    if (trait.scale == m_scale && trait.levels == m_levels)
        return;
    beginResetModel();
    m_scale = trait.scale;
    m_levels = trait.levels;
    endResetModel();
}

int LevelModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_scale.size());
}

int LevelModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LevelModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const double level = m_scale.levels()[index.row()];
    const LevelText texts = m_levels.contains(level) ? m_levels.at(level) : LevelText();
    const QString text = index.column() == Level  ? numberText(level)
                         : index.column() == Name ? texts.name
                                                  : texts.description;
    if (role == Qt::DisplayRole && text.isEmpty())
        return index.column() == Name ? tr("Add a name") : tr("Add a description");
    if (role == Qt::ForegroundRole && text.isEmpty())
        return colours().muted;
    if (role == Qt::TextAlignmentRole && index.column() == Description) {
        const Qt::Alignment side =
            directionOf(text) == Qt::RightToLeft ? Qt::AlignRight : Qt::AlignLeft;
        return (side | Qt::AlignAbsolute | Qt::AlignVCenter).toInt();
    }
    return role == Qt::DisplayRole || role == Qt::EditRole ? text : QVariant();
}

bool LevelModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !(flags(index) & Qt::ItemIsEditable))
        return false;
    const double level = m_scale.levels()[index.row()];
    LevelText& texts = m_levels[level];
    (index.column() == Name ? texts.name : texts.description) = value.toString().trimmed();
    if (texts == LevelText())
        m_levels.erase(level);
    Q_EMIT dataChanged(index, index);
    Q_EMIT edited(m_levels);
    return true;
}

Qt::ItemFlags LevelModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() > Level);
}

QVariant LevelModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Level ? tr("Level") : section == Name ? tr("Name") : tr("Description");
}

} // namespace traitmark
