// The heuristics that look at each goal piece's own way home: `distance` and `blockers`.
#include "core/klotski/heuristics.h"

typedef struct Ways {
    Heuristic heuristic;
    const KlotskiSpace *space;
    size_t bytes;
    int goal_count;
    int goal_slots[KLOTSKI_MAX_PIECES];
    uint32_t per_unit, per_blocker;
    uint16_t *distances; // by place
    uint64_t swept[];    // for blockers, by place: the cells of one shortest way home
} Ways;

// Breadth-first from the goal over the kind's places. A move runs on in a line for `slides`.
static void measure_kind(Ways *ways, const Kind *kind, Metric metric, bool sweep) {
    const PlaceGraph *graph = &ways->space->graph;
    uint32_t found[KLOTSKI_MAX_CELLS];
    size_t count = 1, words = sweep ? graph->cell_words : 0;
    found[0] = kind->goal;
    memcpy(ways->swept + kind->goal * words, place_cells(graph, kind->goal),
           words * sizeof(uint64_t));
    for (size_t at = 0; at < count; at++) {
        for (Direction direction = UP; direction < DIRECTION_COUNT; direction++) {
            uint32_t from = found[at], to = graph->places[from].next[direction];
            for (; to != from; from = to, to = graph->places[to].next[direction]) {
                if (to != kind->goal && ways->distances[to] == 0) {
                    ways->distances[to] =
                        metric == METRIC_MOVES ? 1 : ways->distances[found[at]] + 1;
                    for (size_t i = 0; i < words; i++)
                        ways->swept[to * words + i] =
                            ways->swept[from * words + i] | place_cells(graph, to)[i];
                    found[count++] = to;
                }
                if (metric != METRIC_SLIDES)
                    break;
            }
        }
    }
}

static uint32_t count_blockers(const Ways *ways, const uint32_t *placement, int goal_slot) {
    const PlaceGraph *graph = &ways->space->graph;
    const uint64_t *way = ways->swept + placement[goal_slot] * graph->cell_words;
    uint32_t count = 0;
    for (int slot = 0; slot < graph->piece_count; slot++)
        count += place_meets(graph, placement[slot], way);
    return count - 1; // the piece itself
}

static uint32_t estimate(Heuristic *heuristic, const uint64_t *key) {
    const Ways *ways = (const Ways *)heuristic;
    uint32_t placement[KLOTSKI_MAX_PIECES];
    klotski_space_decode(ways->space, key, placement);
    uint64_t total = 0;
    for (int i = 0; i < ways->goal_count; i++) {
        int slot = ways->goal_slots[i];
        uint64_t distance = ways->distances[placement[slot]];
        total += distance * ways->per_unit;
        if (ways->per_blocker && distance)
            total += (uint64_t)count_blockers(ways, placement, slot) * ways->per_blocker;
    }
    return (uint32_t)MIN(total, MAX_ESTIMATE);
}

static void free_ways(Heuristic *heuristic, Budget *budget) {
    budget_free(budget, heuristic, ((Ways *)heuristic)->bytes);
}

static Ways *new_ways(const KlotskiSpace *space, Metric metric, bool sweep, Budget *budget) {
    const PlaceGraph *graph = &space->graph;
    size_t swept_words = sweep ? graph->place_count * graph->cell_words : 0;
    size_t bytes =
        sizeof(Ways) + swept_words * sizeof(uint64_t) + graph->place_count * sizeof(uint16_t);
    Ways *ways = budget_alloc(budget, bytes);
    if (!ways)
        return NULL;
    ways->heuristic = (Heuristic){estimate, free_ways, .admissible = false};
    ways->space = space;
    ways->bytes = bytes;
    ways->distances = (uint16_t *)(ways->swept + swept_words);
    for (const Kind *kind = graph->kinds; kind < graph->kinds + graph->kind_count; kind++) {
        if (kind->goal != NO_PLACE) {
            ways->goal_slots[ways->goal_count++] = kind->first_slot;
            measure_kind(ways, kind, metric, sweep);
        }
    }
    return ways;
}

Heuristic *distance_heuristic_new(const KlotskiSpace *space, Budget *budget) {
    Ways *ways = new_ways(space, klotski_space_tightest_metric(space), false, budget);
    if (!ways)
        return NULL;
    ways->heuristic.admissible = true;
    ways->per_unit = ONE_MOVE;
    return &ways->heuristic;
}

Heuristic *blockers_heuristic_new(const KlotskiSpace *space, BlockerWeights weights,
                                  Budget *budget) {
    Ways *ways = new_ways(space, METRIC_STEPS, true, budget);
    if (!ways)
        return NULL;
    ways->per_unit = (uint32_t)(weights.distance * ONE_MOVE + 0.5);
    ways->per_blocker = (uint32_t)(weights.blockers * ONE_MOVE + 0.5);
    return &ways->heuristic;
}
