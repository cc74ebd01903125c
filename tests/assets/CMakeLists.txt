# The system's Python is the one for which its packages install NumPy and Pillow.
add_test(NAME assets/generators COMMAND /usr/bin/python3 -B -m unittest discover -s tests/assets
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(assets/generators PROPERTIES TIMEOUT 600)
