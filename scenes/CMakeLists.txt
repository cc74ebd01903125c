shamble_library(scenes SOURCES approaches.cpp fill.cpp masses.cpp open.cpp sandbox.cpp siege.cpp
    PUBLIC shamble_level shamble_sim)
set_target_properties(shamble_scenes PROPERTIES EXCLUDE_FROM_ALL ON)

shamble_library(scenery SOURCES aftermath.cpp scenery.cpp PUBLIC shamble_level shamble_render)
