shamble_test(story
    SOURCES ../game/fake_crowd.cpp bookmarks_test.cpp hospital_test.cpp level_hash_test.cpp small_story.cpp
            story_program_test.cpp story_rules_test.cpp story_view_test.cpp
    LIBRARIES shamble_game nlohmann_json::nlohmann_json shamble_test_screen
    NEEDS shamble shamble_assets)
