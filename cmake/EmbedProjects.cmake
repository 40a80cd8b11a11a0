# Writes the files of the samples and of the starter project into one C++ source. Takes ROOT and OUTPUT.
include(${CMAKE_CURRENT_LIST_DIR}/Embedding.cmake)

foreach(parent sample-projects resources)
    set(pattern "*")
    if(parent STREQUAL resources)
        set(pattern "starter/*")
    endif()
    file(GLOB_RECURSE files RELATIVE ${ROOT}/${parent} ${ROOT}/${parent}/${pattern})
    foreach(file ${files})
        embed_file(${file} ${ROOT}/${parent}/${file})
    endforeach()
endforeach()
write_embedded(core/storage/built_in.h builtInFiles)
