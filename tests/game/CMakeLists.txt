find_package(X11 REQUIRED)

shamble_test(game
    SOURCES program_test.cpp virtual_screen.cpp window_test.cpp
    LIBRARIES shamble::content nlohmann_json::nlohmann_json X11::X11
    NEEDS shamble shamble-bake shamble_assets)
