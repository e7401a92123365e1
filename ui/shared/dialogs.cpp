#include "ui/shared/dialogs.h"

#include "ui/shared/widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QSplitter>
#include <QStandardPaths>
#include <QVBoxLayout>
#include <algorithm>

namespace traitmark {

namespace {

QList<QUrl> usualPlaces()
{
    using enum QStandardPaths::StandardLocation;
    QList<QUrl> places;
    for (const auto place : {HomeLocation, DesktopLocation, DocumentsLocation, DownloadLocation}) {
        if (const QString folder = QStandardPaths::writableLocation(place); QFile::exists(folder))
            places.append(QUrl::fromLocalFile(folder));
    }
    return places << QUrl("file:");
}

/// Moves the body into an area that scrolls, if the dialog could not otherwise fit the room.
void scrollIfNeeded(QDialog* dialog, QVBoxLayout* body, const QRect& room)
{
    auto* layout = static_cast<QVBoxLayout*>(dialog->layout());
    const int place = layout->indexOf(body);
    if (place < 0 || (layout->totalMinimumSize().width() <= room.width() &&
                      layout->totalMinimumHeightForWidth(dialog->width()) <= room.height()))
        return;
    QWidget* focused = dialog->focusWidget();
    layout->removeItem(body);
    body->setParent(nullptr);
    QScrollArea* area = makeScrolled(body);
    layout->insertWidget(place, area, 1);
    area->show();
    layout->activate();
    if (focused)
        focused->setFocus();
}

/// A window neither grows by itself for text that wraps or is added, nor stops at the screen.
void fit(QDialog* dialog, QVBoxLayout* body)
{
    const QRect room = dialog->screen()->availableGeometry().adjusted(5, 40, -5, -10);
    scrollIfNeeded(dialog, body, room);
    const QSize size = dialog->size()
                           .expandedTo({dialog->layout()->totalMinimumSize().width(),
                                        dialog->heightForWidth(dialog->width())})
                           .boundedTo(room.size());
    if (size == dialog->size() || dialog->isMaximized())
        return;
    QRect place({}, size);
    const QWidget* parent = dialog->parentWidget();
    place.moveCenter(parent ? parent->window()->geometry().center() : room.center());
    place.moveLeft(std::clamp(place.left(), room.left(), room.right() + 1 - size.width()));
    place.moveTop(std::clamp(place.top(), room.top(), room.bottom() + 1 - size.height()));
    dialog->setGeometry(place);
}

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& filter,
                        QFileDialog::FileMode mode)
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const QString folder = QSettings().value("lastFolder", documents).toString();
    auto* dialog = new QFileDialog(parent, title, folder, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    // These apply only where the desktop has no file dialog of its own.
    dialog->resize(parent->window()->size() * 0.7);
    dialog->setSidebarUrls(usualPlaces());
    if (auto* panes = dialog->findChild<QSplitter*>())
        panes->setSizes({dialog->width() / 5, dialog->width() * 4 / 5});
    QObject::connect(dialog, &QFileDialog::filesSelected, dialog, [](const QStringList& paths) {
        QSettings().setValue("lastFolder", QFileInfo(paths.value(0)).absolutePath());
    });
    return dialog;
}

void openForOne(QFileDialog* dialog, const PathChosen& chosen)
{
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), chosen);
    dialog->open();
}

} // namespace

Dialog::Dialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), m_body(new QVBoxLayout),
      m_accept(makeButton(acceptText.isEmpty() ? tr("Close") : acceptText, "accept", {},
                          ButtonStyle::Primary)),
      m_buttons(new QDialogButtonBox)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(
        std::min(fontMetrics().averageCharWidth() * 72, screen()->availableSize().width() - 20));
    m_buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    if (!acceptText.isEmpty())
        m_buttons->addButton(makeButton(tr("Cancel"), "reject", {}), QDialogButtonBox::RejectRole);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(gap::page, 20, gap::page, 20);
    layout->setSpacing(gap::medium);
    m_body->setSpacing(10);
    layout->addWidget(makeLabel(title, TextStyle::Heading));
    layout->addLayout(m_body, 1);
    layout->addWidget(m_buttons);
    m_accept->setDefault(true);
}

bool Dialog::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        fit(this, m_body);
    return QDialog::event(event);
}

void Dialog::addChoice(const QString& text, const char* name, const std::function<void()>& action)
{
    const auto choose = [this, action] {
        reject();
        action();
    };
    m_buttons->addButton(makeButton(text, name, choose), QDialogButtonBox::ActionRole);
}

Dialog* confirm(QWidget* parent, const QString& title, const QString& text,
                const QString& acceptText, const std::function<void()>& action)
{
    auto* dialog = new Dialog(parent, title, acceptText);
    QLabel* label = makeLabel(text);
    label->setObjectName("question");
    dialog->body()->addWidget(label);
    QObject::connect(dialog, &QDialog::accepted, dialog, action);
    dialog->open();
    return dialog;
}

void inform(QWidget* parent, const QString& title, const QString& text)
{
    confirm(parent, title, text, {}, [] {});
}

QString asFileName(const QString& title)
{
    static const QRegularExpression refused(R"([/\\:*?"<>|]|^\.)");
    return title.simplified().replace(refused, "-").left(80);
}

void chooseFile(QWidget* parent, const QString& title, const QString& filter,
                const PathChosen& chosen)
{
    openForOne(fileDialog(parent, title, filter, QFileDialog::ExistingFile), chosen);
}

void chooseTable(QWidget* parent, const QString& title, const PathChosen& chosen)
{
    chooseFile(parent, title, Dialog::tr("Tables (*.csv *.tsv *.xlsx);;All files (*)"), chosen);
}

void chooseFiles(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, filter, QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
    dialog->open();
}

void chooseFolder(QWidget* parent, const QString& title, const PathChosen& chosen)
{
    openForOne(fileDialog(parent, title, {}, QFileDialog::Directory), chosen);
}

void chooseSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                    const QString& filter, const PathChosen& chosen)
{
    QFileDialog* dialog = fileDialog(parent, title, filter, QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto takeSuffix = [dialog](const QString& chosenFilter) {
        static const QRegularExpression suffix(R"(\*\.(\w+))");
        dialog->setDefaultSuffix(suffix.match(chosenFilter).captured(1));
    };
    takeSuffix(filter);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffix);
    // With its suffix, or a full stop in the title would be taken for the start of one.
    const QString suffixed = '.' + dialog->defaultSuffix();
    const QString name = asFileName(suggestedName);
    dialog->selectFile(name.contains('.') && !name.endsWith(suffixed) ? name + suffixed : name);
    openForOne(dialog, chosen);
}

} // namespace traitmark
