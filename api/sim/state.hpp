// The layout of the state textures. For a shader, include shamble/shaders/shared/zombie.h, which is GLSL too.
#pragma once

#include "shamble/shaders/shared/zombie.h"
