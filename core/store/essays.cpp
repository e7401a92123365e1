#include "core/store/essays.h"

#include "core/domain/error.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QJsonObject>
#include <set>

namespace traitmark {
namespace {

QString attributesText(const std::map<QString, QString>& attributes)
{
    QJsonObject json;
    for (const auto& [name, value] : attributes)
        json[name] = value;
    return jsonText(json);
}

qint64 classNamed(Project& project, const QString& name)
{
    project.run("INSERT OR IGNORE INTO classes (name) VALUES (?)", {name});
    return project.integer("SELECT key FROM classes WHERE name = ?", {name});
}

QVariant studentKey(Project& project, qint64 classKey, const Student& student)
{
    if (student == Student())
        return {};
    const QVariantList values{classKey, student.id, student.name};
    project.run("INSERT OR IGNORE INTO students (class, id, name) VALUES (?, ?, ?)", values);
    return project.value("SELECT key FROM students WHERE class = ? AND id = ? AND name = ?",
                         values);
}

void addDraft(Project& project, qint64 essay, const QString& text)
{
    project.run("INSERT INTO drafts SELECT key, draft, ?, ?, ? FROM essays WHERE key = ?",
                {QDateTime::currentMSecsSinceEpoch(), digestOf(text), text, essay});
}

void dropStudentsAndClassesWithoutEssays(Project& project)
{
    project.run("DELETE FROM students WHERE NOT EXISTS "
                "(SELECT 1 FROM essays WHERE student = students.key)");
    project.run("DELETE FROM classes WHERE key NOT IN (SELECT class FROM essays)");
}

void dropDerivedSettings(Project& project)
{
    project.run("DELETE FROM settings WHERE name GLOB 'derived/*'");
}

/// Reading the class again raises those that still hold.
void dropFlagsNamingClassmates(Project& project, qint64 assignment)
{
    project.run("UPDATE scorings SET flags = (SELECT json_group_array(json(value)) "
                "FROM json_each(flags) WHERE json_extract(value, '$.kind') != 'near_duplicate') "
                "WHERE flags != '[]' AND essay IN (SELECT key FROM essays WHERE assignment = ?)",
                {assignment});
}

Error goneError()
{
    return Error(Tr::tr("That essay is no longer in the project."));
}

} // namespace

Essay loadEssay(Project& project, qint64 key)
{
    Essay essay;
    project.run("SELECT e.id, s.name, s.id, d.text, e.attributes FROM essays e "
                "JOIN drafts d ON d.essay = e.key AND d.draft = e.draft "
                "LEFT JOIN students s ON s.key = e.student WHERE e.key = ?",
                {key}, [&](const Record& row) {
                    essay = {
                        key, row.text(0), {row.text(1), row.text(2)}, row.text(3), row.strings(4)};
                });
    if (essay.key == 0)
        throw goneError();
    return essay;
}

QStringList loadTexts(Project& project, std::span<const qint64> essays)
{
    QStringList texts;
    project.read([&] {
        for (const qint64 key : essays)
            texts << loadEssay(project, key).text;
    });
    return texts;
}

std::vector<qint64> essayKeys(Project& project, qint64 assignment)
{
    return project.keys("SELECT key FROM essays WHERE assignment = ? ORDER BY key", {assignment});
}

qint64 assignmentOf(Project& project, qint64 essay)
{
    const qint64 key = project.integer("SELECT assignment FROM essays WHERE key = ?", {essay});
    if (key == 0)
        throw goneError();
    return key;
}

QStringList listClasses(Project& project)
{
    return project.texts("SELECT name FROM classes WHERE name != '' ORDER BY name");
}

std::vector<qint64> essaysOfClass(Project& project, const QString& name)
{
    return project.keys("SELECT e.key FROM essays e JOIN classes c ON c.key = e.class "
                        "WHERE c.name = ? ORDER BY e.key",
                        {name});
}

void moveToClass(Project& project, const std::map<qint64, QString>& classByEssay)
{
    project.write([&] {
        for (const auto& [essay, name] : classByEssay) {
            Student student;
            project.run("SELECT s.name, s.id FROM essays e JOIN students s ON s.key = e.student "
                        "WHERE e.key = ?",
                        {essay}, [&](const Record& row) { student = {row.text(0), row.text(1)}; });
            const qint64 classKey = classNamed(project, name);
            project.run("UPDATE essays SET class = ?, student = ? WHERE key = ?",
                        {classKey, studentKey(project, classKey, student), essay});
        }
        dropStudentsAndClassesWithoutEssays(project);
    });
}

std::vector<qint64> addEssays(Project& project, qint64 assignment, std::span<const Essay> essays,
                              const QString& className)
{
    std::vector<qint64> keys;
    project.write([&] {
        const qint64 classKey = classNamed(project, className);
        for (const Essay& essay : essays) {
            keys.push_back(project.integer(
                "INSERT INTO essays (assignment, id, class, student, attributes) "
                "VALUES (?, ?, ?, ?, ?) RETURNING key",
                {assignment, essay.id, classKey, studentKey(project, classKey, essay.student),
                 attributesText(essay.attributes)}));
            addDraft(project, keys.back(), essay.text);
        }
    });
    return keys;
}

void replaceEssay(Project& project, qint64 key, const Essay& resubmission)
{
    project.write([&] {
        if (loadEssay(project, key).text == resubmission.text)
            return;
        project.run("UPDATE essays SET draft = draft + 1, reviewed = 0, model = NULL WHERE key = ?",
                    {key});
        addDraft(project, key, resubmission.text);
        addAttributes(project, {{key, resubmission.attributes}});
        project.run("DELETE FROM scorings WHERE essay = ?", {key});
        project.run("DELETE FROM acceptances WHERE essay = ?", {key});
        // A worry about the student outlasts the draft; "blank" or "off topic" does not.
        project.run("UPDATE tasks SET code = '', code_handled = 0 WHERE essay = ? AND "
                    "code != 'urgent' AND round IN (SELECT key FROM rounds WHERE closed IS NULL)",
                    {key});
        dropDerivedSettings(project);
    });
}

void addAttributes(Project& project, const std::map<qint64, std::map<QString, QString>>& byEssay)
{
    project.write([&] {
        for (const auto& [key, attributes] : byEssay) {
            project.run("UPDATE essays SET attributes = json_patch(attributes, ?) WHERE key = ?",
                        {attributesText(attributes), key});
        }
    });
}

void renameStudents(Project& project, const std::map<qint64, QString>& namesByEssay)
{
    project.write([&] {
        for (const auto& [essay, name] : namesByEssay) {
            const Student student{name, loadEssay(project, essay).student.id};
            const qint64 classKey =
                project.integer("SELECT class FROM essays WHERE key = ?", {essay});
            project.run("UPDATE essays SET student = ? WHERE key = ?",
                        {studentKey(project, classKey, student), essay});
        }
        dropStudentsAndClassesWithoutEssays(project);
    });
}

void setReviewed(Project& project, qint64 essay, bool reviewed)
{
    project.write(
        [&] { project.run("UPDATE essays SET reviewed = ? WHERE key = ?", {reviewed, essay}); });
}

QStringList eraseEssays(Project& project, std::span<const qint64> essays)
{
    QStringList texts;
    project.write([&] {
        std::set<qint64> assignments;
        for (const qint64 key : essays) {
            texts << project.texts("SELECT text FROM drafts WHERE essay = ?", {key});
            assignments.insert(
                project.integer("DELETE FROM essays WHERE key = ? RETURNING assignment", {key}));
        }
        for (const qint64 assignment : assignments)
            dropFlagsNamingClassmates(project, assignment);
        dropStudentsAndClassesWithoutEssays(project);
        dropDerivedSettings(project);
    });
    return texts;
}

QStringList eraseAssignment(Project& project, qint64 assignment)
{
    QStringList texts;
    project.write([&] {
        texts = eraseEssays(project, essayKeys(project, assignment));
        project.run("DELETE FROM assignments WHERE key = ?", {assignment});
    });
    return texts;
}

std::vector<EssayIdentity> listIdentities(Project& project, qint64 assignment)
{
    std::vector<EssayIdentity> identities;
    project.run("SELECT e.key, e.id, s.name, s.id, c.name, d.digest FROM essays e "
                "JOIN classes c ON c.key = e.class JOIN drafts d ON d.essay = e.key "
                "LEFT JOIN students s ON s.key = e.student WHERE e.assignment = ? "
                "ORDER BY e.key, d.draft",
                {assignment}, [&](const Record& row) {
                    if (identities.empty() || identities.back().key != row.integer(0)) {
                        identities.push_back(
                            {row.integer(0), row.text(1), {row.text(2), row.text(3)}, row.text(4)});
                    }
                    identities.back().digests.push_back(row[5].toByteArray());
                });
    return identities;
}

std::vector<Essay> listEssaysWithoutText(Project& project, qint64 assignment)
{
    std::vector<Essay> essays;
    for (EssayIdentity& essay : listIdentities(project, assignment))
        essays.push_back({essay.key, std::move(essay.id), std::move(essay.student)});
    return essays;
}

QByteArray digestOf(const QString& text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Blake2b_160);
}

} // namespace traitmark
