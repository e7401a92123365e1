#pragma once

#include "core/domain/rubric.h"

#include <QAbstractTableModel>

namespace traitmark {

/// A trait's levels, lowest first, with the name and the description of each to edit.
class LevelModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Level, Name, Description, ColumnCount };
    using QAbstractTableModel::QAbstractTableModel;

    void setTrait(const Trait& trait);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

Q_SIGNALS:
    void edited(const std::map<double, traitmark::LevelText>& levels);

private:
    Scale m_scale;
    std::map<double, LevelText> m_levels;
};

} // namespace traitmark
