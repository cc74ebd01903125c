shamble_library(view
    SOURCES camera_rig.cpp character_set.cpp story_actors.cpp world_sounds.cpp world_view.cpp player_animator.cpp
            defence_actors.cpp feedback.cpp film_cameras.cpp light_doors.cpp overhead_camera.cpp
            vehicle_cameras.cpp wreckage.cpp
    PUBLIC shamble_audio shamble_input shamble_scenery)
