// A disk on which one operation fails, as when it is full.
#pragma once

#include "core/storage/disk.h"

#include <functional>

namespace emberforge::test {

class FailingDisk final : public Disk {
public:
    /// Operations count from 0. A write that fails leaves half its bytes. `atFailure` may end the process.
    explicit FailingDisk(
        int failing, std::function<void()> atFailure = [] {})
        : left_(failing), atFailure_(std::move(atFailure)) {}

    std::error_code write(const FilePath& file, std::string_view bytes) override {
        const std::error_code error = Disk::write(file, left_ == 0 ? bytes.substr(0, bytes.size() / 2) : bytes);
        return fails() ? full() : error;
    }
    std::error_code keep(const FilePath& file, const FilePath& backup) override {
        return fails() ? full() : Disk::keep(file, backup);
    }
    std::error_code rename(const FilePath& from, const FilePath& to) override {
        return fails() ? full() : Disk::rename(from, to);
    }
    std::error_code remove(const FilePath& file) override { return fails() ? full() : Disk::remove(file); }
    std::error_code sync(const FilePath& folder) override { return fails() ? full() : Disk::sync(folder); }

private:
    static std::error_code full() { return std::make_error_code(std::errc::no_space_on_device); }
    bool fails() {
        if (left_-- != 0) {
            return false;
        }
        atFailure_();
        return true;
    }

    int left_;
    std::function<void()> atFailure_;
};

} // namespace emberforge::test
