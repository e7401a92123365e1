#include "core/formats/bulk_download.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <set>

namespace traitmark {
namespace {

using Kind = Submission::Kind;

enum Platform { Moodle, Blackboard, Brightspace, Schoology, Teams, Canvas, Classroom, None };

/// By Platform. `rest` is the name that the student gave the file, and `work` the assignment.
const std::array<QRegularExpression, None> patterns{
    QRegularExpression(R"(/(?<name>[^/]+)_(?<id>\d+)_assignsubmission_(file|onlinetext))"),
    QRegularExpression(R"(/(?<work>[^/]+)_(?<id>[^/_]+)_attempt_(?<attempt>\d{4}(-\d\d){5}))"
                       R"((?<rest>\.txt$|_))"),
    QRegularExpression(R"(/(?<id>\d+)-(?<work>\d+) - (?<name>[^/]+?) ?- )"
                       R"((?<date>[^/]*?\d{4} \d{3,4}( [AP]M)?)(/| - ))"),
    QRegularExpression(R"(/(?<name>[^/]+) - (?<id>[^/ ]+)/Revision (?<attempt>\d+) - [^/]+/)"),
    QRegularExpression(R"(/Submitted files/(?<name>[^/]+)/(?<work>[^/]+)/)"
                       R"((Version (?<attempt>\d+)/)?)"),
    QRegularExpression(R"(/(LATE_)?(?<name>[^\p{Lu}/ ]+?)(_LATE|_late)?_(?<id>[1-9]\d*)_)"
                       R"(((?<file>[1-9]\d{2,})_[^/]+|(?<rest>text|link)\.html)$)"),
    QRegularExpression(R"(/(?<name>\pL[^/]*?) - (?<work>[^/]+)\.\w+$)"),
};

struct Match {
    Platform platform = None;
    QRegularExpressionMatch parts;
    /// Where the download was unpacked.
    QString folder;

    QString operator[](QStringView name) const { return parts.captured(name); }
};

Match matchOf(const QString& path)
{
    for (int platform = 0; platform < None; ++platform)
        if (const auto parts = patterns.at(platform).match(u'/' + path); parts.hasMatch())
            return {Platform(platform), parts, path.left(std::max(parts.capturedStart() - 1, 0LL))};
    return {};
}

/// Canvas's and Classroom's names could be anyone's ("essay_2024_101_draft", "Essay - Student 4"),
/// so they count only where the files together bear them out.
void dropLookalikes(std::vector<Match>& matches)
{
    std::map<QString, std::set<QString>> namesOfId;
    std::map<QString, std::set<QString>> idsOfName;
    std::map<QString, int> usesOfFile;
    std::map<QString, std::set<QString>> namesOfTitle;
    for (const Match& match : matches) {
        if (match.platform == Canvas) {
            namesOfId[match[u"id"]].insert(match[u"name"]);
            idsOfName[match[u"name"]].insert(match[u"id"]);
            ++usesOfFile[match.folder + u'/' + match[u"file"]];
        } else if (match.platform == Classroom) {
            namesOfTitle[match[u"work"]].insert(match[u"name"]);
        }
    }
    std::set<QString> classmates;
    for (const auto& [title, names] : namesOfTitle)
        if (names.size() > 1)
            classmates.insert(names.begin(), names.end());
    for (Match& match : matches) {
        const bool falseCanvas =
            match.platform == Canvas && !match[u"file"].isEmpty() &&
            (namesOfId[match[u"id"]].size() > 1 ||
             usesOfFile[match.folder + u'/' + match[u"file"]] > 1 ||
             (match[u"name"] != "anon" && idsOfName[match[u"name"]].size() > 3));
        if (falseCanvas || (match.platform == Classroom && !classmates.contains(match[u"name"])))
            match = {};
    }
}

/// From "Sep 24, 2024 926 PM"; 0 in another language.
qint64 brightspaceTime(QString date)
{
    date.insert(date.size() - (date.endsWith(u'M') ? 5 : 2), u':');
    const QDateTime time = QLocale::c().toDateTime(date, "MMM d, yyyy h:mm AP");
    return time.isValid() ? time.toSecsSinceEpoch() : 0;
}

Submission submissionOf(const Match& match)
{
    Submission submission{.student = {match[u"name"], match[u"id"]},
                          .attempt = match[u"attempt"].remove(u'-').toLongLong()};
    const QString rest = match[u"rest"];
    if (match.platform == Brightspace)
        submission.attempt = brightspaceTime(match[u"date"]);
    if (match.platform == Canvas && submission.student.name == "anon")
        submission.student.name.clear();
    if (rest == "text" || rest == "link")
        submission.kind = rest == "text" ? Kind::CanvasEntry : Kind::Link;
    if (rest == ".txt")
        submission.kind = Kind::Receipt;
    return submission;
}

} // namespace

std::vector<Submission> recogniseSubmissions(const QStringList& paths)
{
    std::vector<Match> matches;
    for (const QString& path : paths)
        matches.push_back(matchOf(path));
    dropLookalikes(matches);

    const auto pieceOfWork = [](const Match& match) {
        return QStringList{match.folder, match[u"id"], match[u"name"], match[u"work"]};
    };
    std::vector<Submission> submissions;
    std::map<QStringList, qint64> latest;
    std::set<QString> indexes;
    for (const Match& match : matches) {
        submissions.push_back(submissionOf(match));
        qint64& attempt = latest[pieceOfWork(match)];
        attempt = std::max(attempt, submissions.back().attempt);
        if (match.platform == Brightspace)
            indexes.insert(match.folder + "/index.html");
    }
    for (std::size_t i = 0; i < matches.size(); ++i) {
        const qint64 attempt = submissions[i].attempt;
        if ((attempt != 0 && attempt < latest[pieceOfWork(matches[i])]) ||
            indexes.contains(paths[qsizetype(i)]))
            submissions[i].kind = Kind::PassedOver;
    }
    return submissions;
}

Student studentInReceipt(const QString& receipt)
{
    static const QRegularExpression line(R"(^[^:\n]{1,20}: *(.+) \((\S+)\)\s*$)",
                                         QRegularExpression::MultilineOption);
    const auto match = line.match(receipt.section(u'\n', 0, 0));
    return {match.captured(1), match.captured(2)};
}

void takeCanvasHeading(Essay& essay)
{
    const QString heading = essay.text.section("\n\n", 0, 0);
    const QString name = heading.section(": ", -1);
    if (name == heading || name.count(u' ') > 5)
        return;
    essay.text.remove(0, heading.size() + 2);
    // Anonymous marking stays anonymous.
    if (!essay.student.name.isEmpty())
        essay.student.name = name;
}

} // namespace traitmark
