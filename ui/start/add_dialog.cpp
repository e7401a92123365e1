#include "ui/start/add_dialog.h"

#include "core/formats/essay_reader.h"
#include "core/formats/rubric_reader.h"
#include "core/formats/table.h"
#include "core/store/essays.h"
#include "ui/language/template_text.h"
#include "ui/shared/direction.h"
#include "ui/shared/labels.h"
#include "ui/shared/level_text.h"
#include "ui/shared/text_field.h"
#include "ui/shared/widgets.h"
#include "ui/start/projects.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <ranges>

namespace traitmark {

namespace {

QWidget* withAdvice(QWidget* prompt)
{
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->addWidget(prompt);
    column->addWidget(
        makeLabel(AddDialog::tr("Paste what the students were asked. It is optional, and lets "
                                "Traitmark flag essays that are off topic or copy it."),
                  TextStyle::Caption));
    column->addStretch();
    return both;
}

} // namespace

AddDialog::AddDialog(Session& session, QWidget* parent, const QStringList& inputs, Target target)
    : Dialog(parent, target == Target::NewAssignment ? tr("New assignment") : tr("Add essays"),
             tr("Score the essays")),
      m_session(session), m_form(new QFormLayout), m_inputNames(new ElidedLabel),
      m_divide(new QCheckBox), m_target(named(new QComboBox, "target", tr("Add to"))),
      m_class(named(new QLineEdit, "className", tr("Class"))),
      m_title(named(new QLineEdit, "title", tr("Title"))),
      m_rubric(named(new QComboBox, "rubric", tr("Rubric"))),
      m_rubricSummary(makeLabel({}, TextStyle::Caption)),
      m_carry(new QCheckBox(tr("Start from the standard that I marked to there"))),
      m_prompt(named(new TextField(4, {}), "prompt", tr("Prompt"))),
      m_place(new ElidedLabel("caption")), m_placeRow(placeRow()), m_looking(session.activity())
{
    m_target->addItems({session.assignment().title, tr("A new assignment")});
    m_target->setCurrentIndex(target == Target::NewAssignment);
    m_class->setPlaceholderText(tr("Optional, such as Period 3"));
    m_rubricSummary->setObjectName("rubricSummary");
    m_carry->setObjectName("carry");
    m_carry->setChecked(true);
    m_divide->setObjectName("divide");
    m_divide->setChecked(true);
    m_rubricSummary->setAlignment(Qt::AlignTop);
    for (QComboBox* box : {m_target, m_rubric})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    m_form->setHorizontalSpacing(gap::medium);
    m_form->setVerticalSpacing(10);
    m_form->addRow(tr("Essays"), inputsRow());
    m_form->addRow(tr("Add to"), m_target);
    m_form->addRow(QString(), m_divide);
    m_form->addRow(tr("Title"), m_title);
    m_form->addRow(tr("Class"), m_class);
    m_form->addRow(tr("Rubric"), m_rubric);
    m_form->addRow(QString(), m_rubricSummary);
    m_form->addRow(QString(), m_carry);
    m_form->addRow(tr("Prompt"), withAdvice(m_prompt));
    m_form->addRow(tr("Kept in"), m_placeRow);
    m_form->setRowVisible(m_target, target == Target::OpenAssignment);
    body()->addLayout(m_form);
    body()->addStretch();

    resize(minimumWidth() * 8 / 7, 0);
    listRubrics();
    setInputs(inputs);
    if (!inputs.isEmpty())
        acceptButton()->setFocus();
    else if (isNew())
        m_title->setFocus();
    connect(m_target, &QComboBox::currentIndexChanged, this, &AddDialog::refresh);
    connect(m_divide, &QCheckBox::toggled, this, &AddDialog::refresh);
    connect(&m_looking, &Job::ended, this, [this] {
        refresh();
        if (std::exchange(m_acceptWhenLooked, false) && isVisible())
            accept();
    });
    connect(m_title, &QLineEdit::textChanged, this, &AddDialog::refresh);
    connect(m_rubric, &QComboBox::currentIndexChanged, this, [this] {
        if (m_rubric->currentIndex() == std::ssize(m_rubrics))
            chooseRubricFile();
        refresh();
    });
    if (session.store()) {
        session.read(this, listClasses, [this](const QStringList& classes) {
            m_class->setCompleter(new QCompleter(classes, this));
        });
    }
}

QLayout* AddDialog::inputsRow()
{
    const auto folder = [this] {
        chooseFolder(this, tr("Choose a folder of essays"),
                     [this](const QString& path) { setInputs({path}); });
    };
    const auto files = [this] {
        chooseEssayFiles(this, [this](const QStringList& paths) { setInputs(paths); });
    };

    auto* row = new QHBoxLayout;
    row->setSpacing(gap::small);
    row->addWidget(m_inputNames, 1);
    row->addWidget(makeButton(tr("Folder…"), "chooseFolder", folder));
    row->addWidget(makeButton(tr("Zip or files…"), "chooseFiles", files));
    return row;
}

QLayout* AddDialog::placeRow()
{
    const auto choose = [this] {
        chooseSavePath(this, tr("Keep the project in"), title(),
                       tr("Traitmark project (*.traitmark)"), [this](const QString& path) {
                           m_chosenPlace = path;
                           refresh();
                       });
    };
    auto* row = new QHBoxLayout;
    row->addWidget(m_place, 1);
    row->addWidget(makeButton(tr("Change…"), "changePlace", choose, ButtonStyle::Quiet));
    return row;
}

void AddDialog::listRubrics()
{
    m_rubric->addItem(tr("My own, from a spreadsheet…"));
    for (const RubricTemplate& each : rubricTemplates())
        addRubric(templateText(each.rubric.name), {each.rubric, templateText(each.summary)});
    for (const Assignment& earlier : m_session.assignments() | std::views::reverse)
        addRubric(tr("The same as in “%1”").arg(embedded(earlier.title)),
                  {earlier.rubric, {}, earlier.key});
    m_rubric->setCurrentIndex(0);
}

void AddDialog::addRubric(const QString& label, const RubricChoice& choice)
{
    const QSignalBlocker quiet(m_rubric);
    m_rubrics.push_back(choice);
    m_rubric->insertItem(m_rubric->count() - 1, label);
}

void AddDialog::chooseRubricFile()
{
    m_rubric->setCurrentIndex(0);
    chooseTable(this, tr("Choose a rubric"), [this](const QString& path) {
        try {
            addRubric(QFileInfo(path).fileName(), {readRubric(path)});
            m_rubric->setCurrentIndex(m_rubric->count() - 2);
        } catch (const std::exception& error) {
            inform(this, tr("The rubric could not be read"), QString::fromUtf8(error.what()));
        }
    });
}

void AddDialog::setInputs(const QStringList& inputs)
{
    m_inputs = inputs;
    const QFileInfo first(QDir::cleanPath(inputs.value(0)));
    m_inputNames->setText(inputs.isEmpty()    ? tr("None chosen yet")
                          : inputs.size() > 1 ? tr("%Ln file(s)", nullptr, int(inputs.size()))
                                              : first.fileName());
    const QString name = inputs.size() > 1 ? first.dir().dirName()
                         : first.isDir()   ? first.fileName()
                                           : first.completeBaseName();
    m_title->setPlaceholderText(inputs.isEmpty() || name.isEmpty() ? tr("Assignment") : name);
    lookForPrompts();
    refresh();
}

void AddDialog::lookForPrompts()
{
    m_acceptWhenLooked = false;
    m_looking.cancel();
    m_promptColumn.reset();
    if (!isTableName(m_inputs.value(0)))
        return;
    const auto offer = [this](const std::optional<PromptColumn>& column) {
        m_promptColumn = column;
        if (column)
            m_divide->setText(
                tr("An assignment for each of its %Ln prompt(s)", nullptr, column->prompts));
    };
    m_looking.start(
        tr("Reading the table"),
        [inputs = m_inputs](const Progress&) { return findPromptColumn(inputs); }, offer);
}

void AddDialog::accept()
{
    m_acceptWhenLooked = m_looking.running();
    if (!m_acceptWhenLooked)
        Dialog::accept();
}

bool AddDialog::divides() const
{
    return isNew() && m_promptColumn && m_divide->isChecked();
}

bool AddDialog::isNew() const
{
    return m_target->currentIndex() == 1;
}

QString AddDialog::title() const
{
    const QString typed = m_title->text().simplified();
    return typed.isEmpty() ? m_title->placeholderText() : typed;
}

QString AddDialog::place() const
{
    if (m_session.store())
        return {};
    return m_chosenPlace.isEmpty() ? freeProjectPath(title()) : m_chosenPlace;
}

void AddDialog::refresh()
{
    const RubricChoice& choice = m_rubrics.at(m_rubric->currentIndex());
    QStringList traits;
    for (const Trait& trait : choice.rubric.traits)
        traits.append(embedded(traitTitle(trait.name)));
    m_rubricSummary->setText(
        (choice.summary + '\n' + QLocale().createSeparatedList(traits)).trimmed());
    m_place->setText(QDir::toNativeSeparators(place()));

    for (QWidget* field : std::initializer_list<QWidget*>{m_title, m_rubric, m_rubricSummary})
        m_form->setRowVisible(field, isNew());
    m_form->setRowVisible(m_divide, isNew() && m_promptColumn);
    m_form->setRowVisible(m_prompt->parentWidget(), isNew() && !divides());
    m_form->setRowVisible(m_carry, isNew() && choice.assignment != 0);
    m_form->setRowVisible(m_placeRow, !m_session.store());
    acceptButton()->setText(m_inputs.isEmpty() && isNew() ? tr("Create") : tr("Score the essays"));
    acceptButton()->setEnabled(isNew() || !m_inputs.isEmpty());
    layout()->activate();
    if (body()->parentWidget() == this)
        resize(width(), heightForWidth(width()));
}

Addition AddDialog::addition() const
{
    Addition result{m_inputs, m_class->text().simplified()};
    if (!isNew())
        return result;
    const RubricChoice& choice = m_rubrics.at(m_rubric->currentIndex());
    result.assignment = Assignment{
        .title = title(), .prompt = m_prompt->toPlainText().trimmed(), .rubric = choice.rubric};
    result.carries = m_carry->isChecked() ? choice.assignment : 0;
    if (divides()) {
        result.promptColumn = m_promptColumn->header;
        result.assignment->prompt.clear();
    }
    result.projectPath = place();
    return result;
}

void chooseEssayFiles(QWidget* parent, const std::function<void(const QStringList&)>& chosen)
{
    const QString filter = AddDialog::tr("Essays, zips and tables (%1);;All files (*)");
    chooseFiles(parent, AddDialog::tr("Choose essays, a zip or a table"),
                filter.arg(essayFilePatterns().join(' ')), chosen);
}

} // namespace traitmark
