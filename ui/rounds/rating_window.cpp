#include "ui/rounds/rating_window.h"

#include "core/rounds/packet.h"
#include "core/store/assignments.h"
#include "core/store/essays.h"
#include "core/store/project_thread.h"
#include "ui/marking/marking_widget.h"
#include "ui/shared/appearance.h"
#include "ui/shared/banner.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/essay_view.h"
#include "ui/shared/level_text.h"
#include "ui/shared/widgets.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>

namespace traitmark {
namespace {

/// A longer pause between two key presses is a break, and not the rater's pace.
constexpr double longestSpell = 15 * 60;

const std::map<int, Code> codeKeys{{Qt::Key_B, Code::Blank},
                                   {Qt::Key_O, Code::OffTopic},
                                   {Qt::Key_C, Code::Copied},
                                   {Qt::Key_L, Code::OtherLanguage},
                                   {Qt::Key_U, Code::Urgent}};

void showAnchor(QWidget* parent, const QString& title, const QString& text)
{
    auto* dialog = new Dialog(parent, title);
    auto* view = new EssayView;
    view->setEssay(text);
    dialog->body()->addWidget(view);
    dialog->resize(720, 600);
    dialog->open();
}

} // namespace

struct RatingWindow::Work {
    /// With this rater's tasks only, and nobody's ratings.
    Round round;
    qint64 rater = 0;
    QString prompt;
    std::map<qint64, Essay> essays;

    static Work load(Project& project, qint64 round, qint64 rater)
    {
        Work work{round == 0 ? packetRound(project) : loadRound(project, round), rater};
        if (round == 0)
            work.rater = work.round.raters.front().key;
        std::erase_if(work.round.tasks,
                      [&](const Task& task) { return task.rater != work.rater || task.withdrawn; });
        const Assignment assignment = loadAssignment(project, work.round.assignment);
        work.prompt = (assignment.prompt + "\n\n" + assignment.sources).trimmed();
        project.read([&] {
            for (const Task& task : work.round.tasks)
                work.essays[task.essay] = loadEssay(project, task.essay);
            for (const auto& [essay, known] : work.round.known)
                work.essays[essay] = loadEssay(project, essay);
        });
        work.round.ratings.clear();
        work.round.readings.clear();
        return work;
    }
};

/// Swaps a task's marks and code for others.
class RatingWindow::Edit : public QUndoCommand {
public:
    Edit(RatingWindow& window, Marks marks, Code code)
        : m_window(window), m_index(window.m_current), m_marks(std::move(marks)), m_code(code)
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        const Task before = m_window.m_tasks[m_index];
        m_window.apply(m_index, m_marks, m_code);
        m_marks = before.marks;
        m_code = before.code;
    }

private:
    RatingWindow& m_window;
    std::size_t m_index;
    Marks m_marks;
    Code m_code;
};

template <class Job, class Done>
void RatingWindow::post(Job job, Done done)
{
    ++m_pending;
    m_store->post(std::move(job))
        .then(this, std::move(done))
        .onFailed(this,
                  [this](const std::exception& error) {
                      // Nothing more is taken, since it might look stored and not be.
                      m_failure->showNotice({Tone::Error, error.what()});
                      m_marking->setEnabled(false);
                      m_closing = false;
                  })
        .then(this, [this] {
            if (--m_pending == 0 && m_closing)
                close();
        });
}

RatingWindow::RatingWindow(std::shared_ptr<ProjectThread> store, qint64 round, qint64 rater,
                           QWidget* parent)
    : QWidget(parent, Qt::Window), m_store(std::move(store)), m_isPacket(round == 0),
      m_title(makeLine(tr("Opening…"), TextStyle::Title)),
      m_progress(named(makeLine({}, TextStyle::Muted), "ratingProgress", {})),
      m_failure(new Banner(Banner::Closing::Never)), m_status(new Banner(Banner::Closing::Never)),
      m_marking(new MarkingWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Rating"));
    setWindowModality(Qt::WindowModal);
    resize(parent ? parent->size() : QSize(1280, 700));
    // A packet may be opened before its parent has a place on the screen.
    if (parent && !m_isPacket)
        setGeometry(parent->geometry());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(gap::page, gap::medium, gap::page, gap::medium);
    layout->addLayout(makeHeader());
    layout->addWidget(m_failure);
    layout->addWidget(m_status);
    layout->addWidget(m_marking, 1);
    layout->addStretch();
    layout->addLayout(makeKeys());

    m_marking->setEnabled(false);
    m_marking->hide();
    connect(m_marking, &MarkingWidget::levelChosen, this, &RatingWindow::chooseLevel);
    connect(m_marking, &MarkingWidget::nextWanted, this, &RatingWindow::goOn);
    connect(m_marking, &MarkingWidget::previousWanted, this, &RatingWindow::revisit);
    connect(m_marking, &MarkingWidget::completed, this, [this] {
        if (m_tasks[m_current].role != EssayRole::Practice)
            goOn();
    });
    connect(m_marking, &MarkingWidget::commentEdited, this, [this](const QString& comment) {
        m_tasks[m_current].comment = comment;
        save();
    });
    connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &m_undoStack,
            &QUndoStack::undo);
    connect(new QShortcut(QKeySequence::Redo, this), &QShortcut::activated, &m_undoStack,
            &QUndoStack::redo);
    post([round, rater](Project& project) { return Work::load(project, round, rater); },
         [this](Work work) { start(std::move(work)); });
}

