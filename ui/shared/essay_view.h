#pragma once

#include <QTextEdit>
#include <vector>

namespace traitmark {

/// An essay in comfortable type, with lines of a readable length. Its text is never markup.
class EssayView : public QTextEdit {
    Q_OBJECT

public:
    /// A stretch of the text to point out, in QString positions, with its tooltip.
    struct Highlight {
        qsizetype start = 0;
        qsizetype length = 0;
        QString note;
    };

    EssayView();

    /// Showing the same text again keeps the reader's place.
    void setEssay(const QString& text);
    const QString& essay() const { return m_text; }
    /// Brings the first into view.
    void setHighlights(std::vector<Highlight> highlights);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void typeset();
    void paintHighlights();

    QString m_text;
    std::vector<Highlight> m_highlights;
};

} // namespace traitmark
