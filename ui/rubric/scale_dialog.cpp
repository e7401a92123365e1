#include "ui/rubric/scale_dialog.h"

#include "core/domain/error.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/digits.h"
#include "ui/shared/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QLocale>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>

namespace traitmark {

namespace {

QString asTyped(double number)
{
    return numberText(number, 6).remove(QLocale().groupSeparator());
}

QStringList levelList(const Scale& scale)
{
    QStringList levels;
    for (const double level : scale.levels())
        levels.append(asTyped(level));
    return levels;
}

/// Numbers with spaces between them. A comma within one is a decimal point.
std::vector<double> numbersIn(const QString& text)
{
    static const QRegularExpression separator(R"([,;]?\s+|;)");
    std::vector<double> numbers;
    for (QString& part : plainDigits(text).split(separator, Qt::SkipEmptyParts)) {
        bool valid = false;
        numbers.push_back(part.replace(',', '.').toDouble(&valid));
        if (!valid)
            return {};
    }
    return numbers;
}

} // namespace

QString scaleText(const Scale& scale)
{
    if (!scale.step())
        return QLocale().createSeparatedList(levelList(scale));
    const QString min = numberText(scale.min());
    const QString max = numberText(scale.max());
    return scale.step() == 1
               ? Tr::tr("%1 to %2").arg(min, max)
               : Tr::tr("%1 to %2 in steps of %3").arg(min, max, numberText(*scale.step()));
}

void askScale(QWidget* parent, const Scale& present,
              const std::function<void(const Scale&, bool)>& chosen)
{
    auto* dialog = new Dialog(parent, Tr::tr("Change the scale"), Tr::tr("Change"));
    auto* even = named(new QRadioButton(Tr::tr("Even steps")), "evenSteps", {});
    auto* listed = named(new QRadioButton(Tr::tr("My own points")), "ownPoints", {});
    auto* form = new QFormLayout;
    const auto field = [form](const QString& label, const char* name, const QString& text) {
        auto* edit = named(new QLineEdit(text), name, label);
        form->addRow(label, edit);
        return edit;
    };
    QLineEdit* lowest = field(Tr::tr("Lowest"), "lowest", asTyped(present.min()));
    QLineEdit* highest = field(Tr::tr("Highest"), "highest", asTyped(present.max()));
    QLineEdit* step = field(Tr::tr("Step"), "step", asTyped(present.step().value_or(1)));
    QLineEdit* points = field(Tr::tr("Points"), "points", levelList(present).join(u' '));
    QLabel* verdict = makeLabel({}, TextStyle::Muted);
    verdict->setObjectName("verdict");
    auto* everyTrait = named(new QCheckBox(Tr::tr("Use it for every trait")), "everyTrait", {});

    const auto typed = [=]() -> std::optional<Scale> {
        if (listed->isChecked())
            return Scale::ofPoints(numbersIn(points->text()));
        const auto numbers = numbersIn(lowest->text() + ' ' + highest->text() + ' ' + step->text());
        return numbers.size() == 3 ? Scale::even(numbers[0], numbers[1], numbers[2]) : std::nullopt;
    };
    const auto check = [=] {
        for (QLineEdit* edit : {lowest, highest, step, points})
            form->setRowVisible(edit, (edit == points) == listed->isChecked());
        const auto scale = typed();
        dialog->acceptButton()->setEnabled(scale.has_value());
        if (scale)
            verdict->setText(
                Tr::tr("%Ln levels: %1", nullptr, int(scale->size())).arg(scaleText(*scale)));
        else if (listed->isChecked())
            verdict->setText(Tr::tr("Type two or more numbers with spaces between: 0 10 15 20."));
        else
            verdict->setText(Tr::tr("The step must lead from the lowest level exactly to the "
                                    "highest, in at most 1,000 steps."));
    };
    auto* kinds = new QHBoxLayout;
    kinds->addWidget(even);
    kinds->addWidget(listed, 1);
    dialog->body()->addLayout(kinds);
    dialog->body()->addLayout(form);
    dialog->body()->addWidget(verdict, 1, Qt::AlignTop);
    dialog->body()->addWidget(everyTrait);
    (present.step() ? even : listed)->setChecked(true);
    check();
    for (QLineEdit* edit : {lowest, highest, step, points})
        QObject::connect(edit, &QLineEdit::textChanged, dialog, check);
    QObject::connect(listed, &QRadioButton::toggled, dialog, check);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [=] { chosen(*typed(), everyTrait->isChecked()); });
    dialog->open();
}

} // namespace traitmark
