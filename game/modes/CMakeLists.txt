file(GLOB sources CONFIGURE_DEPENDS *.cpp)
shamble_library(modes SOURCES ${sources} PUBLIC shamble_rules shamble_scenes)
