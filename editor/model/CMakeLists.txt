# What the editor does to a level and its files, with no window and no OpenGL.
shamble_library(editing
    SOURCES change.cpp clipboard.cpp document.cpp editing_form.cpp edits.cpp field_walker.cpp footprint.cpp
            level_store.cpp own_models.cpp part.cpp picking.cpp recovery.cpp
    PUBLIC shamble_level
    PRIVATE nlohmann_json::nlohmann_json)
