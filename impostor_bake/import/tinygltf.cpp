// tinygltf is compiled here, not linked: Draco's shared library exports another version of it, whose
// functions the loader may choose instead.
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
