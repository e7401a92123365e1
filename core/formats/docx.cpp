#include "core/formats/document_formats.h"

#include <QSet>
#include <utility>

namespace traitmark {
namespace {

bool isOn(const XmlReader& property)
{
    return !QStringList{"0", "false", "off"}.contains(property.attribute(u"val"));
}

QSet<QString> hiddenStyles(const Package& package)
{
    QSet<QString> hidden;
    for (const auto& [id, path] : package.related(package.mainPart(), "styles")) {
        if (!package.has(path) || !package.part(path).contains("vanish"))
            continue;
        QString style;
        for (XmlReader xml(package.part(path)); xml.next();) {
            if (xml.isStartElement() && xml.name() == u"style")
                style = xml.attribute(u"styleId");
            else if (xml.isStartElement() && xml.name() == u"vanish" && isOn(xml))
                hidden.insert(style);
        }
    }
    return hidden;
}

class Reader {
public:
    explicit Reader(const Package& package)
        : m_xml(package.part(package.mainPart())), m_hiddenStyles(hiddenStyles(package))
    {
    }

    QString body() { return m_xml.nextElement(u"body") ? children() + m_textBoxes : QString(); }

private:
    QString children()
    {
        QString text;
        while (m_xml.nextChild())
            text += element();
        return text;
    }

    QString element()
    {
        const QString name = m_xml.name().toString();
        if (name == "r")
            return run();
        if (name == "p")
            return paragraph();
        if (name == "AlternateContent")
            return firstBranch();
        if (name == "sdt")
            return contentControl();
        if (name == "t") {
            const QString text = m_xml.content().replace(u'\n', u' ');
            return m_fieldsInCode.contains(true) ? QString() : text;
        }
        if (name == "txbxContent") {
            QString boxes = std::exchange(m_textBoxes, {});
            boxes += children();
            m_textBoxes = std::move(boxes);
            return {};
        }
        if (name == "del" || name == "moveFrom" || name == "rt") {
            m_xml.skip();
            return {};
        }
        if (name == "fldChar")
            stepField(m_xml.attribute(u"fldCharType"));
        static const QHash<QString, QString> characters{
            {"tab", "\t"}, {"ptab", "\t"}, {"br", "\n"}, {"cr", "\n"}, {"noBreakHyphen", "-"}};
        return characters.value(name) + children();
    }

    /// The names of the switches that are on in the current properties, earlier versions aside.
    QSet<QString> properties()
    {
        QSet<QString> names;
        while (m_xml.nextChild()) {
            const QString name = m_xml.name().toString();
            if (name == "rPr") {
                names += properties();
                continue;
            }
            if (name.endsWith("Style") && m_hiddenStyles.contains(m_xml.attribute(u"val")))
                names.insert("vanish");
            else if (isOn(m_xml))
                names.insert(name);
            else
                names.remove(name);
            m_xml.skip();
        }
        return names;
    }

    /// The text of the children, and the properties that the child `propertiesName` sets.
    std::pair<QString, QSet<QString>> withProperties(QStringView propertiesName)
    {
        std::pair<QString, QSet<QString>> result;
        while (m_xml.nextChild()) {
            if (m_xml.name() == propertiesName)
                result.second = properties();
            else
                result.first += element();
        }
        return result;
    }

    QString run()
    {
        const auto [text, set] = withProperties(u"rPr");
        return set.contains("vanish") ? QString() : text;
    }

    QString contentControl()
    {
        const auto [text, set] = withProperties(u"sdtPr");
        return set.contains("showingPlcHdr") ? QString() : text;
    }

    /// A text box follows the paragraph that it is anchored in, so that it parts no sentence.
    QString paragraph()
    {
        const auto [text, set] = withProperties(u"pPr");
        const bool endDeleted = set.contains("del") || set.contains("moveFrom");
        return endDeleted ? text : text + u'\n' + std::exchange(m_textBoxes, {});
    }

    /// The branches say the same, for different readers; the first that says anything is taken.
    QString firstBranch()
    {
        QString text;
        const qsizetype boxes = m_textBoxes.size();
        while (m_xml.nextChild()) {
            if (text.isEmpty() && m_textBoxes.size() == boxes)
                text = children();
            else
                m_xml.skip();
        }
        return text;
    }

    void stepField(const QString& step)
    {
        if (step == "begin" && m_fieldsInCode.size() < 100)
            m_fieldsInCode.append(true);
        else if (step == "separate" && !m_fieldsInCode.isEmpty())
            m_fieldsInCode.back() = false;
        else if (step == "end" && !m_fieldsInCode.isEmpty())
            m_fieldsInCode.removeLast();
    }

    XmlReader m_xml;
    QSet<QString> m_hiddenStyles;
    QString m_textBoxes;
    /// For each open field, whether its code is being read rather than its result.
    QList<bool> m_fieldsInCode;
};

} // namespace

QString docxText(const Package& package)
{
    return Reader(package).body();
}

} // namespace traitmark
