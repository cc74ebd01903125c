shamble_library(view
    SOURCES camera_rig.cpp cast.cpp stage.cpp
    PUBLIC shamble::input shamble::render)
