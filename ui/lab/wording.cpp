#include "ui/lab/wording.h"

#include "ui/render/text.h"

#include <QLocale>
#include <QObject>

#include <cmath>

namespace emberforge {

QString percent(double chance, int places) {
    return toQString(percentText(chance, places)).replace('.', QLocale().decimalPoint());
}

QString percentOf(double chance, std::int64_t runs, int places) {
    return (runs == 0 ? "" : "≈") + percent(chance, places);
}

QString decimal(double value, int places) {
    const double scale = std::pow(10.0, places);
    return QLocale().toString(std::round(value * scale) / scale + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString shiftText(double before, double after) {
    const double points = 100 * (after - before);
    return std::abs(points) < 0.05 ? QString() : (points > 0 ? "▲ " : "▼ ") + decimal(std::abs(points));
}

QString certaintyOf(const Odds& odds) {
    return odds.isExact() ? QObject::tr("Exact")
                          : QObject::tr("Sampled from %L1 duels: %2 to %3 (95% interval)")
                                .arg(odds.runs)
                                .arg(percent(odds.interval().low), percent(odds.interval().high));
}

} // namespace emberforge
