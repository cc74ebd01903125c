shamble_library(store
    SOURCES profile.cpp recording.cpp stored_file.cpp
    PUBLIC shamble::input
    PRIVATE nlohmann_json::nlohmann_json)
