find_package(meshoptimizer REQUIRED)

shamble_library(figure
    SOURCES alpha.cpp character_mesh.cpp clip_edits.cpp clip_files.cpp clip_names.cpp figure_clips.cpp
            hidden_meshes.cpp load_figure.cpp loops.cpp map_layers.cpp mesh_maps.cpp motion.cpp occlusion.cpp
            orientation.cpp outline.cpp pieces.cpp placement.cpp recipe.cpp recolouring.cpp resample.cpp role_clips.cpp
            silhouette.cpp simplifier.cpp surfaces.cpp textures.cpp topple.cpp
    PUBLIC shamble_import
    PRIVATE shamble_block_compression PkgConfig::stb meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
