#pragma once

#include <string>
#include <vector>

#include "content/image.hpp"

/// Small files of the formats other than glTF.
namespace shamble::test {

/// A tetrahedron with corners at the origin and 56 units along each axis, moved by k along x in frame k.
std::string small_md2(const std::vector<std::string>& frame_names, const std::string& skin = "");

/// Text FBX, in centimetres with Z up: a triangle 150 tall with `texture` embedded. Its one clip, "Walk",
/// moves it by 120 towards -Y, its front, in a second.
std::string small_fbx(const Image& texture);

/// In centimetres with Z up: a triangle 150 tall. One timeline holds "Idle" (a second: up 10 and down again)
/// and "Attack" (the next two: up 50 and down again).
std::string small_collada();

}  // namespace shamble::test
