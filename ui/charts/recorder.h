#pragma once

#include <QPaintEngine>
#include <QPainter>
#include <QPicture>
#include <memory>

namespace traitmark {

/// A device that records into a QPicture, with right-to-left text as outlines.
///
/// A QPicture keeps each run of text as a string and lays it out left to right when it is played,
/// which carries the spaces and signs at the ends of an Arabic run to its other end.
class Recorder : public QPicture {
public:
    /// The picture is complete once the recorder is gone.
    explicit Recorder(QPicture& picture);

    QPaintEngine* paintEngine() const override { return m_engine.get(); }

private:
    QPainter m_painter;
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace traitmark
