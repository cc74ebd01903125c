#pragma once

#include "shamble/core/error.hpp"
