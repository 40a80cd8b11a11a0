# The sources of some folders. A new file needs no line in any CMakeLists.txt.
function(emberforge_sources result)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE headers)
    file(GLOB found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${found} PARENT_SCOPE)
endfunction()
