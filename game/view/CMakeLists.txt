shamble_library(view
    SOURCES camera_rig.cpp cast.cpp fittings.cpp soundscape.cpp stage.cpp survivor.cpp
    PUBLIC shamble::audio shamble::input shamble::render)
