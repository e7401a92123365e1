#pragma once

#include "core/handback/filling.h"
#include "ui/shared/dialogs.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QStandardItem;
class QStandardItemModel;

namespace traitmark {

/// Shows every match between a gradebook's students and the essays, and what would be written,
/// for the teacher to settle before anything is.
class GradebookDialog : public Dialog {
    Q_OBJECT

public:
    GradebookDialog(QWidget* parent, Gradebook gradebook, ClassWork work);

    /// The filled file.
    QByteArray bytes() const { return m_gradebook.filled(m_plan.edits); }
    /// How many students' grades it changes.
    int changes() const;
    /// By essay key, the real names of students who are known by id and have no whole name yet:
    /// Canvas's file names give only "lastfirst".
    std::map<qint64, QString> names() const;

private:
    QComboBox* makeColumnChoice();
    void take(const QStandardItem* edited);
    void replaceAll(bool replace);
    void plan();
    void showLine(int row);
    QString summary() const;

    Gradebook m_gradebook;
    ClassWork m_work;
    FillChoices m_choices;
    FillPlan m_plan;
    /// What the Essay column offers: none, and then each essay.
    QStringList m_essayNames;
    QStandardItemModel* m_model;
    QCheckBox* m_replaceAll;
    QLabel* m_summary;
    QLabel* m_unmatched;
    bool m_showing = false;
};

} // namespace traitmark
