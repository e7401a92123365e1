#include "core/text/english.h"

#include "core/domain/folders.h"
#include "core/text/hash.h"
#include "core/text/resources.h"

#include <QFile>
#include <QSet>
#include <hunspell/hunspell.hxx>
#include <mutex>

namespace traitmark {
namespace {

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
            throw damagedResource("words/" + name);
        return QFile::encodeName(path);
    }

    std::mutex m_mutex;
    Hunspell m_hunspell;
};

bool isOnEasyList(std::string_view word)
{
    static const QSet<std::uint64_t> list = [] {
        QSet<std::uint64_t> hashes;
        for (const QByteArray& line : resourceBytes("words/easy_words.txt").split('\n'))
            hashes.insert(hashOf(line.trimmed().toStdString()));
        return hashes;
    }();
    return list.contains(hashOf(word));
}

} // namespace

const English& English::shipped()
{
    static const English english = [] {
        English loaded;
        readPacked("models/english.tagger", [&](QDataStream& stream) {
            loaded = {Tagger::read(stream), Usage::read(stream)};
        });
        return loaded;
    }();
    return english;
}

void English::save(const QString& path) const
{
    writePacked(path, [&](QDataStream& stream) {
        tagger.write(stream);
        usage.write(stream);
    });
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
        for (const QByteArray& line : resourceBytes("words/vader_lexicon.txt").split('\n')) {
            if (const QByteArrayList cells = line.split('\t'); cells.size() > 1)
                valences.insert(hashOf(cells[0].toStdString()), cells[1].toDouble());
        }
        return valences;
    }();
    return lexicon.value(word.hash);
}

} // namespace traitmark
