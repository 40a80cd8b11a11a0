# Every build compiles the targets, and the tests run them. Only Clang can link them to libFuzzer.
option(EMBERFORGE_FUZZ "Build emberforge-fuzz" OFF)

emberforge_sources(sources .)
add_library(emberforge_fuzz_targets STATIC ${sources})
target_link_libraries(emberforge_fuzz_targets PUBLIC Emberforge::core)

if(EMBERFORGE_FUZZ)
    add_executable(emberforge-fuzz libfuzzer.cpp)
    target_link_libraries(emberforge-fuzz PRIVATE emberforge_fuzz_targets)
    target_link_options(emberforge-fuzz PRIVATE -fsanitize=fuzzer)
endif()
