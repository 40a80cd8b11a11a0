find_package(CLI11 REQUIRED)

emberforge_sources(cli_sources cli)
add_executable(emberforge-cli ${cli_sources})
target_link_libraries(emberforge-cli PRIVATE Emberforge::core CLI11::CLI11)
target_compile_definitions(emberforge-cli PRIVATE EMBERFORGE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(emberforge-cli PRIVATE <CLI/CLI.hpp> <fmt/format.h> <nlohmann/json.hpp>)
# Loading the C++ library is much of the time of a small command.
target_link_options(emberforge-cli PRIVATE "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc>")

add_executable(emberforge editor/main.cpp)
target_link_libraries(emberforge PRIVATE emberforge_editor)
emberforge_use_qt(emberforge)

add_executable(emberforge-player player/main.cpp)
target_link_libraries(emberforge-player PRIVATE emberforge_play)
emberforge_use_qt(emberforge-player)
