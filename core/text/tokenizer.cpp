#include "core/text/tokenizer.h"

#include "core/text/vocabulary.h"

#include <fstream>

namespace traitmark {

std::runtime_error damagedVocabulary(const std::filesystem::path& file, const std::string& cause)
{
    return std::runtime_error(file.string() + " is not a usable vocabulary: " + cause + ".");
}

int requiredId(const TokenIds& ids, const std::string& token, const std::filesystem::path& file)
{
    const auto found = ids.find(token);
    if (found == ids.end())
        throw damagedVocabulary(file, "the token \"" + token + "\" is missing");
    return found->second;
}

std::vector<std::string> vocabularyLines(const std::filesystem::path& file)
{
    std::ifstream stream(file, std::ios::binary);
    if (!stream)
        throw damagedVocabulary(file, "it cannot be opened");
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) {
        if (line.ends_with('\r'))
            line.pop_back();
        lines.push_back(line);
    }
    return lines;
}

Tokenizer::Tokenizer(std::shared_ptr<const Vocabulary> vocabulary)
    : m_vocabulary(std::move(vocabulary))
{
}

Tokenizer Tokenizer::load(const std::filesystem::path& hubFolder)
{
    if (exists(hubFolder / "merges.txt"))
        return Tokenizer(loadBytePairs(hubFolder));
    if (const auto file = hubFolder / "spiece.model"; exists(file))
        return Tokenizer(loadT5Pieces(file));
    if (const auto file = hubFolder / "sentencepiece.bpe.model"; exists(file))
        return Tokenizer(loadXlmPieces(file));
    if (exists(hubFolder / "vocab.txt"))
        return Tokenizer(loadWordPieces(hubFolder));
    throw std::runtime_error(hubFolder.string() +
                             " has no vocabulary: expected vocab.json with merges.txt, "
                             "spiece.model, sentencepiece.bpe.model or vocab.txt.");
}

std::vector<int> Tokenizer::encode(std::string_view text) const
{
    return m_vocabulary->encode(text);
}

const std::vector<int>& Tokenizer::prefix() const
{
    return m_vocabulary->prefix;
}

const std::vector<int>& Tokenizer::suffix() const
{
    return m_vocabulary->suffix;
}

} // namespace traitmark
