shamble_library(figure
    SOURCES casting.cpp clip_names.cpp figure_clips.cpp hidden_meshes.cpp load_figure.cpp loops.cpp motion.cpp
            orientation.cpp placement.cpp recipe.cpp resample.cpp surfaces.cpp textures.cpp
    PUBLIC shamble::model
    PRIVATE PkgConfig::stb nlohmann_json::nlohmann_json)
