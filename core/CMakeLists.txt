set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
include(${PROJECT_SOURCE_DIR}/cmake/CoreLibraries.cmake)
find_package(yaml-cpp 0.7 REQUIRED)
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

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB_RECURSE sprites CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/sprites/*.svg)
add_custom_command(OUTPUT built_in_sprites.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DRSVG_CONVERT=${RSVG_CONVERT} -DOUTPUT=built_in_sprites.cpp
        -P ${PROJECT_SOURCE_DIR}/cmake/EmbedSprites.cmake
    DEPENDS ${sprites} ${PROJECT_SOURCE_DIR}/cmake/EmbedSprites.cmake
    COMMENT "Rendering the sprites for tilesets")

emberforge_sources(sources base script model edit storage game odds checks exchange exchange/tiled)
add_library(emberforge_core STATIC ${sources} built_in_files.cpp built_in_sprites.cpp)
add_library(Emberforge::core ALIAS emberforge_core)
# GCC 12 moves a Number's two halves through a vector register by way of memory, which stalls every formula.
emberforge_sources(engine_sources script game)
set_source_files_properties(${engine_sources} PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
target_include_directories(emberforge_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(emberforge_core PUBLIC cxx_std_20)
target_include_directories(emberforge_core SYSTEM PUBLIC ${PCG_INCLUDE_DIR} PRIVATE ${ICU_INCLUDE_DIR})
target_link_libraries(emberforge_core
    PUBLIC fmt::fmt tl::expected nlohmann_json::nlohmann_json Threads::Threads PRIVATE Emberforge::libraries)
target_precompile_headers(emberforge_core PRIVATE
    <algorithm> <functional> <map> <memory> <optional> <ranges> <span> <string> <unordered_map> <variant> <vector>
    <fmt/core.h> <tl/expected.hpp>)
