#include "ui/models/recipe_form.h"

#include "ui/shared/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>

namespace traitmark {
namespace {

constexpr int fieldsInRow = 3;

QJsonObject settingsOf(const Recipe& recipe)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(recipe.toJson())).object();
}

/// Without groups of digits, so that a German "0.001" is never read as 1.
QLocale ungrouped(QLocale locale)
{
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

QString textOf(double number)
{
    return ungrouped({}).toString(number, 'f', QLocale::FloatingPointShortest);
}

/// What is no number stays text, for the recipe to refuse by name.
QJsonValue numberIn(const QString& text)
{
    for (const QLocale& locale : {QLocale(), QLocale::c()}) {
        bool isNumber = false;
        const double number = ungrouped(locale).toDouble(text, &isNumber);
        if (isNumber)
            return number;
    }
    return text;
}

} // namespace

RecipeForm::RecipeForm() : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(gap::medium);
    m_grid->setAlignment(Qt::AlignTop);
    const QJsonObject usual = settingsOf({});
    for (const Setting& setting : recipeSettings()) {
        const QString name = QString::fromStdString(setting.name);
        if (usual[name].isObject())
            continue;
        const Field& field = m_fields.emplace_back(makeField(setting, usual[name]));
        named(field.editor, setting.name.c_str(), name)->setParent(this);
        field.label->setParent(this);
        field.label->setBuddy(field.editor);
    }
    setRecipe({});
    connect(this, &RecipeForm::edited, this, &RecipeForm::arrange);
}

RecipeForm::Field RecipeForm::makeField(const Setting& setting, const QJsonValue& usual)
{
    QLabel* label = makeLine(QString::fromStdString(setting.name));
    if (usual.isBool()) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, &RecipeForm::edited);
        return {setting, label, box, [box] { return box->isChecked(); },
                [box](const QJsonValue& value) { box->setChecked(value.toBool()); }};
    }
    if (!setting.choices.empty()) {
        auto* box = new QComboBox;
        for (const std::string& choice : setting.choices)
            box->addItem(QString::fromStdString(choice));
        connect(box, &QComboBox::activated, this, &RecipeForm::edited);
        return {setting, label, box, [box] { return box->currentText(); },
                [box](const QJsonValue& value) { box->setCurrentText(value.toString()); }};
    }
    auto* line = new QLineEdit;
    connect(line, &QLineEdit::textEdited, this, &RecipeForm::edited);
    if (usual.isString()) {
        return {setting, label, line, [line] { return line->text().trimmed(); },
                [line](const QJsonValue& value) { line->setText(value.toString()); }};
    }
    line->setToolTip(tr("From %1 to %2").arg(textOf(setting.low), textOf(setting.high)));
    return {setting, label, line, [line] { return numberIn(line->text()); },
            [line](const QJsonValue& value) { line->setText(textOf(value.toDouble())); }};
}

bool RecipeForm::applies(const Field& field) const
{
    if (!m_limit.isEmpty())
        return m_limit.contains(field.editor->objectName());
    const QString method = findChild<QComboBox*>("method")->currentText();
    return field.setting.method.empty() || field.setting.method == method.toStdString();
}

void RecipeForm::arrange()
{
    for (int place = 0; const Field& field : m_fields) {
        m_grid->removeWidget(field.label);
        m_grid->removeWidget(field.editor);
        const bool shown = applies(field);
        if (shown) {
            // A backbone's name or folder needs a row of its own.
            const int span = field.setting.name == "backbone" ? fieldsInRow : 1;
            place += (span - place % span) % span;
            const int column = place % fieldsInRow;
            m_grid->addWidget(field.label, place / fieldsInRow, 2 * column);
            m_grid->addWidget(field.editor, place / fieldsInRow, 2 * column + 1, 1, 2 * span - 1);
            m_grid->setColumnStretch(2 * column + 1, 1);
            place += span;
        }
        field.label->setVisible(shown);
        field.editor->setVisible(shown);
    }
}

void RecipeForm::setRecipe(const Recipe& recipe)
{
    m_given = recipe;
    const QJsonObject settings = settingsOf(recipe);
    for (const Field& field : m_fields)
        field.setValue(settings[field.editor->objectName()]);
    arrange();
}

void RecipeForm::limitTo(const QStringList& names)
{
    m_limit = names;
    arrange();
}

Recipe RecipeForm::recipe() const
{
    QJsonObject settings;
    for (const Field& field : m_fields) {
        if (applies(field))
            settings[field.editor->objectName()] = field.value();
    }
    return m_given.with(QJsonDocument(settings).toJson().toStdString());
}

} // namespace traitmark
