#pragma once

#include "core/methods/recipe.h"

#include <QJsonValue>
#include <QWidget>
#include <functional>

class QGridLayout;
class QLabel;

namespace traitmark {

/// A field for each setting of a recipe's method, under the name that `--set` takes.
class RecipeForm : public QWidget {
    Q_OBJECT

public:
    RecipeForm();

    void setRecipe(const Recipe& recipe);
    /// Shows no other settings than these from now on.
    void limitTo(const QStringList& names);
    /// Throws, naming the setting, at a value that it cannot have.
    Recipe recipe() const;

Q_SIGNALS:
    /// Only for the user's changes.
    void edited();

private:
    struct Field {
        Setting setting;
        QLabel* label;
        QWidget* editor;
        std::function<QJsonValue()> value;
        std::function<void(const QJsonValue&)> setValue;
    };
    Field makeField(const Setting& setting, const QJsonValue& usual);
    bool applies(const Field& field) const;
    void arrange();

    /// It has the settings that have no field.
    Recipe m_given;
    std::vector<Field> m_fields;
    QStringList m_limit;
    QGridLayout* m_grid;
};

} // namespace traitmark
