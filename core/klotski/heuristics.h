// Klotski's heuristics. Each borrows its space, is charged to the budget until heuristic_free, and
// is NULL if the budget stopped. The space's goal must be reachable on the bare board.
#pragma once

#include "core/klotski/space.h"
#include "core/search/heuristic.h"

// The moves that the goal pieces would need on the bare board. Admissible.
Heuristic *distance_heuristic_new(const KlotskiSpace *space, Budget *budget);

typedef struct BlockerWeights {
    double distance; // for each cell that a goal piece has to go
    double blockers; // for each piece in its way
} BlockerWeights;

// A guess.
Heuristic *blockers_heuristic_new(const KlotskiSpace *space, BlockerWeights weights,
                                  Budget *budget);

// Exact distances on boards with fewer pieces, built from about `effort` children. Admissible, for
// every state that can be reached from `board`, which is the space's own.
Heuristic *pattern_heuristic_new(const KlotskiSpace *space, const Board *board, Metric metric,
                                 uint64_t effort, Budget *budget);

// Prefers states that are unlike those it has been asked about before, and among those the ones
// that `guide` prefers. A guess, for one greedy search. It borrows the guide.
Heuristic *novelty_heuristic_new(const KlotskiSpace *space, Heuristic *guide, Budget *budget);
