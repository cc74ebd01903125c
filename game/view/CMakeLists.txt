shamble_library(view
    SOURCES camera_rig.cpp cast.cpp fittings.cpp soundscape.cpp stage.cpp survivor.cpp
    PUBLIC shamble_audio shamble_input shamble_scenery)
