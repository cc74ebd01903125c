shamble_library(render
    SOURCES atmosphere.cpp auto_quality.cpp camera.cpp decor.cpp g_buffer.cpp input_checks.cpp lettering.cpp
            memory.cpp occluders.cpp read_picture.cpp renderer.cpp resolve.cpp targets.cpp tiles.cpp view.cpp
            zombie_cast.cpp crowd/character_store.cpp crowd/crowd_renderer.cpp crowd/crowding.cpp crowd/heap_bodies.cpp
            crowd/meshes.cpp
            crowd/quads.cpp crowd/shared_layers.cpp crowd/silhouettes.cpp crowd/splats.cpp crowd/tier_lists.cpp
            land/land.cpp light/lighting.cpp light/shadow_map.cpp light/wall_shade.cpp
            overlay/overlay_renderer.cpp post/composer.cpp post/post_processor.cpp
            transparent/blazes.cpp transparent/particles.cpp transparent/pools.cpp
            transparent/transparent_renderer.cpp transparent/x_ray.cpp
            world/breaches.cpp world/cell_marks.cpp world/clearance.cpp world/floor_map.cpp world/ground_plan.cpp
            world/knots.cpp world/outlines.cpp world/shaped_ground.cpp world/signs.cpp world/stain_map.cpp
            world/true_sides.cpp world/wall_faces.cpp world/world_renderer.cpp
    PUBLIC shamble_content shamble_gpu shamble_shaders
    PRIVATE PkgConfig::stb)
