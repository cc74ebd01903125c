// Lets the headers of this folder compile as both GLSL and C++. In C++ they declare into
// shamble::glsl, with GLM standing in for the built-in types and functions.
#pragma once

#ifdef __cplusplus
#include <cstdint>
#include <glm/glm.hpp>
#define SHARED_BEGIN          \
    namespace shamble::glsl { \
    using namespace glm;
#define SHARED_END }
#define SHARED_FUNCTION inline
#define SHARED_CONSTANT inline constexpr
#else
#define SHARED_BEGIN
#define SHARED_END
#define SHARED_FUNCTION
#define SHARED_CONSTANT const
#endif
