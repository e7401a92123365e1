#include "ui/start/start_page.h"

#include "ui/shared/labels.h"
#include "ui/shared/theme.h"
#include "ui/shared/two_line_delegate.h"
#include "ui/shared/widgets.h"
#include "ui/start/importer.h"
#include "ui/start/projects.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace traitmark {

namespace {

QLabel* centred(QLabel* label)
{
    label->setAlignment(Qt::AlignCenter);
    return label;
}

QLayout* centredRow(std::initializer_list<QWidget*> widgets, int spacing = gap::small)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing);
    row->addStretch();
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    row->addStretch();
    return row;
}

} // namespace

StartPage::StartPage(Importer& importer)
    : m_importer(importer), m_recent(named(new QListWidget, "recent", tr("Recent projects"))),
      m_recentCard(recentCard())
{
    auto* column = new QVBoxLayout;
    column->setContentsMargins(gap::page, gap::medium, gap::page, gap::medium);
    column->setSpacing(gap::small);
    column->addStretch(2);
    column->addLayout(centredRow({new IconLabel(2.7, QIcon(":/icons/traitmark.svg")),
                                  makeLine("Traitmark", TextStyle::Display)},
                                 14));
    column->addWidget(centred(makeLabel(
        tr("A score for every trait of every essay, to your own standard."), TextStyle::Muted)));
    column->addSpacing(gap::page);
    column->addLayout(centredRow({dropZone(), m_recentCard}, gap::page));
    column->addSpacing(gap::medium);
    column->addLayout(centredRow({makeButton(tr("Try the sample class"), "trySample",
                                             [&importer] { importer.openSample(); }),
                                  makeButton(tr("Open a project…"), "openProject",
                                             [&importer] { importer.chooseProject(); })}));
    column->addStretch(3);
    column->addWidget(
        centred(makeLabel(tr("Essays never leave this computer."), TextStyle::Caption)));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeScrolled(column));
}

QWidget* StartPage::dropZone()
{
    const auto add = [this](const QStringList& paths) { m_importer.take(paths); };
    const auto folder = [this, add] {
        chooseFolder(this, tr("Choose a folder of essays"),
                     [add](const QString& path) { add({path}); });
    };
    auto* zone = new QFrame;
    setRole(zone, "dropZone");
    zone->setMinimumSize(540, 290);
    auto* column = new QVBoxLayout(zone);
    column->setContentsMargins(40, gap::page, 40, gap::page);
    column->setSpacing(gap::small);
    column->addStretch();
    column->addWidget(new IconLabel(2.5, themedIcon("folder")), 0, Qt::AlignCenter);
    column->addWidget(centred(makeLabel(tr("Drop your class’s essays here"), TextStyle::Heading)));
    column->addWidget(centred(makeLabel(tr("A folder of Word, PDF or text files, the zip from your "
                                           "learning platform, or a spreadsheet of essays."),
                                        TextStyle::Muted)));
    column->addSpacing(gap::small);
    m_first = makeButton(tr("Choose a folder…"), "chooseFolder", folder, ButtonStyle::Primary);
    column->addLayout(
        centredRow({m_first, makeButton(tr("Choose a zip or files…"), "chooseFiles",
                                        [=, this] { chooseEssayFiles(this, add); })}));
    column->addStretch();
    return zone;
}

QWidget* StartPage::recentCard()
{
    m_recent->setItemDelegate(new TwoLineDelegate(this));
    m_recent->setMouseTracking(true);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    setRole(m_recent, "bare");
    const auto open = [this](const QListWidgetItem* item) {
        m_importer.take({item->data(Qt::UserRole).toString()});
    };
    connect(m_recent, &QListWidget::itemClicked, this, open);
    connect(m_recent, &QListWidget::itemActivated, this, open);

    auto* column = new QVBoxLayout;
    column->addWidget(makeLabel(tr("Recent projects"), TextStyle::Heading));
    column->addWidget(m_recent);
    QFrame* card = makeCard(column);
    card->setMinimumWidth(340);
    return card;
}

void StartPage::showEvent(QShowEvent* event)
{
    m_recent->clear();
    for (const QString& path : recentProjects()) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(file.completeBaseName(), m_recent);
        item->setData(Qt::UserRole, path);
        item->setData(TwoLineDelegate::SecondLineRole,
                      QLocale().toString(file.lastModified().date()));
        item->setToolTip(plainTip(QDir::toNativeSeparators(path)));
    }
    m_recentCard->setVisible(m_recent->count() > 0);
    m_recent->setCurrentRow(0);
    (m_recent->count() > 0 ? m_recent : m_first)->setFocus();
    QWidget::showEvent(event);
}

} // namespace traitmark
