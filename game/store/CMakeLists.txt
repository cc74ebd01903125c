shamble_library(store
    SOURCES bookmarks.cpp checkpoint_json.cpp level_hash.cpp level_json.cpp packed_json.cpp profile.cpp
            recording.cpp replay_folder.cpp siege_json.cpp stored_file.cpp
    PUBLIC shamble_input shamble_modes
    PRIVATE PkgConfig::zstd nlohmann_json::nlohmann_json)
