shamble_library(check
    SOURCES check.cpp pinned_runs.cpp reference_pictures.cpp
    PUBLIC shamble::content shamble::gpu
    PRIVATE shamble::commit shamble::headless shamble::render shamble::scenes nlohmann_json::nlohmann_json)
