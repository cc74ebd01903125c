shamble_library(render
    SOURCES camera.cpp g_buffer.cpp renderer.cpp view.cpp
            crowd/cast.cpp crowd/crowd_renderer.cpp crowd/splat.cpp crowd/tier_lists.cpp
            world/clearance.cpp world/wall_faces.cpp world/world_renderer.cpp
    PUBLIC shamble::content shamble::gpu shamble::shaders)
