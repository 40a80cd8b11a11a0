#include "tests/support/cli.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace emberforge::test {

QJsonValue CliResult::json() const {
    // Qt reads only an array or an object at the top.
    return QJsonDocument::fromJson(('[' + out + ']').toUtf8()).array().at(0);
}

CliResult runCli(const Folder& folder, const QStringList& arguments) {
    constexpr int patience = 120'000;
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.path().string()));
    process.start(EMBERFORGE_BIN_DIR "/emberforge-cli", arguments);
    const bool ended = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace emberforge::test
