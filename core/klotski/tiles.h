// Sliding-tile puzzles such as the 15-puzzle: all pieces single cells, all named by the goal, one
// empty cell, and no walls, gates or axes. In such a space a placement lists the tiles in order, and
// all three metrics are the same. Any thread.
#pragma once

#include "core/klotski/space.h"
#include "core/search/heuristic.h"

// Cells are numbered in reading order.
typedef struct Tiles {
    int rows, cols, count;
    uint8_t goal[KLOTSKI_MAX_PIECES]; // each tile's cell
    int goal_blank;
} Tiles;

// False unless the board is such a puzzle, at least two cells each way.
bool tiles_of(const KlotskiSpace *space, const Board *board, Tiles *tiles);

// Writes each tile's cell, and returns the empty one.
int tiles_decode(const Tiles *tiles, const KlotskiSpace *space, const uint64_t *key, uint8_t *cells);

// A move exchanges two cells and takes the blank to a cell of the other colour, so the two parities
// agree for ever or never. With two cells or more each way, agreeing is also enough.
bool tiles_are_solvable(const Tiles *tiles, const KlotskiSpace *space, const uint64_t *key);

#define TILE_PATTERN_MAX_CELLS 32

// Additive pattern databases that know where the blank can be, each of at most 2^`index_bits`
// bytes. Admissible; otherwise as in heuristics.h.
Heuristic *tile_pattern_heuristic_new(const KlotskiSpace *space, const Tiles *tiles,
                                      unsigned index_bits, Budget *budget);

// Solves a solvable puzzle of any size as people do, a row or a column at a time.
void tiles_solve_by_lines(const KlotskiSpace *space, const Tiles *tiles, const uint64_t *start,
                          Budget *budget, SearchResult *result);
