#include "core/domain/error.h"
#include "core/formats/document_formats.h"

#include <QSet>
#include <utility>

namespace traitmark {
namespace {

class Reader {
public:
    QString read(const Package& package)
    {
        QString text;
        for (const char* part : {"styles.xml", "content.xml"}) {
            if (!package.has(part))
                continue;
            QString style;
            for (XmlReader xml(package.part(part)); xml.next();) {
                if (xml.isStartElement() && xml.name() == u"style")
                    style = xml.attribute(u"name");
                else if (xml.name() == u"text-properties" && xml.attribute(u"display") == "none")
                    m_hiddenStyles.insert(style);
                else if (xml.isStartElement() && xml.name() == u"body")
                    text = children(xml, false);
            }
        }
        return text + m_frames;
    }

private:
    QString children(XmlReader& xml, bool inParagraph)
    {
        QString text;
        while (xml.next() && !xml.isEndElement()) {
            if (xml.isStartElement())
                text += element(xml, inParagraph);
            else if (xml.isCharacters() && inParagraph)
                text += xml.text().toString().replace(u'\n', u' ');
        }
        return text;
    }

    QString element(XmlReader& xml, bool inParagraph)
    {
        static const QSet<QString> notTheEssay{"tracked-changes", "annotation", "note",
                                               "number",          "ruby-text",  "hidden-text",
                                               "binary-data",     "script"};
        const QString name = xml.name().toString();
        if (notTheEssay.contains(name) || m_hiddenStyles.contains(xml.attribute(u"style-name")) ||
            (name == "section" && xml.attribute(u"display") == "none")) {
            xml.skip();
            return {};
        }
        if (name == "p" || name == "h") {
            const QString text = children(xml, true);
            return text + u'\n' + std::exchange(m_frames, {});
        }
        // A frame follows the paragraph that it is anchored in, so that it parts no sentence.
        if (inParagraph && xml.namespaceUri().contains(u":drawing:")) {
            QString frames = std::exchange(m_frames, {});
            frames += children(xml, false);
            m_frames = std::move(frames);
            return {};
        }
        static const QHash<QString, QString> characters{
            {"s", " "}, {"tab", "\t"}, {"line-break", "\n"}};
        return characters.value(name) + children(xml, inParagraph);
    }

    QSet<QString> m_hiddenStyles;
    QString m_frames;
};

} // namespace

QString odtText(const Package& package)
{
    const QByteArray& manifest = package.part("META-INF/manifest.xml");
    if (manifest.contains("encryption-data"))
        throw Error(Tr::tr("It has a password. Save it again without one."));
    if (!manifest.contains("opendocument.text"))
        throw Error(Tr::tr("This is not a text document. Save the essay as .odt or .docx."));
    return Reader().read(package);
}

} // namespace traitmark
