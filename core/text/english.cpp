#include "core/text/english.h"

#include "core/domain/error.h"
#include "core/domain/folders.h"
#include "core/text/hash.h"

#include <QDataStream>
#include <QFile>
#include <QSaveFile>
#include <QSet>
#include <hunspell/hunspell.hxx>
#include <mutex>

namespace traitmark {
namespace {

Error damaged(const QString& path)
{
    return Error(Tr::tr("%1 is missing or damaged. Install Traitmark again.").arg(path));
}

QByteArray contentsOf(const QString& resource)
{
    QFile file(resourcePath(resource));
    if (!file.open(QFile::ReadOnly))
        throw damaged(file.fileName());
    return file.readAll();
}

class Dictionary {
public:
    explicit Dictionary(const QString& language)
        : m_hunspell(pathOf(language + ".aff").constData(), pathOf(language + ".dic").constData())
    {
    }

    bool has(const std::string& word)
    {
        const std::scoped_lock lock(m_mutex);
        return m_hunspell.spell(word);
    }

private:
    /// Hunspell would take a missing file for an empty one, and find every word misspelled.
    static QByteArray pathOf(const QString& name)
    {
        const QString path = resourcePath("words/" + name);
        if (!QFile::exists(path))
            throw damaged(path);
        return QFile::encodeName(path);
    }

    std::mutex m_mutex;
    Hunspell m_hunspell;
};

bool isOnEasyList(std::string_view word)
{
    static const QSet<std::uint64_t> list = [] {
        QSet<std::uint64_t> hashes;
        for (const QByteArray& line : contentsOf("words/easy_words.txt").split('\n'))
            hashes.insert(hashOf(line.trimmed().toStdString()));
        return hashes;
    }();
    return list.contains(hashOf(word));
}

} // namespace

const English& English::shipped()
{
    static const English english = [] {
        const QString name = "models/english.tagger";
        QDataStream stream(qUncompress(contentsOf(name)));
        stream.setVersion(QDataStream::Qt_6_0);
        English loaded{Tagger::read(stream), Usage::read(stream)};
        if (stream.status() != QDataStream::Ok)
            throw damaged(resourcePath(name));
        return loaded;
    }();
    return english;
}

void English::save(const QString& path) const
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    tagger.write(stream);
    usage.write(stream);
    QSaveFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(qCompress(bytes, 9)) < 0 || !file.commit())
        throw Error(Tr::tr("%1 could not be written: %2").arg(path, file.errorString()));
}

bool isInDictionary(const std::string& word)
{
    static Dictionary american("en_US");
    if (american.has(word))
        return true;
    // Australian spelling is British but for a few words, and this list is the American one's twin.
    // The British list is twice as long, with rare words that are more often a student's slip.
    static Dictionary british("en_AU");
    const std::string_view singular(word.data(), word.size() - word.ends_with('s'));
    return british.has(word) || singular == "programme" || singular == "encyclopaedia" ||
           singular == "focussed" || singular == "focussing" || word == "foetus";
}

bool isEasyWord(std::string_view word)
{
    if (isOnEasyList(word))
        return true;
    for (const std::string_view ending : {"s", "es", "ed", "ing", "er", "est", "ly"}) {
        if (word.size() < ending.size() + 2 || !word.ends_with(ending))
            continue;
        const std::string stem(word.substr(0, word.size() - ending.size()));
        const std::string shorter = stem.substr(0, stem.size() - 1);
        if (isOnEasyList(stem) || isOnEasyList(stem + 'e') ||
            (stem.back() == 'i' && isOnEasyList(shorter + 'y')) ||
            (stem.back() == shorter.back() && isOnEasyList(shorter)))
            return true;
    }
    return false;
}

double valenceOf(const Token& word)
{
    static const QHash<std::uint64_t, double> lexicon = [] {
        QHash<std::uint64_t, double> valences;
        for (const QByteArray& line : contentsOf("words/vader_lexicon.txt").split('\n')) {
            if (const QByteArrayList cells = line.split('\t'); cells.size() > 1)
                valences.insert(hashOf(cells[0].toStdString()), cells[1].toDouble());
        }
        return valences;
    }();
    return lexicon.value(word.hash);
}

} // namespace traitmark
