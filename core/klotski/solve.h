// Solves a sliding-block board, on the calling thread.
#pragma once

#include "core/klotski/tables.h"

typedef enum Algorithm {
    ALGORITHM_AUTO,
    ALGORITHM_TABLE,
    ALGORITHM_BFS,
    ALGORITHM_COUNT
} Algorithm;

typedef struct SolveSettings {
    Metric metric;
    Algorithm algorithm; // must fit the board
    bool mirror;
} SolveSettings;

bool klotski_algorithm_fits(Algorithm algorithm, const Board *board);

// The board has at least one goal piece, and no other piece stands on a gate. Returns the algorithm
// that ran. The caller frees the solution with solution_free, whatever its verdict.
Algorithm klotski_solve(KlotskiTables *tables, const Board *board, const SolveSettings *settings,
                        Budget *budget, Solution *solution);
