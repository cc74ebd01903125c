shamble_test(audio SOURCES files_test.cpp horde_test.cpp mixer_test.cpp
    LIBRARIES shamble_audio NEEDS shamble_sounds)
if(NOT WIN32)
    target_sources(audio_tests PRIVATE unplugging_test_posix.cpp)
    target_link_libraries(audio_tests PRIVATE shamble_test_screen)
endif()
