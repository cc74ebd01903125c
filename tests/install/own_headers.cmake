# Gives a project headers of its own with the names of Shamble's internal ones, for all its folders.
foreach(header core/geometry.hpp core/file.hpp content/image.hpp level/prop.hpp render/frame.hpp sim/tuning.hpp)
    file(WRITE ${CMAKE_BINARY_DIR}/own/${header} "#error The other project's ${header} was taken for Shamble's.\n")
endforeach()
include_directories(${CMAKE_BINARY_DIR}/own)
