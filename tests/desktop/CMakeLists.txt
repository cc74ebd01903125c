shamble_test(desktop
    SOURCES devices_test.cpp scale_test.cpp
    LIBRARIES shamble_window shamble_test_screen
    NEEDS shamble shamble_assets)

if(NOT WIN32)
    add_library(pretend_gamepad MODULE pretend_gamepad_posix.cpp)
    shamble_compile_options(pretend_gamepad)
    target_link_libraries(pretend_gamepad PRIVATE ${CMAKE_DL_LIBS})
    add_dependencies(desktop_tests pretend_gamepad)
    target_sources(desktop_tests PRIVATE gamepad_test_posix.cpp)
    target_link_libraries(desktop_tests PRIVATE nlohmann_json::nlohmann_json)
    target_compile_definitions(desktop_tests PRIVATE SHAMBLE_PRETEND_GAMEPAD="$<TARGET_FILE:pretend_gamepad>")
endif()
