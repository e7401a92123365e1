#include "ui/shell/status_strip.h"

#include "ui/shared/labels.h"
#include "ui/shared/widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace traitmark {

StatusStrip::StatusStrip(Activity& activity)
{
    setRole(this, "statusStrip");
    QLabel* title = makeLine({}, TextStyle::Strong);
    auto* detail = new ElidedLabel("muted");
    auto* bar = named(new QProgressBar, "progress", tr("Progress"));
    bar->setTextVisible(false);
    bar->setFixedWidth(240);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(gap::page, 4, gap::medium, 4);
    layout->setSpacing(gap::medium);
    layout->addWidget(title);
    layout->addWidget(bar);
    layout->addWidget(detail, 1);
    layout->addWidget(makeButton(
        tr("Cancel"), "cancelJob", [&activity] { activity.cancelShown(); }, ButtonStyle::Quiet));
    hide();

    connect(&activity, &Activity::statusChanged, this, [this, &activity, title, detail, bar] {
        const auto status = activity.status();
        setVisible(status.has_value());
        if (!status)
            return;
        title->setText(status->title);
        detail->setText(status->detail);
        bar->setRange(0, status->fraction ? 1000 : 0);
        bar->setValue(qRound(status->fraction.value_or(0) * 1000));
    });
}

} // namespace traitmark
