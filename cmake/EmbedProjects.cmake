# Writes the files of the samples and of the starter project into one C++ source. Takes ROOT and OUTPUT.
set(entries "")
foreach(parent sample-projects resources)
    set(pattern "*")
    if(parent STREQUAL resources)
        set(pattern "starter/*")
    endif()
    file(GLOB_RECURSE files RELATIVE ${ROOT}/${parent} ${ROOT}/${parent}/${pattern})
    foreach(file ${files})
        file(READ ${ROOT}/${parent}/${file} bytes HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND entries "        {\"${file}\", \"${bytes}\"sv},\n")
    endforeach()
endforeach()
file(WRITE ${OUTPUT} "#include \"core/storage/built_in.h\"

std::span<const emberforge::BuiltInFile> emberforge::builtInFiles() {
    using namespace std::string_view_literals;
    static constexpr BuiltInFile all[] = {
${entries}    };
    return all;
}
")
