shamble_test(audio SOURCES files_test.cpp horde_test.cpp mixer_test.cpp
    LIBRARIES shamble_audio NEEDS shamble_sounds)
