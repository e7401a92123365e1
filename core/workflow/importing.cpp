#include "core/workflow/importing.h"

#include "core/domain/folders.h"
#include "core/formats/essay_reader.h"
#include "core/formats/files.h"
#include "core/formats/marks_reader.h"
#include "core/formats/rubric_reader.h"
#include "core/scoring/scorer.h"
#include "core/store/assignments.h"
#include "core/workflow/known_essays.h"

namespace traitmark {
namespace {

/// One import, which takes its essays a batch at a time.
class Import {
public:
    Import(ProjectThread& store, qint64 assignment, const QString& className)
        : m_store(store), m_assignment(assignment), m_className(className),
          m_known(store.call([&](Project& p) { return listIdentities(p, assignment); }), className)
    {
    }

    void take(EssayBatch batch)
    {
        std::ranges::move(batch.problems, std::back_inserter(m_result.problems));
        std::vector<Essay> fresh;
        for (Essay& essay : batch.essays) {
            if (m_known.claimUnchanged(essay))
                ++m_result.unchanged;
            else
                (m_known.earlierDraftOf(essay) ? m_doubtful : fresh).push_back(std::move(essay));
        }
        add(std::move(fresh));
    }

    ImportResult finish()
    {
        std::vector<Essay> fresh;
        for (Essay& essay : m_doubtful) {
            if (const qint64 earlier = m_known.earlierDraftOf(essay)) {
                m_known.claim(earlier);
                m_result.resubmissions.push_back({earlier, std::move(essay)});
            } else {
                fresh.push_back(std::move(essay));
            }
        }
        add(std::move(fresh));
        return std::move(m_result);
    }

private:
    void add(std::vector<Essay> essays)
    {
        if (essays.empty())
            return;
        for (Essay& essay : essays)
            essay.id = m_known.takeId(essay.id);
        const std::vector<qint64> keys = m_store.call(
            [&](Project& p) { return addEssays(p, m_assignment, essays, m_className); });
        m_result.added.append_range(keys);
    }

    ProjectThread& m_store;
    qint64 m_assignment;
    QString m_className;
    KnownEssays m_known;
    /// Resubmissions, unless the essay that each would replace turns up later in the import.
    std::vector<Essay> m_doubtful;
    ImportResult m_result;
};

} // namespace

ImportResult importEssays(ProjectThread& store, qint64 assignment, const QStringList& inputs,
                          const QString& className, const Progress& progress)
{
    Import work(store, assignment, className);
    readEssaysInBatches(inputs, [&](EssayBatch batch) { work.take(std::move(batch)); }, progress);
    return work.finish();
}

ImportResult importEssays(ProjectThread& store, qint64 assignment, std::vector<Essay> essays,
                          const QString& className, const Progress& progress)
{
    constexpr std::size_t batchSize = 1000;
    Import work(store, assignment, className);
    for (std::size_t done = 0; done < essays.size(); done += batchSize) {
        progress.report(Stage::Writing, done, essays.size());
        const auto first = std::make_move_iterator(essays.begin() + done);
        work.take({{first, first + std::min(batchSize, essays.size() - done)}});
    }
    return work.finish();
}

void replaceEssays(Project& project, std::span<const Resubmission> resubmissions)
{
    project.write([&] {
        for (const Resubmission& resubmission : resubmissions)
            replaceEssay(project, resubmission.replaces, resubmission.essay);
    });
}

std::vector<qint64> keepBoth(Project& project, std::span<const Resubmission> resubmissions,
                             const QString& className)
{
    std::vector<qint64> keys;
    project.write([&] {
        std::map<qint64, std::vector<Essay>> byAssignment;
        for (const auto& [replaces, essay] : resubmissions)
            byAssignment[assignmentOf(project, replaces)].push_back(essay);
        for (auto& [assignment, essays] : byAssignment) {
            KnownEssays known(listIdentities(project, assignment), className);
            for (Essay& essay : essays)
                essay.id = known.takeId(essay.id);
            std::ranges::copy(addEssays(project, assignment, essays, className),
                              std::back_inserter(keys));
        }
    });
    return keys;
}

RatingsImport importMarks(ProjectThread& store, qint64 assignment, const QString& table,
                          OnConflict onConflict)
{
    const auto [rubric, essays] = store.call([&](Project& project) {
        return std::pair(loadAssignment(project, assignment).rubric,
                         listEssaysWithoutText(project, assignment));
    });
    const MarksOfEssays read = readMarks(table, rubric, essays);
    std::vector<Rating> marks;
    for (std::size_t i = 0; i < essays.size(); ++i) {
        for (const auto& [trait, level] : read.marks[i])
            marks.push_back({essays[i].key, trait, level});
    }
    RatingsImport result =
        store.call([&](Project& p) { return mergeRatings(p, assignment, marks, onConflict); });
    result.problems = read.problems;
    return result;
}

qint64 addSampleClass(ProjectThread& store)
{
    const QString prompt = resourcePath("sample-class/prompt.txt");
    const Assignment sample{
        .title = Tr::tr("Sample class"),
        .prompt =
            QString::fromUtf8(naming(prompt, [&] { return readBytes(prompt, limits::megabyte); }))
                .trimmed(),
        .rubric = defaultRubric()};
    const std::vector<Essay> essays = readEssays({resourcePath("sample")}).essays;
    const auto labels = readMarks(resourcePath("sample-class/marks.csv"), sample.rubric, essays);
    return store.call([&](Project& project) {
        qint64 assignment = 0;
        project.write([&] {
            assignment = addAssignment(project, sample);
            const qint64 rater = raterNamed(project, "Model-labelled", Rater::Kind::Model);
            const std::vector<qint64> keys = addEssays(project, assignment, essays);
            std::vector<Rating> ratings;
            for (std::size_t i = 0; i < keys.size(); ++i) {
                for (const auto& [trait, level] : labels.marks[i])
                    ratings.push_back({keys[i], trait, level, rater});
            }
            addRatings(project, ratings);
        });
        return assignment;
    });
}

void removeEssays(ProjectThread& store, std::span<const qint64> essays)
{
    forgetEssays(store.call([&](Project& project) { return eraseEssays(project, essays); }));
}

void removeAssignment(ProjectThread& store, qint64 assignment)
{
    forgetEssays(
        store.call([&](Project& project) { return eraseAssignment(project, assignment); }));
}

} // namespace traitmark
