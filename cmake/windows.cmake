# shamble_windows_program is what every program for Windows is linked with.
enable_language(RC)

find_program(SHAMBLE_RSVG_CONVERT rsvg-convert REQUIRED)
find_program(SHAMBLE_ICOTOOL icotool REQUIRED)
set(drawing ${PROJECT_SOURCE_DIR}/packaging/shamble.svg)
set(icon ${PROJECT_BINARY_DIR}/shamble.ico)
set(draw_icons "")
set(icon_files "")
foreach(side 16 32 48 256)
    list(APPEND draw_icons COMMAND ${SHAMBLE_RSVG_CONVERT} -w ${side} -h ${side} -o icon${side}.png ${drawing})
    list(APPEND icon_files icon${side}.png)
endforeach()
add_custom_command(OUTPUT ${icon} ${draw_icons} COMMAND ${SHAMBLE_ICOTOOL} --create -o ${icon} ${icon_files}
    DEPENDS ${drawing} COMMENT "Drawing the icon" VERBATIM)

set(resources ${PROJECT_BINARY_DIR}/program.rc)
configure_file(packaging/windows/program.rc.in ${resources} @ONLY)
set_source_files_properties(${resources} PROPERTIES
    OBJECT_DEPENDS "${icon};${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest")

add_library(shamble_windows_program OBJECT packaging/windows/program.c packaging/windows/utf8_paths.cpp ${resources})
target_include_directories(shamble_windows_program PRIVATE ${PROJECT_SOURCE_DIR})
target_link_options(shamble_windows_program INTERFACE LINKER:--wrap,_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
# The stack is as large as Linux's, on which the limits of nesting rely.
target_link_options(shamble_windows_program INTERFACE LINKER:--stack,0x800000)

# Each test program and each of ours finds these beside itself.
file(GLOB shamble_dlls ${windows_libraries}/bin/*.dll)
foreach(folder ${SHAMBLE_BIN_DIR} ${PROJECT_BINARY_DIR}/tests)
    file(COPY ${shamble_dlls} DESTINATION ${folder})
endforeach()
