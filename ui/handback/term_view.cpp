#include "ui/handback/term_view.h"

#include "ui/session/session.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/labels.h"
#include "ui/shared/level_text.h"
#include "ui/shared/saved_notice.h"
#include "ui/shared/text_table.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace traitmark {
namespace {

TextTable::Cell percentOf(const Grade& grade)
{
    if (const auto percent = grade.outOf(100))
        return {TermView::tr("%1%").arg(numberText(*percent, 0))};
    return {TermView::tr("No grade yet"), TextTable::Cell::Muted};
}

QTableView* makeView(const char* name, const QString& description, TextTable* model)
{
    QTableView* view = makeTable(name, description);
    view->setModel(model);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->horizontalHeader()->setResizeContentsPrecision(100);
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    view->horizontalHeader()->setStretchLastSection(true);
    return view;
}

} // namespace

TermView::TermView(Session& session)
    : m_session(session), m_job(session.activity()), m_totals(new TextTable(this)),
      m_levels(new TextTable(this)), m_students(makeView("term", tr("Totals"), m_totals)),
      m_name(new ElidedLabel("heading"))
{
    auto* top = new QHBoxLayout;
    top->addWidget(makeLabel(tr("Every assignment in this project. Only marks and accepted scores "
                                "count; a dash is work that was not handed in."),
                             TextStyle::Muted),
                   1);
    top->addWidget(makeButton(tr("Save as a spreadsheet…"), "saveTerm", [this] { save(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, gap::small, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_students, 3);
    layout->addWidget(m_name);
    layout->addWidget(makeView("termLevels", tr("The student’s levels"), m_levels), 2);
    connect(m_students->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &TermView::showStudent);
}

void TermView::reload()
{
    m_session.read(this, loadTerm, [this](Term term) { showTerm(std::move(term)); });
}

void TermView::showTerm(Term loaded)
{
    m_term = std::make_shared<const Term>(std::move(loaded));
    const auto cell = [term = m_term](std::size_t row, int column) -> TextTable::Cell {
        const Term::Record& record = term->students[row];
        if (column < 2)
            return {column == 0 ? record.student.name : record.className};
        TextTable::Cell found{"–", TextTable::Cell::Muted};
        int count = 0;
        for (const Term::Result& result : record.results)
            if (int(result.assignment) == column - 2)
                found = ++count == 1
                            ? percentOf(result.grade)
                            : TextTable::Cell{found.text + ", " + percentOf(result.grade).text};
        return found;
    };
    m_totals->show(QStringList{tr("Student"), tr("Class")} + m_term->assignments,
                   m_term->students.size(), cell);
    m_students->setColumnHidden(1, m_term->students.empty() ||
                                       m_term->students.back().className.isEmpty());
    if (!m_students->currentIndex().isValid())
        m_students->selectRow(0);
    showStudent();
}

void TermView::showStudent()
{
    const std::size_t index = m_students->currentIndex().row();
    if (index >= m_term->students.size())
        return;
    QStringList header{tr("Assignment"), tr("Total")};
    for (const QString& trait : m_term->traits)
        header.append(traitTitle(trait));
    const auto cell = [term = m_term, index](std::size_t row, int column) -> TextTable::Cell {
        const auto& [assignment, grade, levels] = term->students[index].results[row];
        if (column == 0)
            return {term->assignments[qsizetype(assignment)]};
        if (column == 1)
            return grade.ready() ? percentOf(grade)
                                 : TextTable::Cell{grade.status(), TextTable::Cell::Muted};
        const auto level = levels.find(term->traits[column - 2]);
        return {level == levels.end() ? QString() : numberText(level->second)};
    };
    m_name->setText(m_term->students[index].student.name);
    m_levels->show(header, m_term->students[index].results.size(), cell);
}

void TermView::save()
{
    chooseSavePath(
        this, tr("Save the term’s scores"), tr("Term"), tr("Excel workbook (*.xlsx);;CSV (*.csv)"),
        [this](const QString& path) {
            m_job.start(
                tr("Saving"),
                [path, term = m_term](const JobProgress&) { writeTable(path, termTable(*term)); },
                [this, path] { m_session.activity().tell(savedNotice(path)); });
        });
}

} // namespace traitmark
