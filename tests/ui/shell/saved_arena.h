// A small project on disk, which a test changes both in an editor and behind its back.
#pragma once

#include "tests/support/cli.h"
#include "tests/ui/shell/editor_desk.h"

namespace emberforge::test {

class SavedArena {
protected:
    void saveAnew() { writeArena(folder_.emplace(), "profane-capital", "....|....", {"actor: unkindled, at: [0, 0]"}); }
    void setOnDisk(const QString& path, const QString& value) {
        QCOMPARE(runCli(*folder_, {"set", ".", path, value}).exit, 0);
    }
    static void set(EditorDesk& desk, const char* path, const char* typed) {
        desk.document().apply("Set", with(desk.project(), path, typed));
    }

    std::optional<Folder> folder_;
};

} // namespace emberforge::test
