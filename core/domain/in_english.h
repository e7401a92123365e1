#pragma once

#include <QLocale>
#include <QString>
#include <utility>

namespace traitmark {

/// While one lives, tr() on its thread gives English, and its %L1 a plain number. It is for text
/// that is stored, compared or read by a program, which must not depend on the window's language.
class InEnglish {
public:
    InEnglish() : m_before(std::exchange(s_active, true)) {}
    ~InEnglish() { s_active = m_before; }
    Q_DISABLE_COPY_MOVE(InEnglish)

    static bool active() { return s_active; }

private:
    static inline thread_local bool s_active = false;
    bool m_before;
};

/// The locale for numbers in text: the user's, except under InEnglish.
inline QLocale textLocale()
{
    return InEnglish::active() ? QLocale::c() : QLocale();
}

/// A sentence that Tr::tr() made under InEnglish, in the window's language. Its arguments must
/// be whole numbers or stand in “quotation marks”, in their order. Any other comes back as it is.
QString translated(const QString& sentence);

} // namespace traitmark
