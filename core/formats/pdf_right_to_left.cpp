#include "core/formats/pdf_right_to_left.h"

#include <QRegularExpression>
#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <unicode/ubidi.h>

namespace traitmark {
namespace {

/// Poppler shares a glyph's width evenly among the letters that it stands for. This is 1 for equal
/// widths, 0 where rounding could just explain the difference, and at least -1.
double evenness(std::span<const QRectF> letters)
{
    const auto [narrowest, widest] = std::ranges::minmax(letters, {}, &QRectF::width);
    const double rounding = 0.008 * std::max(widest.height(), 1.0);
    return std::max(1 - (widest.width() - narrowest.width()) / rounding, -1.0);
}

double shapeOf(const QRectF& letter)
{
    return letter.width() / std::max(letter.height(), 1.0);
}

/// The article "al" as a page has it. It reads from left to right as the ligature "la" does, and
/// in some fonts its two letters are equally wide, too.
class Article {
public:
    explicit Article(const std::vector<PdfWord>& words)
    {
        std::vector<double> alefs;
        int even = 0;
        for (const PdfWord& word : words) {
            if (word.letters.size() > 3 && word.text.endsWith(u"\u0644\u0627")) {
                alefs.push_back(shapeOf(word.letters.back()));
                even += evenness(std::span(word.letters).last(2)) > 0 ? 1 : -1;
            }
        }
        std::ranges::sort(alefs);
        m_alef = alefs.empty() ? 0 : alefs[alefs.size() / 2];
        m_tolerance = even > 0 ? 0.12 : 0.005;
    }

    bool fits(std::span<const QRectF> run) const
    {
        return run.size() == 2 && std::abs(shapeOf(run[1]) - m_alef) < m_tolerance * m_alef;
    }

private:
    double m_alef;
    double m_tolerance;
};

/// Calls `visit` with the characters and the boxes of each run that a font may draw as one glyph:
/// lam with any alef, the "lillah" of God's name, or a letter with one that only ends words.
template <typename Visit>
void forEachRun(std::vector<PdfWord>& words, const Visit& visit)
{
    static const QRegularExpression run(R"(\x{644}[\x{622}\x{623}\x{625}\x{627}])"
                                        R"(|\x{644}\x{644}\x{647})"
                                        R"(|(?<!\pL)(?=\p{Arabic})\pL[\x{629}\x{649}])");
    for (PdfWord& word : words) {
        if (word.letters.empty())
            continue;
        for (const QRegularExpressionMatch& match : run.globalMatch(word.text)) {
            const qsizetype start = match.capturedStart();
            visit(std::span(word.text.data() + start, match.capturedLength()),
                  std::span<const QRectF>(word.letters).subspan(start, match.capturedLength()));
        }
    }
}

/// Letters are placed to a rounded position, so one run can mislead. But a ligature's first letter
/// always has the very same width, and the runs that share a width are decided together.
void turnLigatures(std::vector<PdfWord>& words)
{
    const Article article(words);
    const auto widthOf = [](std::span<const QRectF> run) {
        return std::round(run[0].width() * 500);
    };
    std::map<double, double> votes;
    forEachRun(words, [&](std::span<QChar>, std::span<const QRectF> run) {
        votes[widthOf(run)] += article.fits(run) ? -1 : evenness(run);
    });
    forEachRun(words, [&](std::span<QChar> text, std::span<const QRectF> run) {
        if (votes[widthOf(run)] > 0)
            std::ranges::reverse(text);
    });
}

/// A sign comes before its letter, so one that ends `from` belongs to a letter of another word.
void moveLastSign(PdfWord& from, std::vector<PdfWord>& words)
{
    const QRectF sign = from.letters.back();
    const QChar character = from.text.back();
    from.letters.pop_back();
    from.text.chop(1);
    // It is drawn from about the left edge of its letter.
    const double x = sign.left() + 0.12 * sign.height();
    PdfWord* owner = nullptr;
    std::size_t index = 0;
    double nearest = 0.5 * sign.height();
    for (PdfWord& word : words) {
        if (&word == &from ||
            std::abs(word.box.center().y() - sign.center().y()) > 0.5 * sign.height())
            continue;
        for (std::size_t i = 0; i < word.letters.size(); ++i) {
            const double distance =
                std::max({word.letters[i].left() - x, x - word.letters[i].right(), 0.0});
            if (word.text[qsizetype(i)].isLetter() && distance < nearest)
                std::tie(owner, index, nearest) = std::tuple(&word, i, distance);
        }
    }
    if (!owner)
        return;
    owner->text.insert(qsizetype(index), character);
    owner->letters.insert(owner->letters.begin() + std::ptrdiff_t(index), sign);
    if (index == 0)
        from.box.setRight(std::max(from.box.right(), owner->box.left()));
}

} // namespace

bool hasRightToLeft(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) {
        return c.direction() == QChar::DirR || c.direction() == QChar::DirAL ||
               (c.isMark() && c >= u'\u0590' && c <= u'\u06ff');
    });
}

void mendRightToLeft(std::vector<PdfWord>& words)
{
    turnLigatures(words);
    for (PdfWord& word : words)
        while (!word.letters.empty() && word.text.back().isMark())
            moveLastSign(word, words);
}

QString inTypedOrder(const QString& line, bool rightToLeft)
{
    if (!hasRightToLeft(line))
        return line;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUBiDiPointer bidi(ubidi_open());
    ubidi_setReorderingMode(bidi.getAlias(), UBIDI_REORDER_INVERSE_LIKE_DIRECT);
    const std::u16string shown = line.toStdU16String();
    std::u16string typed = shown;
    ubidi_setPara(bidi.getAlias(), shown.data(), int(shown.size()), rightToLeft ? 1 : 0, nullptr,
                  &status);
    ubidi_writeReordered(bidi.getAlias(), typed.data(), int(typed.size()), 0, &status);
    return QString::fromStdU16String(typed);
}

} // namespace traitmark
