#include "tests/ui/support/fixtures.h"

#include "core/domain/error.h"
#include "core/domain/folders.h"
#include "tests/support/support.h"

#include <QAbstractItemModel>
#include <QDir>
#include <algorithm>

namespace traitmark::testing {

QString copySample(const Driver& driver, const QString& folder, int count)
{
    const QDir sample(resourcePath("sample"));
    for (const QString& name : sample.entryList({"*.txt"}, QDir::Files, QDir::Name).first(count))
        writeFile(driver.path(folder + "/" + name), readFile(sample.filePath(name)));
    return driver.path(folder);
}

void scoreFolder(Driver& driver, const QString& folder)
{
    driver.drop({folder});
    driver.click("accept");
}

QStringList columnOf(const QAbstractItemModel& model, int column)
{
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row)
        cells.append(model.index(row, column).data().toString());
    return cells;
}

EssayRow rowOf(Driver& driver, const QString& id)
{
    const auto& rows = driver.session().essays();
    const auto found = std::ranges::find(rows, id, &EssayRow::id);
    if (found == rows.end())
        throw Error("There is no essay " + id);
    return *found;
}

} // namespace traitmark::testing
