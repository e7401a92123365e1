#include "core/text/vocabulary.h"

#include <sentencepiece_processor.h>

namespace traitmark {
namespace {

class SentencePieces : public Vocabulary {
public:
    /// A backbone's id is the piece's plus `shift`, but for the unknown piece, which is `unknown`.
    SentencePieces(const std::filesystem::path& file, int shift, int unknown)
        : m_shift(shift), m_unknown(unknown)
    {
        if (!m_processor.Load(file.string()).ok())
            throw damagedVocabulary(file, "it is not a SentencePiece model");
    }

    std::vector<int> encode(std::string_view text) const override
    {
        std::vector<int> ids = m_processor.EncodeAsIds(text);
        for (int& id : ids)
            id = m_processor.IsUnknown(id) ? m_unknown : id + m_shift;
        return ids;
    }

private:
    sentencepiece::SentencePieceProcessor m_processor;
    int m_shift;
    int m_unknown;
};

} // namespace

std::shared_ptr<Vocabulary> loadT5Pieces(const std::filesystem::path& file)
{
    // T5 starts with <pad>, </s>, <unk>, as its pieces do.
    auto pieces = std::make_shared<SentencePieces>(file, 0, 2);
    pieces->suffix = {1};
    return pieces;
}

std::shared_ptr<Vocabulary> loadXlmPieces(const std::filesystem::path& file)
{
    // XLM-R starts with <s>, <pad>, </s>, <unk>, where its pieces have <unk>, <s>, </s>.
    auto pieces = std::make_shared<SentencePieces>(file, 1, 3);
    pieces->prefix = {0};
    pieces->suffix = {2};
    return pieces;
}

} // namespace traitmark
