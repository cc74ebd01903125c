#pragma once

#include "shamble/level/level.hpp"
