shamble_test(figure
    SOURCES character_mesh_test.cpp clips_test.cpp fbx_test.cpp materials_test.cpp mesh_checks.cpp
            placement_test.cpp samples_test.cpp
    LIBRARIES shamble_figure shamble_test_models)
