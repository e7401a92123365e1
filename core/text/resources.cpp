#include "core/text/resources.h"

#include "core/domain/folders.h"

#include <QFile>
#include <QSaveFile>

namespace traitmark {

Error damagedResource(const QString& name)
{
    return Error(
        Tr::tr("%1 is missing or damaged. Install Traitmark again.").arg(resourcePath(name)));
}

QByteArray resourceBytes(const QString& name)
{
    QFile file(resourcePath(name));
    if (!file.open(QFile::ReadOnly))
        throw damagedResource(name);
    return file.readAll();
}

void readPacked(const QString& name, const std::function<void(QDataStream&)>& read)
{
    QDataStream stream(qUncompress(resourceBytes(name)));
    stream.setVersion(QDataStream::Qt_6_0);
    read(stream);
    if (stream.status() != QDataStream::Ok)
        throw damagedResource(name);
}

void writePacked(const QString& path, const std::function<void(QDataStream&)>& write)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_0);
    write(stream);
    QSaveFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(qCompress(bytes, 9)) < 0 || !file.commit())
        throw Error(Tr::tr("%1 could not be written: %2").arg(path, file.errorString()));
}

} // namespace traitmark
