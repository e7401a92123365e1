#include "core/formats/document_formats.h"
#include "core/formats/files.h"

#include <QHash>
#include <QSet>
#include <QStringDecoder>
#include <algorithm>
#include <cctype>

namespace traitmark {
namespace {

/// What braces save and restore.
struct Group {
    /// It holds something other than the essay.
    bool skipped = false;
    bool fontTable = false;
    bool hidden = false;
    bool deleted = false;
    int font = 0;
    /// How many characters follow each \u for readers without Unicode.
    int fallbackLength = 1;
};

/// By \fcharset.
const QHash<int, int> codePages{{77, 10000}, {128, 932},  {129, 949},  {134, 936},  {136, 950},
                                {161, 1253}, {162, 1254}, {163, 1258}, {177, 1255}, {178, 1256},
                                {186, 1257}, {204, 1251}, {222, 874},  {238, 1250}};

const QHash<QByteArray, char16_t> characters{
    {"par", u'\n'},      {"line", u'\n'},  {"sect", u'\n'},     {"page", u'\n'},
    {"cell", u'\n'},     {"tab", u'\t'},   {"nestcell", u'\n'}, {"emdash", u'—'},
    {"endash", u'–'},    {"lquote", u'‘'}, {"rquote", u'’'},    {"ldblquote", u'“'},
    {"rdblquote", u'”'}, {"bullet", u'•'}, {"emspace", u' '},   {"enspace", u' '},
    {"qmspace", u' '},   {"~", u' '},      {"_", u'-'},         {"\n", u'\n'},
    {"\r", u'\n'}};

const QSet<QByteArray> otherDestinations{
    "*",        "fonttbl",    "colortbl",   "stylesheet", "info",    "pict",
    "object",   "header",     "headerl",    "headerr",    "headerf", "footer",
    "footerl",  "footerr",    "footerf",    "footnote",   "fldinst", "pntext",
    "listtext", "annotation", "nonshppict", "xe",         "tc",      "NeXTGraphic"};

class Reader {
public:
    explicit Reader(const QByteArray& bytes) : m_bytes(bytes) {}

    QString read()
    {
        while (m_at < m_bytes.size()) {
            const char c = m_bytes[m_at++];
            if (c == '\\') {
                control();
            } else if (c == '{' || c == '}') {
                brace(c);
                if (m_outer.empty())
                    return m_text;
            } else if (c != '\r' && c != '\n') {
                addByte(c);
            }
        }
        throw Error(Tr::tr("It is damaged or cut short."));
    }

private:
    void brace(char c)
    {
        flush();
        m_fallbackLeft = 0;
        if (c == '{') {
            checkNesting(std::ssize(m_outer));
            m_outer.push_back(m_group);
        } else {
            m_group = m_outer.back();
            m_outer.pop_back();
        }
    }

    QByteArray take(int (*belongs)(int))
    {
        const qsizetype start = m_at;
        while (m_at < m_bytes.size() && belongs(static_cast<uchar>(m_bytes[m_at])) != 0)
            ++m_at;
        return m_bytes.sliced(start, m_at - start);
    }

    bool take(char c)
    {
        const bool found = m_at < m_bytes.size() && m_bytes[m_at] == c;
        m_at += found ? 1 : 0;
        return found;
    }

    void control()
    {
        if (const QByteArray word = take(std::isalpha); !word.isEmpty()) {
            const int sign = take('-') ? -1 : 1;
            const QByteArray digits = take(std::isdigit);
            take(' ');
            apply(word, digits.isEmpty() ? 1 : sign * digits.toInt());
        } else if (take('\'')) {
            addByte(static_cast<char>(m_bytes.mid(m_at, 2).toInt(nullptr, 16)));
            m_at += 2;
        } else if (const QByteArray symbol = m_bytes.mid(m_at++, 1);
                   symbol == "\\" || symbol == "{" || symbol == "}") {
            addByte(symbol[0]);
        } else {
            apply(symbol, 1);
        }
    }

    void apply(const QByteArray& word, int value)
    {
        flush();
        if (word == "u") {
            m_fallbackLeft = 0;
            addCharacter(static_cast<char16_t>(value));
            m_fallbackLeft = m_group.fallbackLength;
        } else if (characters.contains(word)) {
            addCharacter(characters[word]);
        } else if (otherDestinations.contains(word)) {
            m_group.skipped = true;
            m_group.fontTable = m_group.fontTable || word == "fonttbl";
        } else if (word == "bin") {
            m_at += std::max(value, 0);
        } else if (word == "uc") {
            m_group.fallbackLength = value;
        } else if (word == "f" || word == "deff") {
            m_group.font = value;
            m_defaultFont = word == "deff" ? value : m_defaultFont;
        } else if (word == "fcharset" && m_group.fontTable && codePages.contains(value)) {
            m_fontCodePages[m_group.font] = codePages[value];
        } else if (word == "ansicpg" || word == "mac") {
            m_codePage = word == "mac" ? codePages[77] : value;
        } else if (word == "v") {
            m_group.hidden = value != 0;
        } else if (word == "deleted" || word == "mvf") {
            m_group.deleted = value != 0;
        } else if (word == "plain") {
            m_group.hidden = m_group.deleted = false;
            m_group.font = m_defaultFont;
        }
    }

    /// Whether the next character is the essay's.
    bool accepts()
    {
        if (m_fallbackLeft <= 0)
            return !m_group.skipped && !m_group.hidden && !m_group.deleted;
        --m_fallbackLeft;
        return false;
    }

    void addByte(char byte)
    {
        if (!accepts())
            return;
        m_pending += byte;
        checkSize(m_pending.size() + m_text.size(), limits::markupBytes);
    }

    void addCharacter(char16_t character)
    {
        if (accepts())
            m_text += QChar(character);
    }

    /// Bytes are gathered, since in East Asian code pages two make one character.
    void flush()
    {
        if (m_pending.isEmpty())
            return;
        const int page = m_fontCodePages.value(m_group.font, m_codePage);
        auto decoder = m_decoders.find(page);
        if (decoder == m_decoders.end())
            decoder = m_decoders.emplace(page, "windows-" + QByteArray::number(page)).first;
        if (!decoder->second.isValid())
            throw Error(Tr::tr("Its code page, %1, is unknown. Save it as .docx.").arg(page));
        m_text += QString(decoder->second.decode(m_pending));
        m_pending.clear();
    }

    const QByteArray& m_bytes;
    qsizetype m_at = 0;
    Group m_group;
    std::vector<Group> m_outer;
    int m_codePage = 1252;
    int m_defaultFont = 0;
    QHash<int, int> m_fontCodePages;
    std::map<int, QStringDecoder> m_decoders;
    int m_fallbackLeft = 0;
    QByteArray m_pending;
    QString m_text;
};

} // namespace

QString rtfText(const QByteArray& bytes)
{
    return Reader(bytes).read();
}

} // namespace traitmark