QLayout* RatingWindow::makeHeader()
{
    auto* header = new QHBoxLayout;
    header->setSpacing(gap::medium);
    header->addWidget(m_title);
    header->addWidget(m_progress, 1);
    // The menu bar is out of reach from here.
    QPushButton* view = makeButton(tr("View"), "ratingView", {});
    view->setMenu(new QMenu(view));
    addAppearanceActions(view->menu());
    addActions(view->menu()->actions());
    header->addWidget(view);
    header->addWidget(makeButton(tr("Close"), "closeRating", [this] { close(); }));
    return header;
}

QLayout* RatingWindow::makeKeys()
{
    auto* keys = new QHBoxLayout;
    const auto add = [&](const QString& text, int key, const char* name,
                         const std::function<void()>& action) {
        const auto act = [this, action] {
            if (!m_marking->isEnabled())
                return;
            m_marking->setFocus();
            action();
        };
        QPushButton* button =
            makeButton(QString("%1 (%2)").arg(text, QChar(key)), name, act, ButtonStyle::Quiet);
        button->setFocusPolicy(Qt::TabFocus);
        keys->addWidget(button);
        // A shortcut, unlike a key event, finds its letter on a keyboard set to Arabic.
        (new QShortcut(QKeySequence(key), this, this, act))->setAutoRepeat(false);
    };
    add(tr("Revisit"), Qt::Key_R, "revisit", [this] { revisit(); });
    add(tr("Skip"), Qt::Key_S, "skip", [this] { goOn(); });
    keys->addStretch();
    keys->addWidget(makeLine(tr("Instead of levels:"), TextStyle::Muted));
    for (const auto& [key, code] : codeKeys)
        add(describe(code), key, "code", [this, code] { toggleCode(code); });
    return keys;
}

void RatingWindow::start(Work work)
{
    m_title->setText(m_isPacket ? QFileInfo(m_store->path()).completeBaseName()
                                : work.round.raterNames[work.rater]);
    m_round = work.round.key;
    m_rubric = work.round.rubric;
    m_marking->setTask(work.prompt, m_rubric);
    addAnchors(work);
    for (const auto& [essay, known] : work.round.known) {
        if (known.role == EssayRole::Practice)
            m_practiceLevels[essay] = known.levels;
    }
    m_tasks = std::move(work.round.tasks);
    m_essays = std::move(work.essays);
    if (m_tasks.empty())
        throw Error(tr("There are no essays to rate."));
    m_marking->setEnabled(true);
    m_marking->show();
    const auto open =
        std::ranges::find_if(m_tasks, [&](const Task& t) { return !t.done(m_rubric); });
    goTo(open == m_tasks.end() ? 0 : open - m_tasks.begin());
    m_marking->setFocus();
}

void RatingWindow::addAnchors(const Work& work)
{
    for (const auto& [essay, known] : work.round.known) {
        if (known.role != EssayRole::Anchor)
            continue;
        for (const auto& [trait, level] : known.levels) {
            const QString title =
                tr("An example of %1: %2")
                    .arg(traitTitle(trait), levelText(*m_rubric.find(trait), level));
            const auto show = [this, title, essay] { showAnchor(this, title, textOf(essay)); };
            QPushButton* button = makeButton(tr("Example"), "anchor", show, ButtonStyle::Quiet);
            button->setFocusPolicy(Qt::TabFocus);
            m_marking->addBesideLevel(trait, level, button);
        }
    }
}

QString RatingWindow::textOf(qint64 essay) const
{
    // A packet's texts are blind already.
    return m_isPacket ? m_essays.at(essay).text : blindText(m_essays.at(essay));
}

