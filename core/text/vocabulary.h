#pragma once

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace traitmark {

/// One way of cutting text into a backbone's tokens. Tokenizer is its public face.
class Vocabulary {
public:
    virtual ~Vocabulary() = default;
    virtual std::vector<int> encode(std::string_view text) const = 0;

    std::vector<int> prefix;
    std::vector<int> suffix;
};

std::shared_ptr<Vocabulary> loadBytePairs(const std::filesystem::path& folder);
std::shared_ptr<Vocabulary> loadT5Pieces(const std::filesystem::path& file);
std::shared_ptr<Vocabulary> loadXlmPieces(const std::filesystem::path& file);
std::shared_ptr<Vocabulary> loadWordPieces(const std::filesystem::path& folder);

using TokenIds = std::unordered_map<std::string, int>;

std::runtime_error damagedVocabulary(const std::filesystem::path& file, const std::string& cause);
/// The id of a token that `file` must have.
int requiredId(const TokenIds& ids, const std::string& token, const std::filesystem::path& file);
/// A text file's lines, without their line ends.
std::vector<std::string> vocabularyLines(const std::filesystem::path& file);

} // namespace traitmark
