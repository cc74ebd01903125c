#pragma once

#include "shamble/core/trace.hpp"
