find_package(fmt REQUIRED GLOBAL)
find_package(tl-expected REQUIRED GLOBAL)
find_package(yaml-cpp 0.7 REQUIRED GLOBAL)
find_package(nlohmann_json REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
# Only ICU's UTF-8 macros and PCG's templates are used, so neither is linked.
find_path(ICU_INCLUDE_DIR unicode/utf8.h REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

# The samples and the starter project are built in, so that the programs work from any folder.
file(GLOB_RECURSE built_in_files CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/sample-projects/* ${PROJECT_SOURCE_DIR}/resources/starter/*)
add_custom_command(OUTPUT built_in_files.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=built_in_files.cpp
        -P ${PROJECT_SOURCE_DIR}/cmake/EmbedProjects.cmake
    DEPENDS ${built_in_files} ${PROJECT_SOURCE_DIR}/cmake/EmbedProjects.cmake
    COMMENT "Embedding the sample projects")

emberforge_sources(sources base script model edit storage game odds checks exchange)
add_library(emberforge_core STATIC ${sources} built_in_files.cpp)
add_library(Emberforge::core ALIAS emberforge_core)
target_include_directories(emberforge_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(emberforge_core SYSTEM PUBLIC ${PCG_INCLUDE_DIR} PRIVATE ${ICU_INCLUDE_DIR})
target_link_libraries(emberforge_core
    PUBLIC fmt::fmt tl::expected nlohmann_json::nlohmann_json Threads::Threads PRIVATE yaml-cpp)
target_precompile_headers(emberforge_core PRIVATE
    <algorithm> <functional> <map> <memory> <optional> <ranges> <span> <string> <unordered_map> <variant> <vector>
    <fmt/core.h> <tl/expected.hpp>)
