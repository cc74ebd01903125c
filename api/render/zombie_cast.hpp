#pragma once

#include "shamble/render/zombie_cast.hpp"
