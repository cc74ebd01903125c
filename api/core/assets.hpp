#pragma once

#include "shamble/core/assets.hpp"
