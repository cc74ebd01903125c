#pragma once

#include "shamble/level/level.hpp"
#include "shamble/render/memory.hpp"
