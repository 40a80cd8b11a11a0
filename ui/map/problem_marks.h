// The live checks' problems that lie on a cell of a map, as badges there.
#pragma once

#include "core/base/id.h"
#include "core/base/problem.h"

#include <QString>

namespace emberforge {

class LiveChecks;
class Markings;

class ProblemMarks {
public:
    /// Gives whether they differ from before.
    bool read(const LiveChecks& checks, const Id& map);
    /// An error is a disc with a cross, and a warning a triangle.
    void paint(const Markings& markings) const;
    /// One to a line.
    QString messagesAt(Cell cell) const;

private:
    /// Errors come last, so they are drawn on top.
    std::vector<Problem> problems_;
};

} // namespace emberforge
