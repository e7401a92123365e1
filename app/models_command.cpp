#include "app/commands.h"
#include "core/library/comparison.h"
#include "core/training/model_import.h"

#include <algorithm>

namespace traitmark {
namespace {

void declare(QCommandLineParser& parser)
{
    parser.addPositionalArgument("list", Tr::tr("Your models and those that ship. The default."),
                                 "[ACTION]");
    const auto add = [&](const QString& usage, const QString& text) {
        parser.addPositionalArgument(usage, text, " ");
    };
    add("show MODEL...", Tr::tr("One model's facts, or several side by side."));
    add("import FILE", Tr::tr("Check a model file, and add it to your models."));
    add("export MODEL FILE", Tr::tr("Write a model as one file."));
    add("rename MODEL NAME", Tr::tr("Give a model another name."));
    add("delete MODEL", Tr::tr("Delete a model. The scores that it gave stay."));
}

void printColumns(const std::vector<QStringList>& rows)
{
    QList<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size() + 2);
    }
    QString text;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].simplified().leftJustified(widths[column]);
        text += line.trimmed() + '\n';
    }
    print(text.toUtf8());
    tell(devCaveat());
}

ExitCode list()
{
    const Library library = listLibrary();
    std::vector<QStringList> rows{{Tr::tr("name"), Tr::tr("method"), Tr::tr("traits"),
                                   Tr::tr("prompts"), Tr::tr("essays"), Tr::tr("MB"),
                                   Tr::tr("dev QWK"), Tr::tr("cross-validated")}};
    for (const ModelFile& model : library.models) {
        const ModelCard& card = model.card;
        rows.push_back({model.name, methodName(card.recipe), QString::number(card.traits.size()),
                        QString::number(card.prompts.size()), QString::number(card.trainingEssays),
                        QString::number(model.bytes / 1e6, 'f', 1), qwkText(card.devAgreement),
                        model.crossValidated ? qwkText(model.crossValidated->qwk) : "-"});
    }
    printColumns(rows);
    return tellProblems(library.problems);
}

void show(const QStringList& names)
{
    std::vector<ModelFile> models;
    std::vector<QStringList> rows{{Tr::tr("Name")}};
    for (const QString& name : names)
        rows.front() << models.emplace_back(findModel(name)).name;
    for (const auto& [fact, values] : compareModels(models))
        rows.push_back(QStringList(fact) + values);
    printColumns(rows);
}

ExitCode run(const QCommandLineParser& parser)
{
    const QString action = parser.positionalArguments().value(0, "list");
    const QStringList given = parser.positionalArguments().mid(1);
    if (action == "list" && given.isEmpty())
        return list();
    if (action == "show" && !given.isEmpty()) {
        show(given);
    } else if (action == "import" && given.size() == 1) {
        const ModelFile model = importModel(given[0], consoleProgress());
        tell(Tr::tr("Added \"%1\" to your models.").arg(model.name));
    } else if (action == "export" && given.size() == 2) {
        exportModel(findModel(given[0]), given[1]);
    } else if (action == "rename" && given.size() == 2) {
        renameModel(findModel(given[0]), given[1]);
    } else if (action == "delete" && given.size() == 1) {
        deleteModel(findModel(given[0]));
    } else {
        throw Error(Tr::tr("That is not one of the actions. See traitmark models --help."));
    }
    return ExitCode::AllDone;
}

} // namespace

Command modelsCommand()
{
    return {"models", Tr::tr("List, compare, import, export, rename and delete models."), declare,
            run};
}

} // namespace traitmark
