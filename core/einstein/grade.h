// Reviews a game. On the calling thread; all memory is the caller's or the budget's.
#pragma once

#include "core/einstein/solve.h"

// The plain rules have found it legal.
typedef struct PlayedTurn {
    Swap swap;
    int die;
    Play play;
} PlayedTurn;

static inline void duel_take_turn(Duel *duel, PlayedTurn turn) {
    duel_swap(duel, turn.swap);
    duel_play(duel, turn.play);
}

// Writes how much of its side's chance to win each turn gave up, by its swap and its play together.
// Returns how many it judged; if not all, the budget has stopped.
size_t einstein_grade(EinsteinTables *tables, const Duel *start, const DuelSettings *settings,
                      const PlayedTurn *turns, size_t count, Budget *budget, int32_t *losses);
