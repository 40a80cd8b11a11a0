# For the scripts that write files into a C++ source. Each adds its files, then writes them to OUTPUT.

function(embed_file name file)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    set(entries "${entries}        {\"${name}\", \"${bytes}\"sv},\n" PARENT_SCOPE)
endfunction()

# `header` declares `function`, which gives the files.
function(write_embedded header function)
    file(WRITE ${OUTPUT} "#include \"${header}\"

std::span<const emberforge::BuiltInFile> emberforge::${function}() {
    using namespace std::string_view_literals;
    static constexpr BuiltInFile all[] = {
${entries}    };
    return all;
}
")
endfunction()
