#include "core/formats/essay_files.h"

#include "core/formats/files.h"
#include "core/formats/zip.h"

#include <QDir>
#include <QRegularExpression>
#include <algorithm>
#include <set>

namespace traitmark {
namespace {

using Kind = Submission::Kind;

/// What systems and editors leave beside documents.
bool isClutter(const QString& path)
{
    static const QRegularExpression pattern(
        R"((^|/)(\.[^./]|~\$|__MACOSX(/|$)|(Thumbs\.db|desktop\.ini|Icon\r)$))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(path).hasMatch();
}

class Listing {
public:
    explicit Listing(const Progress& progress) : m_progress(progress) {}

    void addFolder(const QDir& folder, const QString& prefix)
    {
        if (!m_folders.insert(folder.canonicalPath()).second)
            return;
        if (!folder.isReadable())
            files.push_back({prefix, folder.path(), {}, Tr::tr("The folder cannot be opened.")});
        const auto kinds = QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot;
        for (const QFileInfo& entry : folder.entryInfoList(kinds, QDir::Unsorted)) {
            m_progress.check();
            const QString id = prefix + entry.fileName().normalized(QString::NormalizationForm_C);
            if (isClutter(entry.fileName()))
                continue;
            if (entry.isFile() || !entry.exists())
                addFile({id, entry.filePath()}, id + u'/', 0);
            else if (entry.isDir())
                addFolder(QDir(entry.filePath()), id + u'/');
        }
    }

    /// A zip's files take its place, with `prefix` before their ids.
    void addFile(EssayFile file, const QString& prefix, int depth)
    {
        if (!file.failure.isEmpty() || !file.path.endsWith(".zip", Qt::CaseInsensitive)) {
            files.push_back(std::move(file));
            return;
        }
        try {
            if (depth >= limits::zipNesting)
                throw Error(Tr::tr("It is a zip too deep within other zips. Unpack it first."));
            const auto wanted = [&](const QString& path) {
                m_progress.check();
                return !isClutter(path);
            };
            const QByteArray zip = file.bytes(limits::collectionBytes);
            qint64 budget = m_budget;
            std::vector<ZipEntry> entries = unzip(zip, limits::documentBytes, budget, wanted);
            m_budget = budget;
            for (auto& [path, bytes, failure] : entries)
                addFile({prefix + path, file.path + u'/' + path, std::move(bytes), failure},
                        prefix + path + u'/', depth + 1);
        } catch (const Error& error) {
            files.push_back({file.id, file.path, {}, error.what()});
        }
    }

    std::vector<EssayFile> files;

private:
    const Progress& m_progress;
    qint64 m_budget = limits::collectionBytes;
    /// Those seen, so that a link cannot lead in a circle.
    std::set<QString> m_folders;
};

/// Gives each Blackboard file its student from the receipt, which is then of no more use.
void useReceipts(std::vector<EssayFile>& files)
{
    for (EssayFile& receipt : files) {
        if (receipt.submission.kind != Kind::Receipt)
            continue;
        Student student;
        try {
            student = studentInReceipt(decodeText(receipt.bytes(limits::megabyte)).text);
        } catch (const Error&) {
            student = receipt.submission.student;
        }
        receipt.failure = Tr::tr("This attempt has no file, only Blackboard's receipt.");
        for (EssayFile& file : files) {
            if (file.submission.attempt != receipt.submission.attempt ||
                !file.id.startsWith(receipt.id.chopped(4) + u'_'))
                continue;
            receipt.submission.kind = Kind::PassedOver;
            if (!student.id.isEmpty())
                file.submission.student = student;
        }
    }
}

/// A teacher's own papers often lie beside the essays.
void noteCompanion(EssayFile& file)
{
    static const QRegularExpression pattern(
        R"(^((the|my|essay|writing|assignment|marking|scoring|grading)[ _-]?)?)"
        R"((prompts?|rubrics?|instructions|readme)$)",
        QRegularExpression::CaseInsensitiveOption);
    if (file.submission.student == Student() &&
        pattern.match(QFileInfo(file.id).completeBaseName()).hasMatch())
        file.failure = Tr::tr("By its name this is a prompt, a rubric or instructions, so it was "
                              "not scored. If it is an essay, rename it.");
}

/// Orders "essay 2" before "Essay 10", and the same on every machine.
QString naturalKey(const QString& text)
{
    QString key;
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype end =
            std::find_if(text.begin() + at, text.end(), [](QChar c) { return !c.isDigit(); }) -
            text.begin();
        key += end > at ? text.sliced(at, end - at).rightJustified(20, u'0')
                        : QString(text[at].toCaseFolded());
        at = std::max(end, at + 1);
    }
    return key + QChar() + text;
}

std::vector<EssayFile> filesOf(const QString& input, const Progress& progress)
{
    const QFileInfo info(input);
    Listing listing(progress);
    if (info.isDir())
        listing.addFolder(QDir(input), {});
    else
        listing.addFile({info.fileName(), input}, {}, 0);
    if (listing.files.empty())
        return {{info.fileName(), input, {}, Tr::tr("There are no files in it.")}};

    std::multimap<QString, EssayFile*> sorted;
    for (EssayFile& file : listing.files)
        sorted.emplace(naturalKey(file.id), &file);
    std::vector<EssayFile> files;
    for (const auto& [key, file] : sorted)
        files.push_back(std::move(*file));
    return files;
}

} // namespace

QByteArray EssayFile::bytes(qint64 limit) const
{
    return unpacked ? *unpacked : readBytes(path, limit);
}

std::vector<EssayFile> listEssayFiles(const QStringList& inputs, const Progress& progress)
{
    std::vector<EssayFile> files;
    for (const QString& input : inputs)
        std::ranges::move(filesOf(input, progress), std::back_inserter(files));
    const QDir current = QDir::current();
    QStringList paths;
    for (const EssayFile& file : files)
        paths.append(QDir::cleanPath(current.absoluteFilePath(file.path)));
    const std::vector<Submission> submissions = recogniseSubmissions(paths);
    for (std::size_t i = 0; i < files.size(); ++i) {
        files[i].submission = submissions[i];
        if (inputs.size() > 1 || files[i].path != inputs[0])
            noteCompanion(files[i]);
    }
    useReceipts(files);
    std::erase_if(files, [](const auto& file) { return file.submission.kind == Kind::PassedOver; });
    return files;
}

} // namespace traitmark
