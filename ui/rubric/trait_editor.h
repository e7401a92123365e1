#pragma once

#include "core/domain/rubric.h"
#include "core/scoring/model_info.h"

#include <QFrame>
#include <functional>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace traitmark {

class LevelModel;

/// The fields of one trait. It reports each edit as the whole trait, and stores nothing.
class TraitEditor : public QFrame {
    Q_OBJECT

public:
    TraitEditor();

    /// `nearest` is the model's trait that it is tied to unless the user chooses; empty for none.
    void setTrait(const Trait& trait, const ModelInfo& model, const QString& nearest);
    /// Reports an edit that is still being typed.
    void flush();
    void editName();

Q_SIGNALS:
    void edited(const traitmark::Trait& trait);
    void scaleWanted();

private:
    void setUpLevels();
    void report(const std::function<void(Trait&)>& change);

    Trait m_trait;
    QLineEdit* m_name;
    QLineEdit* m_description;
    QLabel* m_scale;
    QComboBox* m_tie;
    QLabel* m_tieNote;
    LevelModel* m_levels;
    QTableView* m_table;
};

} // namespace traitmark
