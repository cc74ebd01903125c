#pragma once

#include "shamble/gpu/headless_context.hpp"
