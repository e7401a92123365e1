#include "core/formats/package.h"

#include "core/formats/files.h"
#include "core/formats/zip.h"

#include <QDir>

namespace traitmark {

Package::Package(const QByteArray& zip, qint64 limit)
{
    const auto isXml = [](const QString& path) {
        return path.endsWith(".xml", Qt::CaseInsensitive) || path.endsWith(".rels");
    };
    qint64 budget = limit;
    for (ZipEntry& entry : unzip(zip, limit, budget, isXml)) {
        if (!entry.failure.isEmpty())
            throw Error(entry.failure);
        m_parts[entry.path.toLower()] = std::move(entry.bytes);
    }
}

const QByteArray& Package::part(const QString& path) const
{
    if (!has(path))
        throw Error(Tr::tr("It is damaged: its part “%1” is missing.").arg(path));
    return m_parts.at(path.toLower());
}

std::map<QString, QString> Package::related(const QString& path, const QString& type) const
{
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    const QString list = folder + "_rels/" + path.sliced(folder.size()) + ".rels";
    std::map<QString, QString> paths;
    if (!has(list))
        return paths;
    for (XmlReader xml(part(list)); xml.nextElement(u"Relationship");) {
        const QString target = xml.attribute(u"Target");
        if (xml.attribute(u"Type").endsWith(u'/' + type))
            paths[xml.attribute(u"Id")] =
                target.startsWith(u'/') ? target.sliced(1) : QDir::cleanPath(folder + target);
    }
    return paths;
}

QString Package::mainPart() const
{
    const auto parts = related({}, "officeDocument");
    return parts.empty() ? QString() : parts.begin()->second;
}

bool XmlReader::next()
{
    readNext();
    m_depth += int(isStartElement()) - int(isEndElement());
    // No office file has a DTD, and its entities could unfold to any size.
    if (hasError() || isDTD())
        throw traitmark::Error(Tr::tr("It is damaged. Open it and save it again."));
    checkNesting(m_depth);
    return !isEndDocument();
}

bool XmlReader::nextElement(QStringView localName)
{
    while (next())
        if (isStartElement() && name() == localName)
            return true;
    return false;
}

bool XmlReader::nextChild()
{
    while (next() && !isEndElement())
        if (isStartElement())
            return true;
    return false;
}

void XmlReader::skip()
{
    for (const int depth = m_depth; m_depth >= depth;)
        next();
}

QString XmlReader::content()
{
    QString result;
    for (const int depth = m_depth; next() && m_depth >= depth;)
        if (isCharacters())
            result += text();
    return result;
}

QString XmlReader::attribute(QStringView localName) const
{
    for (const QXmlStreamAttribute& each : attributes())
        if (each.name() == localName)
            return each.value().toString();
    return {};
}

} // namespace traitmark
