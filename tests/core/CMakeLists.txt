shamble_test(core
    SOURCES error_test.cpp file_test.cpp geometry_test.cpp hash_test.cpp parallel_test.cpp random_test.cpp
            text_test.cpp trace_test.cpp platform_test_${shamble_system}.cpp
    LIBRARIES shamble_content)
