# What `cmake --install` puts where, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS emberforge emberforge-player emberforge-cli)
install(FILES resources/emberforge.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/emberforge.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/emberforge)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/emberforge OPTIONAL)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Emberforge)
set_target_properties(emberforge_core PROPERTIES EXPORT_NAME core)
install(TARGETS emberforge_core EXPORT EmberforgeTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/emberforge)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/emberforge FILES_MATCHING PATTERN *.h)
install(EXPORT EmberforgeTargets NAMESPACE Emberforge:: DESTINATION ${package_folder})
write_basic_package_version_file(EmberforgeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/EmberforgeConfig.cmake cmake/CoreLibraries.cmake ${PROJECT_BINARY_DIR}/EmberforgeConfigVersion.cmake
    DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME emberforge)
set(CPACK_PACKAGE_CONTACT "The Emberforge developers")
set(CPACK_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
set(CPACK_PACKAGE_DESCRIPTION "Paints maps, holds the tables of weapons, abilities and actors, plays the game and works
out its odds. Comes with a player, a command line, and the engine as a CMake package.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its platform plugins and fonts at run time, where dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter")
# For building against Emberforge::core.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS libfmt-dev libexpected-dev nlohmann-json3-dev libpcg-cpp-dev
    libyaml-cpp-dev libpugixml-dev libcsv-dev libb64-dev libpng-dev libzstd-dev zlib1g-dev)
include(CPack)
