// An easier game, whose loss proves the real one lost. Where cards build by colour, the two of one
// rank and colour are twins, and differ only in where they go home. Here twins that have both been
// moved may trade places at any time. One state then stands for the thousands of ways to shuffle
// runs about while the rest of the game is stuck.
#pragma once

#include "core/base/budget.h"
#include "core/freecell/piles.h"

// False proves nothing. On the budget's thread.
bool twins_game_is_lost(const Origin *origin, Budget *budget);
