# shamble_fuzzer(NAME LIBRARIES...) makes NAME_fuzzer from NAME_fuzzer.cpp; scripts/fuzz.sh runs it, starting
# from the files in seeds/NAME. Only the fuzz preset builds it, but every preset lists it for clang-tidy.
function(shamble_fuzzer name)
    if(SHAMBLE_FUZZ)
        add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
        target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name}_fuzzer OBJECT EXCLUDE_FROM_ALL ${name}_fuzzer.cpp)
    endif()
    shamble_compile_options(${name}_fuzzer)
    target_link_libraries(${name}_fuzzer PRIVATE ${ARGN})
endfunction()

shamble_fuzzer(character shamble_content ZLIB::ZLIB)
shamble_fuzzer(level shamble_level ZLIB::ZLIB)
shamble_fuzzer(start_file shamble_start_file)
shamble_fuzzer(md2 shamble_import)
