shamble_test(terrain SOURCES crush_test.cpp siege_test.cpp terrain_test.cpp LIBRARIES shamble_crowd_test_support shamble_modes)
