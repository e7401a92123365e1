// train_tagger TREEBANK_FOLDER OUTPUT: makes resources/models/english.tagger, and prints its
// accuracy. The folder has train.tsv, dev.tsv and test.tsv: a token and its Penn tag a line, and a
// blank line between sentences.

#include "core/domain/error.h"
#include "core/text/english.h"

#include <QFile>
#include <cstdio>

using namespace traitmark;

namespace {

using Sentences = std::vector<std::vector<Token>>;

Sentences readSentences(const QString& path)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw Error(path + ": " + file.errorString());
    Sentences sentences(1);
    while (!file.atEnd()) {
        const QStringList cells = QString::fromUtf8(file.readLine()).trimmed().split(u'\t');
        if (cells.size() < 2) {
            sentences.emplace_back();
            continue;
        }
        Token token = tokenOf(cells[0]);
        const auto name = std::ranges::find(tagNames, cells[1].toStdString());
        token.tag = name == tagNames.end() ? Tag::Other : static_cast<Tag>(name - tagNames.begin());
        sentences.back().push_back(token);
    }
    std::erase_if(sentences, [](const auto& sentence) { return sentence.empty(); });
    return sentences;
}

double accuracy(const Tagger& tagger, const Sentences& sentences)
{
    double right = 0;
    double all = 0;
    for (const std::vector<Token>& truth : sentences) {
        std::vector<Token> guess = truth;
        tagger.tag(guess);
        for (std::size_t at = 0; at < truth.size(); ++at, ++all)
            right += guess[at].tag == truth[at].tag;
    }
    return right / all;
}

} // namespace

int main(int count, char** arguments)
try {
    if (count != 3)
        throw Error("Usage: train_tagger TREEBANK_FOLDER OUTPUT");
    const QString folder = arguments[1];
    const Sentences train = readSentences(folder + "/train.tsv");
    const English english{Tagger::train(train), Usage::count(train)};
    english.save(arguments[2]);
    for (const char* part : {"dev", "test"}) {
        const Sentences sentences = readSentences(folder + "/" + part + ".tsv");
        std::printf("%s: %.2f%%\n", part, 100 * accuracy(english.tagger, sentences));
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
