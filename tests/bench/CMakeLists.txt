find_package(benchmark REQUIRED)

emberforge_sources(sources .)
add_executable(emberforge-bench ${sources})
target_link_libraries(emberforge-bench PRIVATE emberforge_editor benchmark::benchmark)
emberforge_use_qt(emberforge-bench)
