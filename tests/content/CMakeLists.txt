shamble_test(content
    SOURCES character_file_test.cpp image_test.cpp
    LIBRARIES shamble_content PNG::PNG ZLIB::ZLIB)
