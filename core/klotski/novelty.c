// The guide for crowded boards, where the goal piece's distance stays the same for thousands of
// moves while room is made. It adds two terms to the `blockers` guess:
//
//   pressure   how full the cells just ahead of the goal piece are, which draws the gaps there
//   staleness  how often each piece has been seen at its place while the goal pieces stood as they
//              do, which drives the search to arrangements that it has not tried
//
// Staleness is the logarithm of the harmonic mean of those counts, so one rare place outweighs many
// common ones.
#include "core/klotski/heuristics.h"
#include "core/klotski/ways.h"

#define MAX_COUNTERS (UINT32_C(1) << 21)
#define COUNTERS_PER_PLACE 256
#define FIELD_CACHE 64
#define FULL_WEIGHT 255
#define MAX_ROOM 40

// How much it matters that each cell is empty, for a goal piece at one place.
typedef struct Field {
    uint32_t place_plus_one;
    uint64_t near[MAX_CELL_WORDS]; // the cells with any weight
    uint8_t weights[KLOTSKI_MAX_CELLS];
} Field;

typedef struct Novelty {
    Heuristic heuristic;
    const KlotskiSpace *space;
    const Board *board;
    NoveltyStyle style;
    Ways *ways;
    size_t bytes;
    uint32_t windows; // where a goal arrangement's counters may begin
    Field fields[FIELD_CACHE];
    uint16_t counters[];
} Novelty;

// A flood from the cells that the piece's next step needs, fading as it goes.
typedef struct Spread {
    Cell cells[KLOTSKI_MAX_CELLS];
    int count;
    uint32_t seen[KLOTSKI_MAX_SIDE];
} Spread;

static bool spread_to(Spread *spread, const Board *board, Cell cell) {
    if (cell.row < 0 || cell.row >= board->rows || cell.col < 0 || cell.col >= board->cols ||
        board->terrain[cell.row][cell.col] == TERRAIN_WALL ||
        spread->seen[cell.row] >> cell.col & 1)
        return false;
    spread->seen[cell.row] |= 1U << cell.col;
    spread->cells[spread->count++] = cell;
    return true;
}

static void spread_over(Spread *spread, const Novelty *novelty, uint32_t place) {
    const PlaceGraph *graph = &novelty->space->graph;
    const Kind *kind = &graph->kinds[graph->places[place].kind];
    for (int i = 0; i < kind->size; i++)
        spread_to(
            spread, novelty->board,
            cell_plus(graph->places[place].corner, piece_offsets(novelty->board, kind->model)[i]));
}

static void make_field(const Novelty *novelty, uint32_t place, Field *field) {
    const PlaceGraph *graph = &novelty->space->graph;
    Spread spread = {0};
    *field = (Field){.place_plus_one = place + 1};
    spread_over(&spread, novelty, place);
    int at = spread.count;
    for (Direction direction = UP; direction < DIRECTION_COUNT; direction++) {
        uint32_t next = graph->places[place].next[direction];
        if (novelty->ways->distances[next] < novelty->ways->distances[place])
            spread_over(&spread, novelty, next);
    }
    for (unsigned weight = FULL_WEIGHT; weight > 0; weight = weight * novelty->style.reach / 100) {
        for (int ring_end = spread.count; at < ring_end; at++) {
            Cell cell = spread.cells[at];
            unsigned index = graph->cell_bits[cell.row][cell.col];
            if (index != NO_CELL_BIT) {
                field->weights[index] = (uint8_t)weight;
                field->near[index / 64] |= bit(index % 64);
            }
            for (Direction direction = UP; direction < DIRECTION_COUNT; direction++)
                spread_to(&spread, novelty->board, cell_step(cell, direction));
        }
    }
}

