#pragma once

#include "shamble/level/level_file.hpp"
