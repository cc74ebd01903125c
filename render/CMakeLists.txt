shamble_library(render
    SOURCES auto_quality.cpp camera.cpp g_buffer.cpp read_picture.cpp renderer.cpp targets.cpp view.cpp zombie_cast.cpp
            crowd/cast.cpp crowd/crowd_renderer.cpp crowd/occluders.cpp crowd/quads.cpp crowd/resolve.cpp
            crowd/splat.cpp crowd/tier_lists.cpp
            light/lighting.cpp light/shadow_map.cpp
            memory.cpp overlay/overlay_renderer.cpp post/post_processor.cpp
            transparent/particles.cpp transparent/pools.cpp transparent/transparent_renderer.cpp transparent/x_ray.cpp
            scenery.cpp world/clearance.cpp world/floor_map.cpp world/ground_plan.cpp world/knots.cpp
            world/outlines.cpp world/wall_faces.cpp world/world_renderer.cpp
    PUBLIC shamble::content shamble::gpu shamble::shaders)
