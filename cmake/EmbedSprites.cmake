# Renders the sprites as PNG into one C++ source, for the tilesets that the command line exports without Qt.
# Takes ROOT, RSVG_CONVERT and OUTPUT.
include(${CMAKE_CURRENT_LIST_DIR}/Embedding.cmake)

file(GLOB_RECURSE sprites ${ROOT}/resources/sprites/*.svg)
# A second dot marks a variant or an edge, which a tileset does without.
list(FILTER sprites INCLUDE REGEX "/[^./]+\\.svg$")
foreach(sprite ${sprites})
    cmake_path(GET sprite STEM name)
    execute_process(COMMAND ${RSVG_CONVERT} --width 32 --height 32 --output ${OUTPUT}.png ${sprite}
        COMMAND_ERROR_IS_FATAL ANY)
    embed_file(${name} ${OUTPUT}.png)
endforeach()
file(REMOVE ${OUTPUT}.png)
write_embedded(core/exchange/sprites.h builtInSpriteFiles)
