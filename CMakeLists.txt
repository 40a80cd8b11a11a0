cmake_minimum_required(VERSION 3.25)
project(Emberforge VERSION 0.1.0 DESCRIPTION "An editor for turn-based grid games" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

option(EMBERFORGE_WERROR "Treat warnings as errors" OFF)
add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${EMBERFORGE_WERROR}>:-Werror>)
# GCC 12 reports overlaps and overruns that are not there inside std::string's operator+ (GCC bugs 105329, 105651).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

# The moc of Qt 6.4 cannot parse the standard library's C++20 headers, which the compiler's macros would switch on.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

include(cmake/FastBuilds.cmake)
include(cmake/Layers.cmake)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
