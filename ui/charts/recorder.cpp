#include "ui/charts/recorder.h"

namespace traitmark {
namespace {

class OutliningEngine : public QPaintEngine {
public:
    explicit OutliningEngine(QPaintEngine& target) : QPaintEngine(AllFeatures), m_target(target) {}

    Type type() const override { return User; }
    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& now) override { m_target.updateState(now); }
    void drawPath(const QPainterPath& path) override { m_target.drawPath(path); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        m_target.drawPolygon(points, count, mode);
    }

    void drawPixmap(const QRectF& place, const QPixmap& pixmap, const QRectF& part) override
    {
        m_target.drawPixmap(place, pixmap, part);
    }

    void drawTextItem(const QPointF& place, const QTextItem& text) override
    {
        if (text.renderFlags().testFlag(QTextItem::RightToLeft))
            QPaintEngine::drawTextItem(place, text);
        else
            m_target.drawTextItem(place, text);
    }

private:
    QPaintEngine& m_target;
};

} // namespace

Recorder::Recorder(QPicture& picture)
    : m_painter(&picture), m_engine(std::make_unique<OutliningEngine>(*m_painter.paintEngine()))
{
}

} // namespace traitmark
