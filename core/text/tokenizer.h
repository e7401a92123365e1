#pragma once

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

namespace traitmark {

class Vocabulary;

/// Turns text into a backbone's token ids. It is immutable, so threads may share it, and cheap to
/// copy.
class Tokenizer {
public:
    /// Reads a hub folder's vocab.json and merges.txt (RoBERTa, BART), spiece.model (T5),
    /// sentencepiece.bpe.model (XLM-R), or vocab.txt and tokenizer_config.json (BERT). Throws
    /// std::runtime_error, naming the file, where these are absent or damaged.
    static Tokenizer load(const std::filesystem::path& hubFolder);

    /// The ids of UTF-8 text. Text that spells a special token, such as "</s>", is plain text.
    std::vector<int> encode(std::string_view text) const;

    /// The special ids that go before and after each window of ids.
    const std::vector<int>& prefix() const;
    const std::vector<int>& suffix() const;

private:
    explicit Tokenizer(std::shared_ptr<const Vocabulary> vocabulary);

    std::shared_ptr<const Vocabulary> m_vocabulary;
};

} // namespace traitmark
