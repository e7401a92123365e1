#pragma once

#include <QTranslator>
#include <mutex>

namespace traitmark {

/// Gives Traitmark's own strings from the file that it has loaded, or else in English.
///
/// English plurals come from the source: "%Ln essay(s)", "class(es)", "(is|are)". In a translation
/// every number follows the locale, whether it is an argument or is written there.
class Translator : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override;

private:
    /// QTranslator gives nothing to a thread that asks while another is being answered.
    mutable std::mutex m_turn;
};

} // namespace traitmark
