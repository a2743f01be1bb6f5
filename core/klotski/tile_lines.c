// Finishes an outer row or column, locks it, and goes on with the smaller puzzle that is left. Each
// tile is brought home by a search in which only it and the blank count. The last two of a line
// must go together, or the first would be in the second's way.
#include "core/klotski/tiles.h"
#include "core/search/engines.h"

#define MAX_TILE_CELLS (KLOTSKI_MAX_PIECES + 1)

// A search space whose key is three cells, a byte each: the blank and two tiles (or one, twice).
typedef struct Errand {
    SearchSpace search;
    const Tiles *tiles;
    bool locked[MAX_TILE_CELLS];
    uint64_t homes; // the two tiles' bytes at the end
} Errand;

typedef struct Progression {
    Errand errand;
    const KlotskiSpace *space;
    uint8_t cells[KLOTSKI_MAX_PIECES]; // of each tile
    int blank;
    List path; // of keys
    Budget *budget;
} Progression;

static uint64_t errand_key(unsigned blank, unsigned first, unsigned second) {
    return blank | first << 8 | second << 16;
}

static size_t expand(SearchSpace *space, const uint64_t *key, const uint64_t *parent,
                     uint32_t *cursor, uint64_t *children) {
    const Errand *errand = (const Errand *)space;
    const Tiles *tiles = errand->tiles;
    unsigned blank = *key & 255, first = *key >> 8 & 255, second = (unsigned)(*key >> 16);
    size_t count = 0;
    for (Direction direction = UP; direction < DIRECTION_COUNT; direction++) {
        Cell cell = cell_step(cell_at((int)blank / tiles->cols, (int)blank % tiles->cols), direction);
        unsigned to = (unsigned)(cell.row * tiles->cols + cell.col);
        if (cell.row >= 0 && cell.row < tiles->rows && cell.col >= 0 && cell.col < tiles->cols &&
            !errand->locked[to] && !(parent && (*parent & 255) == to))
            children[count++] = errand_key(to, first == to ? blank : first, second == to ? blank : second);
    }
    *cursor = 0;
    return count;
}

static bool is_done(const SearchSpace *space, const uint64_t *key) {
    return *key >> 8 == ((const Errand *)space)->homes >> 8;
}

static bool record(Progression *progression) {
    const Tiles *tiles = progression->errand.tiles;
    uint32_t placement[KLOTSKI_MAX_PIECES];
    for (int tile = 0; tile < tiles->count; tile++)
        placement[tile] = (uint32_t)(tile * (tiles->count + 1) + progression->cells[tile]);
    uint64_t *key = list_extend(&progression->path, 1, progression->budget);
    if (key)
        klotski_space_encode(progression->space, placement, key);
    return key != NULL;
}

static int tile_in(const uint8_t *cells, int count, int cell) {
    return (int)((const uint8_t *)memchr(cells, cell, (size_t)count) - cells);
}

// Brings home the tiles of two cells, which may be the same one, and locks them.
static bool settle(Progression *progression, int first, int second) {
    Errand *errand = &progression->errand;
    const Tiles *tiles = errand->tiles;
    uint8_t *cells = progression->cells;
    Budget *budget = progression->budget;
    uint64_t start = errand_key((unsigned)progression->blank, cells[tile_in(tiles->goal, tiles->count, first)],
                                cells[tile_in(tiles->goal, tiles->count, second)]);
    errand->homes = errand_key(0, (unsigned)first, (unsigned)second);
    // An errand's bounds say nothing of the whole puzzle.
    uint32_t lower_bound = budget->lower_bound, best_length = budget->best_length;
    SearchResult trip = {0};
    search_bfs(&errand->search, &start, budget, &trip);
    budget->lower_bound = lower_bound;
    budget->best_length = best_length;
    bool going = trip.verdict == VERDICT_SOLVED;
    for (uint32_t i = 1; going && i <= trip.length; i++) {
        int to = (int)(trip.path[i] & 255);
        cells[tile_in(cells, tiles->count, to)] = (uint8_t)progression->blank;
        progression->blank = to;
        going = record(progression);
    }
    search_result_free(&trip, &errand->search, budget);
    errand->locked[first] = errand->locked[second] = true;
    return going;
}

static bool settle_line(Progression *progression, int cell, int step, int length) {
    for (; length > 2; length--, cell += step)
        if (!settle(progression, cell, cell))
            return false;
    return settle(progression, cell, cell + step);
}

static bool settle_all(Progression *progression) {
    const Tiles *tiles = progression->errand.tiles;
    int cols = tiles->cols, top = 0, left = 0, height = tiles->rows, width = cols;
    bool going = true;
    while (going && (height > 2 || width > 2)) {
        // From a side where the blank does not belong.
        if (height >= width) {
            int row = tiles->goal_blank / cols == top ? top + height - 1 : top++;
            going = settle_line(progression, row * cols + left, 1, width);
            height--;
        } else {
            int col = tiles->goal_blank % cols == left ? left + width - 1 : left++;
            going = settle_line(progression, top * cols + col, cols, height);
            width--;
        }
    }
    // In the last four cells the tiles can only go round, so two at home leave the third a step away.
    int row = tiles->goal_blank / cols, full_row = row == top ? top + 1 : top;
    int last = row * cols + (tiles->goal_blank % cols == left ? left + 1 : left);
    return going && settle_line(progression, full_row * cols + left, 1, 2) &&
           settle(progression, last, last);
}

void tiles_solve_by_lines(const KlotskiSpace *space, const Tiles *tiles, const uint64_t *start,
                          Budget *budget, SearchResult *result) {
    if (!search_begin(&space->search, start, budget, result))
        return;
    Progression progression = {{{1, DIRECTION_COUNT, expand, is_done}, tiles},
                               space,
                               .path = {.item_size = space->search.key_words * sizeof *start},
                               .budget = budget};
    progression.blank = tiles_decode(tiles, space, start, progression.cells);
    if (record(&progression) && settle_all(&progression)) {
        uint32_t length = (uint32_t)progression.path.count - 1;
        if (length > search_length_limit(result, budget))
            budget_stop(budget, STOP_LENGTH);
        else if (search_result_new_path(result, &space->search, length, budget))
            memcpy(result->path, progression.path.items,
                   progression.path.count * progression.path.item_size);
    }
    list_free(&progression.path, budget);
}
