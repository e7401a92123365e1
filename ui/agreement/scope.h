#pragma once

#include "core/analysis/evidence.h"

#include <QComboBox>
#include <QCoreApplication>
#include <set>

namespace traitmark {

class Session;

/// A list to choose from, no wider than a long name needs. `chosen` runs when the user chooses.
QComboBox* makeChoice(const char* name, const QString& accessibleName,
                      const std::function<void()>& chosen);
/// Replaces the items, and keeps the choice where it is still among them.
void setChoices(QComboBox* choice, const QStringList& items);

/// Chooses between the open assignment, all of the project's, and some of them.
class Scope : public QComboBox {
    Q_DECLARE_TR_FUNCTIONS(traitmark::Scope)

public:
    Scope(const Session& session, std::function<void()> chosen);

    /// Their keys, of which there is at least one. Hides the choice where the project has no other.
    std::vector<qint64> assignments();
    bool isOpenOnly() const { return m_kind == Open; }
    void chooseAll() { choose(All); }

private:
    /// In the order of the items.
    enum Kind { Open, All, Some };
    void choose(Kind kind);
    void askForSome();

    const Session& m_session;
    std::function<void()> m_chosen;
    Kind m_kind = Open;
    std::set<qint64> m_some;
};

/// Shows one of Evidence::essays on the Essays page. One of another assignment is shown over
/// `page` instead, which opening that assignment would close. `assignments` are the evidence's.
void openEssay(QWidget* page, Session& session, std::span<const qint64> assignments,
               const Evidence& evidence, std::size_t essay);

} // namespace traitmark
