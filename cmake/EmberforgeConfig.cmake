# find_package(Emberforge) gives the target Emberforge::core: projects, the engine and the odds, without Qt.
include(${CMAKE_CURRENT_LIST_DIR}/CoreLibraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/EmberforgeTargets.cmake)
