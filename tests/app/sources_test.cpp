// The source tree keeps its shape: includes point one way, and no two types share a name.
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QRegularExpression>

class SourcesTest : public QObject {
    Q_OBJECT

    /// By their paths from the top of the tree.
    static QMap<QString, QString> sources() {
        QMap<QString, QString> all;
        const QDir top(EMBERFORGE_SOURCE_DIR);
        for (const char* folder : {"core", "ui", "app"}) {
            for (QDirIterator each(top.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 each.hasNext();) {
                QFile file(each.next());
                all[top.relativeFilePath(file.fileName())] =
                    file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            }
        }
        return all;
    }

    /// A folder may include itself and those of a lower rank. Any other folder of ui/ is a panel.
    static int rankOf(const QString& folder) {
        const QList<QStringList> ranks{{"core/base"},
                                       {"core/script"},
                                       {"core/model"},
                                       {"core/edit", "core/storage", "core/game"},
                                       {"core/odds"},
                                       {"core/checks"},
                                       {"core/exchange"},
                                       {"ui/render"},
                                       {"ui/play", "ui/document"},
                                       {"ui/fields"},
                                       {"panel"},
                                       {"ui/shell"},
                                       {"app/cli", "app/editor", "app/player"}};
        const auto found = std::ranges::find_if(ranks, [&](const QStringList& rank) { return rank.contains(folder); });
        return found == ranks.end() ? rankOf("panel") : static_cast<int>(found - ranks.begin());
    }

private slots:
    void includesPointOneWay() {
        const QRegularExpression include("#include \"(\\w+/\\w+)/");
        const QMap<QString, QString> all = sources();
        QVERIFY(all.size() > 100);
        for (const auto& [path, text] : all.asKeyValueRange()) {
            const QString folder = path.section('/', 0, 1);
            const bool hasNoQt = path.startsWith("core/") || folder == "app/cli";
            QVERIFY2(!hasNoQt || !(text.contains("#include <Q") || text.contains("#include \"ui/")), qPrintable(path));
            for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
                QVERIFY2(match.captured(1) == folder || rankOf(match.captured(1)) < rankOf(folder),
                         qPrintable(path + " includes " + match.captured(1)));
            }
        }
    }

    /// Within one namespace, the linker would silently mix two such types up.
    void noTwoHeadersDefineTheSameType() {
        const QRegularExpression definition("^(?:class|struct|enum class|using) (\\w++)(?!::|<)[^;{=]*[{=]",
                                            QRegularExpression::MultilineOption);
        const QRegularExpression space("\nnamespace ([\\w:]+)");
        QMap<QString, QString> seen;
        const QMap<QString, QString> all = sources();
        for (const auto& [path, text] : all.asKeyValueRange()) {
            for (const QRegularExpressionMatch& match :
                 definition.globalMatch(path.endsWith(".h") && !path.startsWith("app/") ? text : QString())) {
                const QString name = space.match(text).captured(1) + "::" + match.captured(1);
                QVERIFY2(!seen.contains(name), qPrintable(name + " is in " + path + " and in " + seen.value(name)));
                seen[name] = path;
            }
        }
    }
};

EMBERFORGE_TEST(SourcesTest)
#include "sources_test.moc"
