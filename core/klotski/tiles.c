#include "core/klotski/tiles.h"

#include <stdlib.h>

// All numbers below `count` add up to this, which tells the one that is missing.
static int sum_below(int count) {
    return count * (count - 1) / 2;
}

bool tiles_of(const KlotskiSpace *space, const Board *board, Tiles *tiles) {
    const PlaceGraph *graph = &space->graph;
    int cells = board->rows * board->cols;
    if (board->rows < 2 || board->cols < 2 || graph->kind_count != cells - 1)
        return false;
    *tiles = (Tiles){board->rows, board->cols, cells - 1, .goal_blank = sum_below(cells)};
    for (int tile = 0; tile < tiles->count; tile++) {
        const Kind *kind = &graph->kinds[tile];
        // Only a single cell that is free to go anywhere has so many places.
        if (kind->goal == NO_PLACE || kind->place_count != (uint32_t)cells)
            return false;
        tiles->goal[tile] = (uint8_t)(kind->goal - kind->first_place);
        tiles->goal_blank -= tiles->goal[tile];
    }
    return true;
}

int tiles_decode(const Tiles *tiles, const KlotskiSpace *space, const uint64_t *key, uint8_t *cells) {
    uint32_t placement[KLOTSKI_MAX_PIECES];
    klotski_space_decode(space, key, placement);
    int blank = sum_below(tiles->count + 1);
    for (int tile = 0; tile < tiles->count; tile++) {
        cells[tile] = (uint8_t)(placement[tile] - (uint32_t)(tile * (tiles->count + 1)));
        blank -= cells[tile];
    }
    return blank;
}

bool tiles_are_solvable(const Tiles *tiles, const KlotskiSpace *space, const uint64_t *key) {
    uint8_t cells[KLOTSKI_MAX_PIECES];
    int blank = tiles_decode(tiles, space, key, cells), home_of[KLOTSKI_MAX_PIECES + 1] = {0};
    home_of[blank] = tiles->goal_blank;
    for (int tile = 0; tile < tiles->count; tile++)
        home_of[cells[tile]] = tiles->goal[tile];
    int changes = abs(blank / tiles->cols - tiles->goal_blank / tiles->cols) +
                  abs(blank % tiles->cols - tiles->goal_blank % tiles->cols);
    for (int cell = 0; cell <= tiles->count; cell++)
        for (int before = 0; before < cell; before++)
            changes += home_of[before] > home_of[cell];
    return changes % 2 == 0;
}
