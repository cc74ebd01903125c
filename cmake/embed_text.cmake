# Writes FILES to OUTPUT as C++ initialisers, {"path below ROOT", R"(text)"}, one a file.
set(entries "")
foreach(path IN LISTS FILES)
    file(RELATIVE_PATH name ${ROOT} ${path})
    file(READ ${path} text)
    string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "${entries}")
