find_package(CLI11 REQUIRED)

emberforge_sources(cli_sources cli)
add_executable(emberforge-cli ${cli_sources})
target_link_libraries(emberforge-cli PRIVATE Emberforge::core CLI11::CLI11)
target_compile_definitions(emberforge-cli PRIVATE EMBERFORGE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(emberforge-cli PRIVATE <CLI/CLI.hpp> <fmt/format.h> <nlohmann/json.hpp>)
