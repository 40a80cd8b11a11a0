find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Widgets Svg Concurrent)

# A library of the UI. It can be linked without those above it, which is what keeps the player small.
function(emberforge_ui_library name)
    cmake_parse_arguments(arg "" "" "FOLDERS;USES" ${ARGN})
    emberforge_sources(sources ${arg_FOLDERS})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${arg_USES})
    emberforge_use_qt(${name})
endfunction()

# One precompiled header serves every target that uses Qt, so they all take the same flags.
function(emberforge_use_qt target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE emberforge_qt)
    target_precompile_headers(${target} REUSE_FROM emberforge_qt_headers)
endfunction()

add_library(emberforge_qt INTERFACE)
target_link_libraries(emberforge_qt INTERFACE Emberforge::core Qt6::Widgets Qt6::Svg Qt6::Concurrent)
target_compile_definitions(emberforge_qt INTERFACE QT_DISABLE_DEPRECATED_BEFORE=0x060400
    EMBERFORGE_VERSION="${PROJECT_VERSION}")

file(CONFIGURE OUTPUT qt_headers.cpp CONTENT "")
add_library(emberforge_qt_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/qt_headers.cpp)
target_link_libraries(emberforge_qt_headers PRIVATE emberforge_qt)
target_precompile_headers(emberforge_qt_headers PRIVATE
    <algorithm> <filesystem> <functional> <map> <memory> <optional> <ranges> <set> <span> <unordered_map> <variant>
    <fmt/core.h> <tl/expected.hpp>
    <QAbstractItemView> <QAction> <QApplication> <QBoxLayout> <QDialog> <QKeyEvent> <QLabel> <QLineEdit> <QMenu>
    <QPainter> <QPushButton> <QStyledItemDelegate> <QTimer> <QToolButton>)

emberforge_ui_library(emberforge_play FOLDERS render play USES Emberforge::core)
emberforge_ui_library(emberforge_editor
    FOLDERS document fields map map/tools tables inspector abilities playtest tactics problems lab exchange shell
    USES emberforge_play)

file(GLOB_RECURSE pictures CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg)
qt_add_resources(emberforge_play pictures PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${pictures})
