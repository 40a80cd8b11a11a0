# Finds what Emberforge::core is built on, for this build and for any that uses the installed package.

find_package(fmt 9 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

if(NOT TARGET Emberforge::libraries)
    add_library(Emberforge::libraries INTERFACE IMPORTED GLOBAL)
    # An exported game may count on Qt's runtime alone, so what Qt does not need itself is linked statically if it can be.
    foreach(library libyaml-cpp.a libpugixml.a libcsv.a libb64.a png zstd z)
        string(REGEX REPLACE "^lib|\\.a$" "" name ${library})
        find_library(EMBERFORGE_${name}_LIBRARY NAMES ${library} ${name} REQUIRED)
        target_link_libraries(Emberforge::libraries INTERFACE ${EMBERFORGE_${name}_LIBRARY})
    endforeach()
endif()
