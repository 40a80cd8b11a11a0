// Runs the real command-line program.
#pragma once

#include "tests/support/projects.h"

#include <QJsonValue>

namespace emberforge::test {

struct CliResult {
    /// -1 if it crashed.
    int exit = 0;
    QString out;
    QString err;

    /// Its output as one JSON value.
    QJsonValue json() const;
};

/// With `folder` as the working folder, so that the project there is ".".
CliResult runCli(const Folder& folder, const QStringList& arguments);

} // namespace emberforge::test
