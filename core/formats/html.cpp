#include "core/formats/document_formats.h"

#include <QRegularExpression>
#include <QSet>
#include <QTextDocumentFragment>
#include <algorithm>

namespace traitmark {
namespace {

/// Stand in the text where a table's cells and rows begin.
constexpr QChar cellMark(u'\x1f');
constexpr QChar rowMark(u'\x1e');

QSet<QString> setOf(const QString& words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

/// Whether an element is hidden, or holds what a word processor exports beside the essay.
bool isNotTheEssay(const QString& name, QStringView attributes)
{
    static const auto names = setOf("del template noscript svg nav select button rt comment");
    static const QRegularExpression marked(
        R"(display\s*:\s*none|(^|\s)hidden(\s|=|$)|\bsd(foot|end)note|title=.(header|footer))"
        R"(|mso-element:\s*(foot|end|comment|header)|mso-list:\s*ignore|msocom)"
        R"(|href=.?#_?(ftnt?|edn|cmnt)_?(ref)?\d)",
        QRegularExpression::CaseInsensitiveOption);
    return names.contains(name) || marked.matchView(attributes).hasMatch();
}

class Reader {
public:
    explicit Reader(const QString& html) : m_html(html) {}

    QString read()
    {
        while (m_at < m_html.size()) {
            const QStringView rest = QStringView(m_html).sliced(m_at);
            const bool opens = rest.size() > 1 && rest[0] == u'<';
            if (rest.startsWith(u"<!--"))
                stepPast(u"-->");
            else if (opens && (rest[1].isLetter() || QStringView(u"/!?").contains(rest[1])))
                tag();
            else
                character(rest);
        }
        return m_text;
    }

private:
    void stepPast(QStringView end)
    {
        const qsizetype found = m_html.indexOf(end, m_at, Qt::CaseInsensitive);
        m_at = found < 0 ? m_html.size() : found + end.size();
    }

    /// What is between the angle brackets, which may hold one in a quoted value.
    QStringView takeTag()
    {
        const qsizetype start = ++m_at;
        while (m_at < m_html.size() && m_html[m_at] != u'>') {
            const QChar c = m_html[m_at++];
            if ((c == u'"' || c == u'\'') && m_html[m_at - 2] == u'=')
                stepPast(QStringView(&c, 1));
        }
        return QStringView(m_html).sliced(start, m_at++ - start);
    }

    void tag()
    {
        static const auto raw = setOf("script style title xml");
        static const auto empty = setOf("br hr img input meta link wbr col");
        QStringView inside = takeTag();
        const bool closes = inside.startsWith(u'/');
        inside.slice(closes ? 1 : 0);
        const auto nameEnd =
            std::ranges::find_if(inside, [](QChar c) { return c.isSpace() || c == u'/'; });
        const QString name = QStringView(inside.begin(), nameEnd).toString().toLower();
        const QStringView attributes(nameEnd, inside.end());
        const bool opens = !closes && !empty.contains(name) && !inside.endsWith(u'/');

        if (opens && raw.contains(name)) {
            stepPast(QString("</" + name));
            stepPast(u">");
        } else if (m_skipDepth > 0) {
            m_skipDepth += name == m_skipped ? int(opens) - int(closes) : 0;
        } else if (opens && isNotTheEssay(name, attributes)) {
            skip(name, attributes);
        } else {
            layOut(name, closes);
        }
    }

    /// Google Docs ends with its notes and comments, each in a <div> that begins with a link back.
    void skip(const QString& name, QStringView attributes)
    {
        const bool isNote = attributes.contains(u"#ftnt_ref") || attributes.contains(u"#cmnt_ref");
        m_skipped = isNote ? "div" : name;
        m_skipDepth = 1;
    }

    void layOut(const QString& name, bool closes)
    {
        static const auto blocks =
            setOf("p div h1 h2 h3 h4 h5 h6 li ul ol dl dt dd blockquote pre table caption section "
                  "article header footer main aside address figure figcaption center hr");
        if (name == "pre")
            m_preformatted = !closes;
        if (name == "br" || (blocks.contains(name) && !m_text.endsWith(u'\n')))
            m_text += u'\n';
        else if (name == "tr" && !closes)
            m_text += rowMark;
        else if ((name == "td" || name == "th") && !closes)
            m_text += cellMark;
        if (name == "table" && closes)
            m_text += rowMark;
    }

    void character(QStringView rest)
    {
        const QString entity = rest[0] == u'&' ? entityAt(rest) : QString();
        m_at += std::max(entity.size(), 1LL);
        if (m_skipDepth > 0)
            return;
        if (!entity.isEmpty()) {
            if (!m_entities.contains(entity) && m_entities.size() < 10'000)
                m_entities[entity] = QTextDocumentFragment::fromHtml('.' + entity + '.')
                                         .toPlainText()
                                         .sliced(1)
                                         .chopped(1);
            m_text += m_entities.value(entity);
        } else if (m_preformatted || !rest[0].isSpace()) {
            m_text += rest[0];
        } else if (!m_text.isEmpty() && !m_text.back().isSpace()) {
            m_text += u' ';
        }
    }

    static QString entityAt(QStringView rest)
    {
        // Not on the text itself: a pattern matches nothing where the cut halves an emoji.
        static const QRegularExpression entity("^&#?[A-Za-z0-9]+;");
        return entity.match(QString::fromLatin1(rest.left(12).toLatin1())).captured();
    }

    const QString& m_html;
    qsizetype m_at = 0;
    QString m_text;
    bool m_preformatted = false;
    /// The element that is being passed over, and how many of its name are open.
    QString m_skipped;
    int m_skipDepth = 0;
    QHash<QString, QString> m_entities;
};

} // namespace

QString htmlText(const QString& html)
{
    return Reader(html).read().replace(cellMark, u'\n').replace(rowMark, u'\n');
}

std::vector<QStringList> htmlRows(const QString& html)
{
    std::vector<QStringList> rows;
    for (const QString& row : Reader(html).read().split(rowMark)) {
        QStringList cells = row.split(cellMark).sliced(1);
        for (QString& cell : cells)
            cell = cell.trimmed();
        if (!cells.join(QString()).isEmpty())
            rows.push_back(cells);
    }
    return rows;
}

} // namespace traitmark
