#pragma once

#include "core/store/essay_row.h"
#include "core/store/project.h"

#include <QStringList>
#include <span>

namespace traitmark {

/// In the order of import, which is that of their keys, and with no text read. The scores are
/// those of the named model, or else of the model that last scored each essay.
std::vector<EssayRow> listEssays(Project& project, qint64 assignment, const QString& model = {});

/// Only their keys, ids and students.
std::vector<Essay> listEssaysWithoutText(Project& project, qint64 assignment);

Essay loadEssay(Project& project, qint64 key);
/// In the order of the keys.
QStringList loadTexts(Project& project, std::span<const qint64> essays);
std::vector<qint64> essayKeys(Project& project, qint64 assignment);
/// Throws Error for an essay that has been erased.
qint64 assignmentOf(Project& project, qint64 essay);

QStringList listClasses(Project& project);
/// In every assignment.
std::vector<qint64> essaysOfClass(Project& project, const QString& name);
/// Puts each essay, with its student, in the class of that name, which may be new or nameless.
/// Erased essays are passed over, and a class that is left empty goes.
void moveToClass(Project& project, const std::map<qint64, QString>& classByEssay);

/// Gives the new keys. The class, which may have no name, and the students are added as needed.
/// Each id must be new to the assignment; importEssays() sees to that.
std::vector<qint64> addEssays(Project& project, qint64 assignment, std::span<const Essay> essays,
                              const QString& className = {});

/// Puts a resubmission in an essay's place. The earlier draft, the ratings and the comments are
/// kept; the model's scores, their acceptance, and raters' codes in open rounds are dropped.
void replaceEssay(Project& project, qint64 key, const Essay& resubmission);

/// Sets these attributes of each essay, by its key, and keeps its others.
void addAttributes(Project& project, const std::map<qint64, std::map<QString, QString>>& byEssay);

/// Gives each essay's student that name; their ids stay.
void renameStudents(Project& project, const std::map<qint64, QString>& namesByEssay);

void setReviewed(Project& project, qint64 essay, bool reviewed);

/// Erases essays from the file, with their drafts, ratings and scores and any student left without
/// an essay. Gives the erased texts; removeEssays() in the workflow clears the caches of them too.
QStringList eraseEssays(Project& project, std::span<const qint64> essays);
/// The same for an assignment and all that it holds.
QStringList eraseAssignment(Project& project, qint64 assignment);

/// Enough of an essay to know it when it is imported again.
struct EssayIdentity {
    qint64 key = 0;
    QString id;
    Student student;
    QString className;
    /// The digestOf() each draft, the present one last.
    std::vector<QByteArray> digests;
};
std::vector<EssayIdentity> listIdentities(Project& project, qint64 assignment);
QByteArray digestOf(const QString& text);

} // namespace traitmark
