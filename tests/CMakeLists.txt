find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(EMBERFORGE_TEST_TIMEOUT 300 CACHE STRING "Seconds after which a test counts as hung")

# Every test class of a folder runs in one program, which spares a link for each file. CTest runs them one by one.
function(emberforge_tests name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE emberforge_test_support ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    emberforge_use_test_headers(${name})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM stem)
        add_test(NAME ${folder}/${stem} COMMAND ${name} ${stem})
        set_tests_properties(${folder}/${stem} PROPERTIES
            TIMEOUT ${EMBERFORGE_TEST_TIMEOUT} ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

function(emberforge_use_test_headers target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    # Tests spend their time in the product, so optimising them would only slow the build.
    target_compile_options(${target} PRIVATE -O0)
    if(NOT target STREQUAL emberforge_test_support)
        target_precompile_headers(${target} REUSE_FROM emberforge_test_support)
    endif()
endfunction()

emberforge_sources(support support)
add_library(emberforge_test_support STATIC ${support})
target_link_libraries(emberforge_test_support PUBLIC emberforge_qt Qt6::Test rapidcheck)
target_compile_definitions(emberforge_test_support PUBLIC
    EMBERFORGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" EMBERFORGE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_precompile_headers(emberforge_test_support PRIVATE
    <filesystem> <map> <ranges> <set> <span> <variant> <fmt/core.h> <tl/expected.hpp> <QApplication> <QTest>)
emberforge_use_test_headers(emberforge_test_support)

add_subdirectory(fuzz)

emberforge_tests(core_tests core emberforge_fuzz_targets)
emberforge_tests(ui_tests ui emberforge_editor)
emberforge_tests(app_tests app)
add_dependencies(app_tests emberforge-cli emberforge-player)
add_dependencies(ui_tests emberforge-cli emberforge-player)
add_test(NAME install/example COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-example ${PROJECT_BINARY_DIR}
    -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}")

add_subdirectory(bench)