// The weight of the empty cells ahead of the goal piece at `place`, in cells right in front of it.
static float room_ahead(Novelty *novelty, const uint32_t *placement, uint32_t place) {
    const PlaceGraph *graph = &novelty->space->graph;
    Field *field = &novelty->fields[place % FIELD_CACHE];
    if (field->place_plus_one != place + 1)
        make_field(novelty, place, field);
    unsigned room = 0;
    for (size_t word = 0; word < graph->cell_words; word++) {
        uint64_t empty = field->near[word];
        for (int slot = 0; empty && slot < graph->piece_count; slot++)
            empty &= ~place_cells(graph, placement[slot])[word];
        for (; empty; empty &= empty - 1)
            room += field->weights[word * 64 + lowest_bit(empty)];
    }
    return (float)room / FULL_WEIGHT;
}

// Exact at powers of two and straight between them, and the same on every machine, as log2f is not.
static float rough_log2(float value) {
    uint32_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return (float)bits / (1 << 23) - 127;
}

static float staleness(Novelty *novelty, const uint32_t *placement, uint64_t arrangement) {
    uint16_t *counters =
        novelty->counters + ((mix_bits(arrangement) >> 32) * novelty->windows >> 32);
    int count = novelty->space->graph.piece_count;
    float rarity = 0;
    for (int slot = 0; slot < count; slot++) {
        uint16_t *counter = &counters[placement[slot]];
        rarity += 1.0F / (float)(*counter + 1);
        *counter += *counter < UINT16_MAX;
    }
    return rough_log2((float)count / rarity + 1);
}

static uint32_t estimate(Heuristic *heuristic, const uint64_t *key) {
    Novelty *novelty = (Novelty *)heuristic;
    const Ways *ways = novelty->ways;
    const NoveltyStyle *style = &novelty->style;
    uint32_t placement[KLOTSKI_MAX_PIECES], distance = 0, blockers = 0, focus = NO_PLACE;
    klotski_space_decode(novelty->space, key, placement);
    int focus_slot = 0;
    for (int i = 0; i < ways->goal_count; i++) {
        uint32_t place = placement[ways->goal_slots[i]];
        distance += ways->distances[place];
        if (ways->distances[place] > 0) { // ends as the largest that is not home
            focus = place;
            focus_slot = ways->goal_slots[i];
        }
    }
    if (focus == NO_PLACE)
        return 0;
    if (style->blockers > 0)
        blockers = ways_count_blockers(ways, placement, focus_slot);
    float value =
        style->distance * (float)distance + style->blockers * (float)blockers +
        style->staleness * staleness(novelty, placement, (uint64_t)distance << 32 | focus);
    if (style->pressure > 0)
        value +=
            style->pressure * (MAX_ROOM - MIN(room_ahead(novelty, placement, focus), MAX_ROOM));
    return (uint32_t)MIN(value * ONE_MOVE, MAX_ESTIMATE);
}

static void free_novelty(Heuristic *heuristic, Budget *budget) {
    Novelty *novelty = (Novelty *)heuristic;
    ways_free(novelty->ways, budget);
    budget_free(budget, novelty, novelty->bytes);
}

Heuristic *novelty_heuristic_new(const KlotskiSpace *space, const Board *board, NoveltyStyle style,
                                 Budget *budget) {
    size_t places = space->graph.place_count;
    size_t windows =
        MIN(MIN(places * COUNTERS_PER_PLACE, MAX_COUNTERS), budget->limits.max_bytes / 16);
    size_t bytes = sizeof(Novelty) + (windows + places) * sizeof(uint16_t);
    Novelty *novelty = budget_alloc(budget, bytes);
    if (!novelty)
        return NULL;
    novelty->heuristic = (Heuristic){estimate, free_novelty, .admissible = false};
    novelty->space = space;
    novelty->board = board;
    novelty->style = style;
    novelty->bytes = bytes;
    novelty->windows = (uint32_t)windows;
    novelty->ways = ways_new(space, METRIC_STEPS, true, budget);
    if (novelty->ways)
        return &novelty->heuristic;
    free_novelty(&novelty->heuristic, budget);
    return NULL;
}
