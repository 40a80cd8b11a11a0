#include "ui/map/problem_marks.h"

#include "ui/document/live_checks.h"
#include "ui/map/markings.h"
#include "ui/render/text.h"

#include <QPainter>

namespace emberforge {

namespace {

QImage badge(Severity severity, int side) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side / 16.0, side / 16.0);
    painter.setPen(QPen(marking::shadow, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (severity == Severity::Error) {
        painter.setBrush(marking::refusal);
        painter.drawEllipse(QPointF(8, 8), 7, 7);
        painter.setPen(QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(QList<QLineF>{{5.3, 5.3, 10.7, 10.7}, {10.7, 5.3, 5.3, 10.7}});
    } else {
        painter.setBrush(marking::warning);
        painter.drawPolygon(QPolygonF({{8, 1}, {15.3, 14.5}, {0.7, 14.5}}));
        painter.setPen(QPen(Qt::black, 1.8, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(QList<QLineF>{{8, 6, 8, 9.5}, {8, 12.2, 8, 12.3}});
    }
    return image;
}

} // namespace

bool ProblemMarks::read(const LiveChecks& checks, const Id& map) {
    const Path path = mapPath(map);
    std::vector<Problem> problems;
    for (const Finding& finding : checks.findings() | std::views::reverse) {
        if (finding.problem.cell && finding.problem.path.startsWith(path)) {
            problems.push_back(finding.problem);
        }
    }
    problems_.swap(problems);
    return problems_ != problems;
}

void ProblemMarks::paint(const Markings& markings) const {
    if (problems_.empty()) {
        return;
    }
    const int side = std::clamp(qRound(markings.camera().cellSize * 0.55), markings.scaled(12), markings.scaled(22));
    const QImage error = badge(Severity::Error, side);
    const QImage warning = badge(Severity::Warning, side);
    for (const Problem& problem : problems_) {
        const QRect place(markings.camera().rectOf(*problem.cell).topRight() - QPoint(side * 2 / 3, side / 3),
                          error.size());
        if (place.intersects(markings.pixels())) {
            markings.painter().drawImage(place.topLeft(), problem.severity == Severity::Error ? error : warning);
        }
    }
}

QString ProblemMarks::messagesAt(Cell cell) const {
    QStringList lines;
    for (const Problem& problem : problems_ | std::views::reverse) {
        if (problem.cell == cell) {
            lines << sentenceOf(problem);
        }
    }
    return lines.join('\n');
}

} // namespace emberforge
