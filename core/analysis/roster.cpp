#include "core/analysis/roster.h"

#include "core/formats/table.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace traitmark {
namespace {

using Attributes = std::map<QString, QString>;

/// Spreadsheets drop the zeros that begin an id.
QString idKey(const QString& id)
{
    static const QRegularExpression leadingZeros("^0+(?=\\d+$)");
    return id.trimmed().toCaseFolded().remove(leadingZeros);
}

bool identifiesStudent(const QString& header)
{
    static const QRegularExpression personal(
        "^(student|first|last|full|given|family|middle|user|sur|sortable)*(name)?$|mail|phone|"
        "address|birth");
    return personal.match(headerKey(header)).hasMatch();
}

std::map<QString, Attributes> readRoster(const QString& path, QStringList& columns)
{
    const QStringList idNames{"student id", "student number", "SIS user id", "SIS id", "id"};
    const Table table = readTable(path, idNames);
    const qsizetype id = table.require(idNames);
    std::map<qsizetype, QString> kept;
    for (qsizetype column = 0; column < table.header.size(); ++column) {
        if (column != id && !identifiesStudent(table.header[column]))
            columns << (kept[table.require({table.header[column]})] = table.header[column]);
    }
    if (kept.empty())
        throw Error(Tr::tr("%1: There is no column to group by, such as a grade.").arg(path));

    std::map<QString, Attributes> students;
    for (const Row& row : table.rows) {
        if (row.cells[id].isEmpty())
            continue;
        Attributes attributes;
        for (const auto& [column, name] : kept)
            attributes[name] = row.cells[column];
        if (students.try_emplace(idKey(row.cells[id]), attributes).first->second != attributes) {
            throw Error(Tr::tr("%1: An earlier row says something else about student %2.")
                            .arg(table.place(row), row.cells[id]));
        }
    }
    return students;
}

} // namespace

RosterImport importRoster(ProjectThread& store, const QString& path)
{
    RosterImport result;
    const std::map<QString, Attributes> students = readRoster(path, result.columns);
    store.call([&](Project& project) {
        std::map<qint64, Attributes> byEssay;
        for (const Assignment& assignment : listAssignments(project)) {
            for (const EssayIdentity& essay : listIdentities(project, assignment.key)) {
                const bool hasId = !essay.student.id.isEmpty();
                auto found = students.find(idKey(hasId ? essay.student.id : essay.id));
                if (found == students.end() && !hasId)
                    found = students.find(idKey(QFileInfo(essay.id).completeBaseName()));
                if (found == students.end())
                    ++result.unmatched;
                else
                    byEssay[essay.key] = found->second;
            }
        }
        if (byEssay.empty())
            throw Error(
                Tr::tr("%1: None of its ids is that of a student or an essay here.").arg(path));
        addAttributes(project, byEssay);
        result.matched = static_cast<int>(byEssay.size());
    });
    return result;
}

} // namespace traitmark
