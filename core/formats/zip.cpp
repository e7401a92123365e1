#include "core/formats/zip.h"

#include "core/formats/files.h"

#include <QStringDecoder>
#include <archive.h>
#include <archive_entry.h>
#include <memory>

namespace traitmark {
namespace {

/// A name in a zip is either Unicode or, as Windows writes it, in a DOS code page. Of those, 850
/// has the letters of 437 too.
QString pathOf(archive_entry* header)
{
    const char* unicode = archive_entry_pathname_utf8(header);
    QString path = unicode ? QString::fromUtf8(unicode)
                           : QStringDecoder("IBM850").decode(archive_entry_pathname(header));
    return path.replace(u'\\', u'/').normalized(QString::NormalizationForm_C);
}

/// On failure `bytes` has what was unpacked until then.
void unpack(archive* reader, archive_entry* header, qint64 limit, QByteArray& bytes)
{
    if (archive_entry_is_encrypted(header) != 0)
        throw Error(Tr::tr("It has a password. Unpack the zip first."));
    checkSize(archive_entry_size(header), limit);
    const void* block = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    int status = ARCHIVE_OK;
    while ((status = archive_read_data_block(reader, &block, &size, &offset)) == ARCHIVE_OK)
        checkSize(bytes.append(static_cast<const char*>(block), qsizetype(size)).size(), limit);
    if (status != ARCHIVE_EOF)
        throw Error(Tr::tr("It is damaged or cut short."));
}

} // namespace

bool isZip(const QByteArray& bytes)
{
    return bytes.startsWith("PK\3\4") || bytes.startsWith("PK\5\6");
}

bool isCompoundFile(const QByteArray& bytes)
{
    return bytes.startsWith("\xD0\xCF\x11\xE0");
}

std::vector<ZipEntry> unzip(const QByteArray& zip, qint64 entryLimit, qint64& budget,
                            const std::function<bool(const QString& path)>& wanted)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(),
                                                                        archive_read_free);
    archive_read_support_format_zip_seekable(reader.get());
    int status = archive_read_open_memory(reader.get(), zip.constData(), zip.size());
    std::vector<ZipEntry> entries;
    archive_entry* header = nullptr;
    while (status >= ARCHIVE_WARN) {
        status = archive_read_next_header(reader.get(), &header);
        if (status == ARCHIVE_EOF)
            return entries;
        if (status < ARCHIVE_WARN || archive_entry_filetype(header) != AE_IFREG)
            continue;
        ZipEntry entry{pathOf(header)};
        if (!wanted(entry.path))
            continue;
        try {
            unpack(reader.get(), header, entryLimit, entry.bytes);
        } catch (const Error& error) {
            entry.failure = error.what();
        }
        budget -= entry.bytes.size();
        if (budget < 0)
            throw Error(Tr::tr("It unpacks to more than the limit allows."));
        if (!entry.failure.isEmpty())
            entry.bytes.clear();
        entries.push_back(std::move(entry));
    }
    throw Error(Tr::tr("It is damaged or cut short. Download or save it again."));
}

QByteArray zipOf(const std::vector<ZipEntry>& entries)
{
    QByteArray zip;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                         archive_write_free);
    const auto append = [](archive*, void* out, const void* data, std::size_t size) {
        static_cast<QByteArray*>(out)->append(static_cast<const char*>(data), qsizetype(size));
        return la_ssize_t(size);
    };
    archive_write_set_format_zip(writer.get());
    archive_write_set_options(writer.get(), "zip:hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    bool written = archive_write_open(writer.get(), &zip, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const auto& [path, bytes, failure] : entries) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> header(
            archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname_utf8(header.get(), qUtf8Printable(path));
        archive_entry_set_mode(header.get(), AE_IFREG | 0644);
        archive_entry_set_size(header.get(), bytes.size());
        written = written && archive_write_header(writer.get(), header.get()) >= ARCHIVE_WARN &&
                  archive_write_data(writer.get(), bytes.constData(), bytes.size()) == bytes.size();
    }
    if (archive_write_close(writer.get()) != ARCHIVE_OK || !written)
        throw Error(Tr::tr("Could not pack the file: %1").arg(archive_error_string(writer.get())));
    return zip;
}

} // namespace traitmark
