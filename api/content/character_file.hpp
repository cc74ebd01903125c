#pragma once

#include "shamble/content/character_file.hpp"
