// Klotski's entry in the registry.
#pragma once

#include "api/game.h"

extern const Game klotski_game;
