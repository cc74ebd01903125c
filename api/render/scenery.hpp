#pragma once

#include "shamble/scenes/scenery.hpp"
