#include "ui/agreement/report_pdf.h"

#include "core/analysis/report.h"
#include "core/domain/error.h"
#include "core/formats/files.h"
#include "ui/agreement/study_charts.h"
#include "ui/charts/chart.h"
#include "ui/shared/dotted.h"
#include "ui/shared/level_text.h"

#include <future>

namespace traitmark {
namespace {

// Lengths are in pixels at this resolution.
constexpr int dotsPerInch = 96;
constexpr int chartWidth = 680;
constexpr int chartHeight = 280;

/// Lays headings, tables and charts out down the pages, each heading on the page of what follows.
class ReportWriter {
public:
    ReportWriter(QIODevice* device, const QString& title, const JobProgress& progress)
        : m_writer(device), m_progress(progress)
    {
        m_writer.setTitle(title);
        m_writer.setResolution(dotsPerInch);
        const bool letter = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
        m_writer.setPageSize(letter ? QPageSize::Letter : QPageSize::A4);
        m_writer.setPageMargins({16, 16, 16, 16}, QPageLayout::Millimeter);
        m_painter.begin(&m_writer);
    }

    void newPage()
    {
        m_writer.newPage();
        m_y = 0;
    }

    void addText(const char* tag, const QString& text) { addHtml(element(tag, text)); }

    void addTable(const ReportTable& table)
    {
        if (table.rows.empty())
            return;
        QString html = element("h3", table.title);
        if (!table.note.isEmpty())
            html += element("p", table.note);
        html +=
            "<table width='100%' cellpadding='3'><thead>" + row("th", table.header) + "</thead>";
        for (const auto& cells : table.rows) {
            QStringList texts;
            for (const ReportCell& cell : cells)
                texts << textOf(cell);
            html += row("td", texts);
        }
        addHtml(html + "</table>");
    }

    /// `make` runs on the window's thread, perhaps after this writer has gone.
    void addChart(const std::function<Chart*()>& make)
    {
        const auto task = std::make_shared<std::packaged_task<ChartPicture()>>([make] {
            const std::unique_ptr<Chart> chart{make()};
            return chart
                       ? chart->picture({chartWidth, std::max(chartHeight, chart->minimumHeight())})
                       : ChartPicture();
        });
        auto result = task->get_future();
        m_progress.post([task] { (*task)(); });
        while (result.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
            m_progress.check();
        const ChartPicture picture = result.get();
        if (picture.size.isEmpty())
            return;
        constexpr int headingRoom = 50;
        const QSize size = picture.size.scaled(
            m_writer.width(), m_writer.height() - 2 * headingRoom, Qt::KeepAspectRatio);
        if (m_y + headingRoom + size.height() > m_writer.height())
            newPage();
        addText("h3", picture.title);
        picture.paint(m_painter, {QPointF((m_writer.width() - size.width()) / 2.0, m_y), size});
        m_y += size.height() + spacing;
    }

private:
    static constexpr int spacing = 10;

    static QString element(const char* tag, const QString& text)
    {
        return QString("<%1 dir='%2'>%3</%1>")
            .arg(tag, QGuiApplication::isRightToLeft() ? "rtl" : "ltr", text.toHtmlEscaped());
    }

    static QString row(const char* tag, QStringList cells)
    {
        // Qt mirrors no table.
        if (QGuiApplication::isRightToLeft())
            std::ranges::reverse(cells);
        for (QString& cell : cells)
            cell = element(tag, cell);
        return "<tr>" + cells.join("") + "</tr>";
    }

    /// What does not fit on this page starts a new one, and then runs on over as many as it needs.
    void addHtml(const QString& html)
    {
        QTextDocument document;
        document.documentLayout()->setPaintDevice(&m_writer);
        document.setDocumentMargin(0);
        document.setDefaultFont(QFont(QGuiApplication::font().family(), 9));
        document.setDefaultStyleSheet(
            "table { border-collapse: collapse } p { color: #444; margin: 0 0 4px }"
            "th { text-align: left; border-bottom: 1px solid #666 } h3 { margin-bottom: 4px }"
            "td { border-bottom: 1px solid #ddd } "
            "th, td { font-size: 8pt; padding-right: 10px }");
        document.setHtml(html);
        document.setTextWidth(m_writer.width());
        const double page = m_writer.height();
        if (m_y > 0 && m_y + document.size().height() > page)
            newPage();
        document.setPageSize(QSizeF(m_writer.width(), page));
        const double height =
            document.documentLayout()->frameBoundingRect(document.rootFrame()).height();
        for (int index = 0; index < document.pageCount(); ++index) {
            if (index > 0)
                newPage();
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette.setColor(QPalette::Text, Qt::black);
            context.clip = QRectF(0, index * page, m_writer.width(), page);
            m_painter.save();
            m_painter.translate(0, m_y - index * page);
            m_painter.setClipRect(context.clip);
            document.documentLayout()->draw(&m_painter, context);
            m_painter.restore();
        }
        m_y += height - (document.pageCount() - 1) * page + spacing;
    }

    QPdfWriter m_writer;
    QPainter m_painter;
    const JobProgress& m_progress;
    double m_y = 0;
};

void addTrait(ReportWriter& report, const std::shared_ptr<const Study>& study,
              const TraitStudy& trait)
{
    const auto addChart = [&](auto make) {
        report.addChart([study, &trait, make] { return make(*study, trait); });
    };
    report.newPage();
    report.addText("h2", traitTitle(trait.name));
    report.addText("p", comparisonTitle(*study));
    report.addTable(statisticsTable(*study, trait));
    report.addTable(scoresTable(*study, trait));
    addChart([](const Study& whole, const TraitStudy& one) { return confusionChart(whole, one); });
    addChart(distributionChart);
    report.addTable(disagreementTable(*study, trait, 10));
    addChart(promptQwkChart);
    report.addTable(promptTable(*study, trait));
    addChart(fairnessChart);
    report.addTable(groupTable(*study, trait));
    if (trait.raters.pairs.empty())
        return;
    report.addTable(raterTable(*study, trait));
    addChart(raterMatrixChart);
    addChart(severityChart);
    addChart(driftChart);
}

} // namespace

void writeReportPdf(const std::shared_ptr<const Study>& study, const QString& path,
                    const JobProgress& progress)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    {
        const QString title = Tr::tr("Agreement report");
        const QStringList& prompts = study->evidence->prompts;
        ReportWriter report(&bytes, title, progress);
        report.addText("h1", title);
        const QStringList facts{prompts.size() == 1 ? prompts[0]
                                                    : Tr::tr("%Ln assignment(s)", nullptr,
                                                             static_cast<int>(prompts.size())),
                                comparisonTitle(*study), QLocale().toString(QDate::currentDate())};
        report.addText("p", dotted(facts));
        for (const QString& note : study->notes())
            report.addText("h4", note);
        report.addTable(verdictTable(*study));
        report.addChart([study] { return traitQwkChart(*study); });
        report.addTable(traitQwkTable(*study));
        for (std::size_t i = 0; i < study->traits.size(); ++i) {
            progress.report(Stage::Writing, i, study->traits.size());
            addTrait(report, study, study->traits[i]);
        }
    }
    writeAtomically(path, bytes.data());
}

} // namespace traitmark
