shamble_test(scenes SOURCES scene_test.cpp LIBRARIES shamble::crowd_test_support)
