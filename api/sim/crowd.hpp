#pragma once

#include "shamble/level/level.hpp"
#include "shamble/sim/crowd.hpp"
