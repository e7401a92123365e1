#include "ui/shell/help.h"

#include "core/domain/error.h"
#include "core/domain/folders.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QFormLayout>
#include <QImage>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>

namespace traitmark {

namespace {

/// Follows links within the manual, and hands the rest to the desktop.
class Manual : public QTextBrowser {
public:
    Manual()
    {
        setOpenLinks(false);
        setLayoutDirection(Qt::LeftToRight);
        setTabChangesFocus(true);
        document()->setDocumentMargin(gap::medium);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            const QUrl target = source().resolved(link);
            if (target.isLocalFile())
                setSource(target);
            else
                QDesktopServices::openUrl(target);
        });
    }

    /// Screenshots are as wide as the main window.
    QVariant loadResource(int type, const QUrl& name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage image(source().resolved(name).toLocalFile());
        const double ratio = devicePixelRatio();
        image = image.scaledToWidth(qRound(760 * ratio), Qt::SmoothTransformation);
        image.setDevicePixelRatio(ratio);
        return image;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        markHeadings();
        if (name.hasFragment())
            scrollToAnchor(name.fragment());
    }

private:
    /// Gives each heading room above it, and the anchor that links know it by.
    void markHeadings()
    {
        static const QRegularExpression unspoken(R"([^\w -])");
        QTextCursor all(document());
        all.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat room = block.blockFormat();
            if (room.headingLevel() == 0)
                continue;
            room.setTopMargin(gap::page);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({block.text().toLower().remove(unspoken).replace(u' ', u'-')});
            QTextCursor heading(block);
            heading.setBlockFormat(room);
            heading.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            heading.mergeCharFormat(anchor);
        }
        all.endEditBlock();
    }
};

QString keyNames(std::initializer_list<QKeySequence> keys)
{
    QStringList names;
    for (const QKeySequence& key : keys)
        names.append(key.toString(QKeySequence::NativeText));
    return names.join("   ");
}

} // namespace

void showDocument(QWidget* parent, const QString& title, const QString& name)
{
    auto* dialog = new Dialog(parent, title);
    auto* manual = named(new Manual, "manual", title);
    manual->setSource(QUrl::fromLocalFile(resourcePath(name)));
    QPushButton* back =
        makeButton(Tr::tr("Back"), "back", [manual] { manual->backward(); }, ButtonStyle::Quiet);
    back->setShortcut(QKeySequence::Back);
    back->hide();
    QObject::connect(manual, &QTextBrowser::backwardAvailable, back, &QWidget::setVisible);
    dialog->body()->addWidget(back, 0, Qt::AlignLeading);
    dialog->body()->addWidget(manual);
    dialog->resize(880, 680);
    manual->setFocus();
    dialog->show();
}

void showKeys(QWidget* parent)
{
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(gap::page);
    form->setVerticalSpacing(4);
    const auto group = [form](const QString& title) {
        form->addRow(makeLabel(title, TextStyle::Muted));
    };
    const auto add = [form](const QString& keys, const QString& meaning) {
        form->addRow(makeLine(keys, TextStyle::Strong), makeLabel(meaning));
    };
    group(Tr::tr("While marking"));
    add(Tr::tr("0 to 9"), Tr::tr("Give that level, and go on. Type 3.5 or 15 as it is written."));
    add(keyNames({Qt::Key_Enter}),
        Tr::tr("Confirm a level that could go on, such as 3 where there is a 3.5"));
    add("↑ ↓", Tr::tr("The trait before or after"));
    add("← →", Tr::tr("The essay before or after"));
    add(keyNames({Qt::Key_Delete}), Tr::tr("Take the mark back"));
    add(keyNames({Qt::Key_Space, Qt::SHIFT | Qt::Key_Space}), Tr::tr("Scroll the essay"));
    add(keyNames({Qt::CTRL | Qt::Key_M}), Tr::tr("Write a comment; Esc returns to the traits"));
    add(keyNames({Qt::CTRL | Qt::Key_P}), Tr::tr("Show or hide the prompt"));
    group(Tr::tr("In the table of essays"));
    add(keyNames({QKeySequence::Find}), Tr::tr("Find a student"));
    add(keyNames({Qt::Key_Enter}), Tr::tr("Mark this essay"));
    add(keyNames({Qt::Key_Menu}), Tr::tr("Sort, accept, rename or remove"));
    group(Tr::tr("Anywhere"));
    add(keyNames({Qt::CTRL | Qt::Key_1, Qt::CTRL | Qt::Key_2}), Tr::tr("Go to a page"));
    add(keyNames({QKeySequence::Undo, Qt::CTRL | Qt::Key_Y}), Tr::tr("Undo, redo"));
    auto* dialog = new Dialog(parent, Tr::tr("Keyboard shortcuts"));
    dialog->body()->addLayout(form);
    dialog->resize(dialog->minimumWidth() * 5 / 4, 0);
    dialog->open();
}

void showAbout(QWidget* parent)
{
    Dialog* dialog = confirm(
        parent, "Traitmark " + QCoreApplication::applicationVersion(),
        Tr::tr("Scores essays trait by trait, on this computer. Its scores are a second opinion: "
               "the grade is yours to give.\n\nFree software under the GNU General Public "
               "License, version 3 or later, with no warranty."),
        {}, [] {});
    dialog->addChoice(Tr::tr("Licences…"), "licences", [parent] {
        // Only a package holds other people's libraries, and so their licences.
        const QString all = "licences/README.md";
        showDocument(parent, Tr::tr("Licences"),
                     QFileInfo::exists(resourcePath(all)) ? all : "manual/LICENSE");
    });
}

} // namespace traitmark
