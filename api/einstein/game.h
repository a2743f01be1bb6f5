// EinStein's entry for the registry.
#pragma once

#include "api/game.h"

extern const Game einstein_game;
