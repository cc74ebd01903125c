#pragma once

#include "shamble/gpu/device.hpp"
