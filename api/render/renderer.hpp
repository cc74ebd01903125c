#pragma once

#include "shamble/level/level.hpp"
#include "shamble/render/renderer.hpp"
