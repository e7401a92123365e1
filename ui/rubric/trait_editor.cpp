#include "ui/rubric/trait_editor.h"

#include "ui/rubric/level_model.h"
#include "ui/rubric/scale_dialog.h"
#include "ui/shared/widgets.h"

#include <QApplication>
#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

namespace traitmark {

TraitEditor::TraitEditor()
    : m_name(named(new QLineEdit, "traitName", tr("Name"))),
      m_description(named(new QLineEdit, "traitDescription", tr("Description"))),
      m_scale(makeLine()), m_tie(named(new QComboBox, "tie", tr("Scored as"))),
      m_tieNote(makeLabel({}, TextStyle::Caption)), m_levels(new LevelModel(this)),
      m_table(makeTable("levels", tr("Levels")))
{
    setRole(this, "card");
    m_scale->setObjectName("scale");
    m_tie->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tieNote->setObjectName("tieNote");
    m_description->setPlaceholderText(tr("What you look for"));
    auto* scale = new QHBoxLayout;
    scale->addWidget(m_scale);
    scale->addWidget(makeButton(
        tr("Change…"), "changeScale", [this] { Q_EMIT scaleWanted(); }, ButtonStyle::Quiet));
    scale->addStretch();
    auto* tie = new QHBoxLayout;
    tie->setSpacing(12);
    tie->addWidget(m_tie, 2);
    tie->addWidget(m_tieNote, 3);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(gap::medium, gap::medium, gap::medium, gap::medium);
    form->setHorizontalSpacing(gap::medium);
    form->setVerticalSpacing(gap::small);
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Description"), m_description);
    form->addRow(tr("Scored as"), tie);
    form->addRow(tr("Scale"), scale);
    form->addRow(m_table);
    setUpLevels();

    connect(m_name, &QLineEdit::editingFinished, this, &TraitEditor::flush);
    connect(m_description, &QLineEdit::editingFinished, this, &TraitEditor::flush);
    connect(m_tie, &QComboBox::activated, this, [this](int index) {
        const QString tied = m_tie->itemData(index).toString();
        report([&](Trait& trait) { trait.tie = index == 0 ? std::nullopt : std::optional(tied); });
    });
}

void TraitEditor::setUpLevels()
{
    m_table->setModel(m_levels);
    m_table->setWordWrap(true);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setEditTriggers(m_table->editTriggers() | QAbstractItemView::SelectedClicked);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->verticalHeader()->setMinimumSectionSize(fontMetrics().height() * 5 / 2);
    QHeaderView* columns = m_table->horizontalHeader();
    columns->setStretchLastSection(true);
    columns->resizeSection(LevelModel::Level, fontMetrics().averageCharWidth() * 10);
    columns->resizeSection(LevelModel::Name, fontMetrics().averageCharWidth() * 22);
    connect(columns, &QHeaderView::sectionResized, m_table, &QTableView::resizeRowsToContents);
    connect(m_levels, &LevelModel::edited, this,
            [this](const auto& levels) { report([&](Trait& trait) { trait.levels = levels; }); });
}

void TraitEditor::setTrait(const Trait& trait, const ModelInfo& model, const QString& nearest)
{
    m_trait = trait;
    for (const auto& [field, text] :
         {std::pair(m_name, trait.name), {m_description, trait.description}}) {
        if (!field->isModified() && field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
    }
    m_scale->setText(scaleText(trait.scale));
    m_levels->setTrait(trait);

    m_tie->clear();
    m_tie->setEnabled(!model.traits.empty());
    m_tieNote->clear();
    if (model.traits.empty())
        return;
    m_tie->addItem(nearest.isEmpty() ? tr("No close match")
                                     : tr("%1 (the closest match)").arg(nearest));
    m_tie->addItem(tr("I mark this myself"), QString(""));
    for (const KnownTrait& known : model.traits)
        m_tie->addItem(known.name, known.name);
    m_tie->setCurrentIndex(trait.tie ? std::max(m_tie->findData(*trait.tie), 1) : 0);
    if (!model.trained && trait.tie != QString())
        m_tieNote->setText(tr("Traitmark learns this from your marks."));
    else if (!trait.tie.value_or(nearest).isEmpty())
        m_tieNote->setText(
            tr("Traitmark starts from what it knows of this, then follows your marks."));
    else if (trait.tie)
        m_tieNote->setText(tr("Left for you to mark."));
    else
        m_tieNote->setText(tr("Left for you to mark, until Traitmark can match your marks."));
}

void TraitEditor::flush()
{
    if (m_table->isAncestorOf(QApplication::focusWidget()))
        m_table->setFocus();
    if (!m_name->isModified() && !m_description->isModified())
        return;
    report([this](Trait& trait) {
        if (m_name->isModified())
            trait.name = m_name->text().simplified();
        if (m_description->isModified())
            trait.description = m_description->text().trimmed();
        m_name->setModified(false);
        m_description->setModified(false);
    });
}

void TraitEditor::editName()
{
    m_name->setFocus();
    m_name->selectAll();
}

void TraitEditor::report(const std::function<void(Trait&)>& change)
{
    Trait trait = m_trait;
    change(trait);
    Q_EMIT edited(trait);
}

} // namespace traitmark
