#pragma once

#include "shamble/sim/messages.hpp"
