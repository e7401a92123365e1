#include "ui/rounds/raters_view.h"

#include "core/rounds/packet.h"
#include "core/rounds/planning.h"
#include "ui/rounds/rating_window.h"
#include "ui/session/session.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/saved_notice.h"
#include "ui/shared/widgets.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QTableView>

namespace traitmark {
namespace {

QString durationText(double seconds)
{
    if (seconds < 90)
        return RatersView::tr("%1 s").arg(numberText(seconds, 0));
    if (seconds < 90 * 60)
        return RatersView::tr("%1 min").arg(numberText(seconds / 60, seconds < 600 ? 1 : 0));
    return RatersView::tr("%1 h").arg(numberText(seconds / 3600, 1));
}

QStringList cellsOf(const RaterProgress& progress)
{
    const auto outOf = [](int part, int whole) {
        return RatersView::tr("%L1 of %L2").arg(part).arg(whole);
    };
    const int left = progress.assigned - progress.done;
    const auto pace = progress.secondsPerEssay;
    QString timeLeft = pace ? durationText(left * *pace) : QString();
    if (progress.rater.setAside || left == 0)
        timeLeft =
            progress.rater.setAside ? RatersView::tr("Set aside") : RatersView::tr("Finished");
    return {progress.rater.name, outOf(progress.done, progress.assigned),
            pace ? durationText(*pace) : QString(), timeLeft,
            progress.checked > 0 ? outOf(progress.checksMatched, progress.checked) : QString()};
}

} // namespace

RatersView::RatersView(Session& session)
    : m_session(session), m_urgent(new Banner(Banner::Closing::Never)),
      m_late(new Banner(Banner::Closing::Never)), m_model(new QStandardItemModel(this)),
      m_table(makeTable("raters", tr("Raters"))),
      m_rate(makeButton(
          {}, "rate", [this] { rate(); }, ButtonStyle::Primary)),
      m_packet(makeButton(tr("Save a packet…"), "savePacket", [this] { savePacket(); })),
      m_reassign(makeButton(tr("Reassign…"), "reassign", [this] { reassignWork(); })),
      m_setAside(makeButton({}, "setAside", [this] { toggleSetAside(); }))
{
    m_model->setHorizontalHeaderLabels({tr("Rater"), tr("Essays done"), tr("Time per essay"),
                                        tr("Time left"), tr("Check levels matched")});
    m_table->setModel(m_model);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_packet->setToolTip(
        tr("A file for a rater on another computer, with no names or scores in it"));
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &RatersView::enableButtons);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_rate, m_packet, m_reassign, m_setAside})
        buttons->addWidget(button);
    buttons->addStretch();
    buttons->addWidget(
        makeButton(tr("Merge packets…"), "mergePackets", [this] { Q_EMIT mergeWanted(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, gap::medium, 0, 0);
    layout->setSpacing(gap::small);
    layout->addWidget(m_urgent);
    layout->addWidget(m_late);
    layout->addLayout(buttons);
    layout->addWidget(m_table);
}

void RatersView::showRound(std::shared_ptr<const RoundStatus> status)
{
    const int row = m_table->currentIndex().row();
    m_status = std::move(status);
    m_model->setRowCount(0);
    for (const RaterProgress& progress : m_status->progress) {
        QList<QStandardItem*> items;
        for (const QString& cell : cellsOf(progress))
            items << new QStandardItem(cell);
        m_model->appendRow(items);
    }
    m_table->selectRow(std::clamp(row, 0, m_model->rowCount() - 1));
    enableButtons();
    showNotices();
}

void RatersView::showNotices()
{
    m_urgent->showNotice({Tone::Warning, tr("A rater has raised an urgent concern. The essay is "
                                            "at the top of the Adjudication tab.")});
    m_urgent->setVisible(std::ranges::any_of(m_status->referrals, [](const Referral& referral) {
        return referral.urgent() && !referral.codesHandled;
    }));
    m_late->showNotice(
        {Tone::Info,
         tr("%Ln essay(s) (was|were) added since the round began.", nullptr, m_status->lateEssays),
         tr("Share them out"), [this] {
             m_session.write(this, [round = m_status->round.key](Project& project) {
                 assignLateEssays(project, round);
             });
         }});
    m_late->setVisible(m_status->lateEssays > 0 && m_status->round.isOpen());
}

const RaterProgress& RatersView::chosen() const
{
    return m_status->progress[std::clamp<int>(m_table->currentIndex().row(), 0,
                                              m_status->progress.size() - 1)];
}

void RatersView::enableButtons()
{
    const RaterProgress& progress = chosen();
    const bool active = m_status->round.isOpen() && !progress.rater.setAside;
    m_rate->setText(tr("Rate as %1").arg(plainCaption(progress.rater.name)));
    m_rate->setEnabled(active && progress.assigned > 0);
    m_packet->setEnabled(active && progress.done < progress.assigned);
    m_reassign->setEnabled(active && progress.movable > 0);
    m_setAside->setText(progress.rater.setAside ? tr("Count ratings again")
                                                : tr("Set ratings aside…"));
    m_setAside->setEnabled(m_status->round.isOpen());
}

void RatersView::rate()
{
    auto* rating =
        new RatingWindow(m_session.store(), m_status->round.key, chosen().rater.key, window());
    connect(rating, &RatingWindow::closed, &m_session, &Session::reload);
    rating->show();
}

void RatersView::savePacket()
{
    const auto save = [this, round = m_status->round.key,
                       rater = chosen().rater.key](const QString& path) {
        m_session.read(
            this, [=](Project& project) { return writePacket(project, round, rater, path); },
            [this, path](int count) {
                const QString text = tr("Saved %1. The rater opens it in Traitmark, rates its %Ln "
                                        "essay(s), and sends the same file back.",
                                        nullptr, count);
                m_session.activity().tell(savedNotice(path, text.arg(QFileInfo(path).fileName())));
            });
    };
    const QString name = m_status->round.name + " - " + chosen().rater.name;
    chooseSavePath(this, tr("Save a packet"), name, tr("Packets (*%1)").arg(packetSuffix), save);
}

void RatersView::reassignWork()
{
    const RaterProgress from = chosen();
    auto* dialog =
        new Dialog(this, tr("Reassign essays of %1").arg(from.rater.name), tr("Reassign"));
    auto* count = new QSpinBox;
    count->setRange(1, from.movable);
    count->setValue(from.movable);
    auto* target = named(new QComboBox, "reassignTo", tr("To"));
    target->setEditable(true);
    target->lineEdit()->setPlaceholderText(tr("A rater, or a new name"));
    for (const RoundRater& rater : m_status->round.raters) {
        if (rater.key != from.rater.key && !rater.setAside)
            target->addItem(rater.name);
    }
    auto* form = new QFormLayout;
    form->addRow(tr("Essays not yet begun"), count);
    form->addRow(tr("To"), target);
    dialog->body()->addLayout(form);
    connect(dialog, &QDialog::accepted, this, [this, from, count, target] {
        const auto move = [round = m_status->round.key, from, to = target->currentText(),
                           wanted = count->value()](Project& project) {
            return reassign(project, round, from.rater.key, to, wanted);
        };
        m_session.read(this, move, [this, wanted = count->value()](int moved) {
            m_session.reload();
            if (moved < wanted) {
                m_session.activity().tell(
                    {Tone::Warning, tr("Moved %L1 of %L2. That rater has the others already.")
                                        .arg(moved)
                                        .arg(wanted)});
            }
        });
    });
    dialog->open();
}

void RatersView::toggleSetAside()
{
    const qint64 round = m_status->round.key;
    const RoundRater rater = chosen().rater;
    if (rater.setAside) {
        m_session.write(this, [=](Project& project) { reinstateRater(project, round, rater.key); });
        return;
    }
    const auto tellUnplaced = [this](int unplaced) {
        m_session.reload();
        if (unplaced > 0) {
            m_session.activity().tell(
                {Tone::Warning, tr("%Ln essay(s) (is|are) left with one reading fewer, since every "
                                   "other rater has (it|them) already.",
                                   nullptr, unplaced)});
        }
    };
    confirm(this, tr("Set the ratings of %1 aside?").arg(rater.name),
            tr("They stop counting, and those essays are queued for the other raters. Nothing is "
               "erased: you can count them again later."),
            tr("Set aside"), [this, round, rater, tellUnplaced] {
                m_session.read(
                    this, [=](Project& p) { return setRaterAside(p, round, rater.key); },
                    tellUnplaced);
            });
}

} // namespace traitmark
