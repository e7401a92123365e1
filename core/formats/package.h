#pragma once

#include <QXmlStreamReader>
#include <map>

namespace traitmark {

/// The XML parts of an office file: .docx, .xlsx or .odt.
class Package {
public:
    /// `limit` bounds all the parts together.
    Package(const QByteArray& zip, qint64 limit);

    bool has(const QString& path) const { return m_parts.contains(path.toLower()); }
    /// Throws where there is no such part.
    const QByteArray& part(const QString& path) const;

    /// The paths of the parts that `path` refers to whose type ends in `type`, by the reference's
    /// id. The empty path is the package itself.
    std::map<QString, QString> related(const QString& path, const QString& type) const;
    /// The document or workbook proper; empty where the package names none.
    QString mainPart() const;

private:
    std::map<QString, QByteArray> m_parts;
};

/// Reads XML, and throws Error where it is damaged or nested past the limit.
class XmlReader : public QXmlStreamReader {
public:
    explicit XmlReader(const QByteArray& xml) : QXmlStreamReader(xml) {}

    /// Steps to the next token; false at the end.
    bool next();
    /// Steps to the next element of that name, at any depth; false at the end.
    bool nextElement(QStringView localName);
    /// Steps to the current element's next child, once the last is read; false at its end.
    bool nextChild();
    /// From the start of an element to its end.
    void skip();
    /// The same, giving the text within.
    QString content();
    /// The current element's attribute, in whatever namespace.
    QString attribute(QStringView localName) const;

private:
    int m_depth = 0;
};

} // namespace traitmark
