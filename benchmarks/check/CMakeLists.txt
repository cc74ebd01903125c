shamble_library(check
    SOURCES check.cpp pinned_runs.cpp reference_pictures.cpp
    PUBLIC shamble_level shamble_gpu
    PRIVATE shamble_commit shamble_headless shamble_repulsion shamble_scenery shamble_scenes
            nlohmann_json::nlohmann_json)
