#pragma once

#include "core/store/essays.h"

#include <QMultiHash>
#include <QSet>

namespace traitmark {

/// Tells whether an incoming essay is one that an assignment held before the import began.
class KnownEssays {
public:
    KnownEssays(std::vector<EssayIdentity> known, QString className);

    /// Whether this very text is known, from the same student or file. The known essay is then
    /// spoken for, and nothing else in the import can replace it.
    bool claimUnchanged(const Essay& essay);

    /// The key of the one essay in the class, not spoken for, that this could be a new draft of;
    /// otherwise 0.
    qint64 earlierDraftOf(const Essay& essay) const;
    void claim(qint64 key) { m_claimed.insert(key); }

    /// The id or, where that is taken, the id within a folder named for the class or numbered.
    QString takeId(const QString& id);

private:
    std::vector<const EssayIdentity*> sameFile(const Essay& essay) const;
    std::vector<const EssayIdentity*> sameStudent(const Essay& essay) const;

    std::vector<EssayIdentity> m_known;
    QString m_className;
    QMultiHash<QString, const EssayIdentity*> m_byPathEnd;
    QMultiHash<QString, const EssayIdentity*> m_byStudent;
    QSet<QString> m_ids;
    QSet<qint64> m_claimed;
};

} // namespace traitmark