void RatingWindow::goTo(std::size_t index)
{
    m_marking->flushComment();
    m_current = index;
    const Task& task = m_tasks[index];
    const QString title =
        task.role == EssayRole::Practice ? tr("Practice essay %1") : tr("Essay %1");
    m_marking->setEssay(title.arg(task.token.left(6)), textOf(task.essay), task.marks,
                        task.comment);
    m_clock.start();
    showState();
}

void RatingWindow::goOn()
{
    for (std::size_t step = 1; step < m_tasks.size(); ++step) {
        const std::size_t index = (m_current + step) % m_tasks.size();
        if (!m_tasks[index].done(m_rubric)) {
            m_visited.push_back(m_current);
            return goTo(index);
        }
    }
}

void RatingWindow::revisit()
{
    if (m_visited.empty())
        return goTo((m_current + m_tasks.size() - 1) % m_tasks.size());
    goTo(m_visited.back());
    m_visited.pop_back();
}

void RatingWindow::showState()
{
    const Task& task = m_tasks[m_current];
    const auto done =
        std::ranges::count_if(m_tasks, [&](const Task& t) { return t.done(m_rubric); });
    m_progress->setText(tr("%L1 of %L2 done").arg(done).arg(m_tasks.size()));
    QStringList lines;
    if (task.code == Code::Urgent) {
        lines << tr("This essay goes to the lead as an urgent concern. Say why in the comment, "
                    "then press Ctrl+Enter. Its button takes the code back.");
    } else if (task.code != Code::None) {
        lines << tr("You coded this essay “%1”, so it goes to the lead and no level counts. The "
                    "same key takes that back.")
                     .arg(describe(task.code));
    } else if (task.role == EssayRole::Practice && task.done(m_rubric)) {
        showFeedback();
        lines << tr("The known levels are under each trait. Press Enter to go on.");
    }
    if (done == 0) {
        lines << tr("Type a level for each trait, or click it. The next essay then follows. All "
                    "is stored as you go, so you can stop and carry on later.");
    } else if (done == std::ssize(m_tasks)) {
        lines << (m_isPacket ? tr("That was all. Close this window, and send the same file back.")
                             : tr("That was all, and it is stored. You can close this window."));
    }
    m_status->showNotice({done == std::ssize(m_tasks) ? Tone::Done : Tone::Info, lines.join(' ')});
    m_status->setVisible(!lines.isEmpty());
}

void RatingWindow::showFeedback()
{
    const Task& task = m_tasks[m_current];
    for (const auto& [trait, known] : m_practiceLevels[task.essay]) {
        const double given = task.marks.at(trait);
        const QString note = given == known  ? tr("You matched the known level, %1.")
                             : given > known ? tr("The known level is lower: %1.")
                                             : tr("The known level is higher: %1.");
        m_marking->setNote(trait, note.arg(levelText(*m_rubric.find(trait), known)));
    }
}

void RatingWindow::chooseLevel(const QString& trait, std::optional<double> level)
{
    Marks marks = m_tasks[m_current].marks;
    if (level)
        marks[trait] = *level;
    else
        marks.erase(trait);
    m_undoStack.push(new Edit(*this, marks, m_tasks[m_current].code));
}

void RatingWindow::toggleCode(Code code)
{
    const Task& task = m_tasks[m_current];
    m_undoStack.push(new Edit(*this, task.marks, task.code == code ? Code::None : code));
    // What is typed after an urgent concern is its reason, and must not be taken for more codes.
    if (task.code == Code::Urgent)
        m_marking->findChild<QWidget*>("comment")->setFocus();
    else if (task.code != Code::None)
        goOn();
}

void RatingWindow::apply(std::size_t index, const Marks& marks, Code code)
{
    if (index != m_current)
        goTo(index);
    m_tasks[index].marks = marks;
    m_tasks[index].code = code;
    m_marking->setMarks(marks);
    save();
    showState();
}

void RatingWindow::save()
{
    Task& task = m_tasks[m_current];
    task.seconds += std::min(longestSpell, static_cast<double>(m_clock.restart()) / 1000);
    post([round = m_round, task](Project& project) { saveTask(project, round, task); }, [] {});
}

void RatingWindow::closeEvent(QCloseEvent* event)
{
    m_marking->flushComment();
    // The window stays until the last mark is stored, so that a failure would be seen.
    m_closing = true;
    event->setAccepted(idle());
    if (idle())
        Q_EMIT closed();
}

RatingWindow* openPacket(const QString& path, QWidget* parent)
{
    auto* window = new RatingWindow(std::make_shared<ProjectThread>(path), 0, 0, parent);
    window->show();
    return window;
}

} // namespace traitmark
