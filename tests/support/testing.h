// What every test file needs: to register its class, and to print the project's types when a comparison fails.
#pragma once

#include "core/base/id.h"
#include "core/base/number.h"
#include "tests/support/must.h"

#include <QTest>

template <>
inline char* QTest::toString(const std::string& text) {
    return QTest::toString(text.c_str());
}

namespace emberforge {

inline char* toString(Number number) {
    return QTest::toString(number.toExactText());
}
inline char* toString(Cell cell) {
    return QTest::toString(toText(cell));
}
inline char* toString(const Id& id) {
    return QTest::toString(id.text());
}
inline char* toString(const Path& path) {
    return QTest::toString(path.text());
}

namespace test {

/// Files the class under its source file's name, which is how CTest asks for it.
bool registerTest(const char* sourceFile, std::unique_ptr<QObject> (*make)()) noexcept;

/// The message of one that must fail; empty if it did not.
template <typename T>
QString messageOf(const Result<T>& result) {
    return result ? QString() : QString::fromStdString(result.error().message);
}

} // namespace test
} // namespace emberforge

/// Put it after the class, and include the file's .moc after it.
#define EMBERFORGE_TEST(Class)                                                                                         \
    [[maybe_unused]] static const bool isRegistered = emberforge::test::registerTest(                                  \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString whole(text);                                                                                     \
        QVERIFY2(whole.contains(part), qPrintable(QString("\"%1\" lacks \"%2\"").arg(whole, part)));                   \
    } while (false)
