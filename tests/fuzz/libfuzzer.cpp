// libFuzzer's way in: emberforge-fuzz --TARGET CORPUS [OPTION...]. It leaves options with two dashes alone.
#include "tests/fuzz/targets.h"

#include <algorithm>
#include <fstream>

namespace {

const emberforge::fuzz::Target* chosen = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer declares these.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    for (const emberforge::fuzz::Target* target : emberforge::fuzz::targets) {
        chosen = *count > 2 && (*arguments)[1] == fmt::format("--{}", target->name) ? target : chosen;
    }
    if (chosen == nullptr) {
        fmt::print(stderr,
                   "Usage: emberforge-fuzz --formulas|--tactics|--projects|--imports FOLDER|FILE [OPTION...]\n");
        std::exit(2);
    }
    if (const std::filesystem::path corpus = (*arguments)[2]; std::filesystem::is_directory(corpus)) {
        for (int number = 0; const std::string& seed : chosen->seeds()) {
            std::ofstream(corpus / fmt::format("seed-{}", ++number), std::ios::binary) << seed;
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen->run({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
