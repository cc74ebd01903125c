#include "game/audio/sound.hpp"
