// Breadth-first search. States are tested when they are first seen, which saves the last layer.
#include "core/search/engines.h"
#include "core/search/flood.h"

static uint32_t find_goal(const Flood *flood, uint32_t first) {
    for (uint32_t state = first; state < flood->store.count; state++)
        if (flood->space->is_goal(flood->space, store_key(&flood->store, state)))
            return state;
    return NO_STATE;
}

// Returns a goal state, whose depth is then the result's lower bound, or NO_STATE.
static uint32_t flood_to_goal(Flood *flood, Budget *budget, SearchResult *result) {
    if (find_goal(flood, 0) != NO_STATE)
        return 0;
    do {
        search_result_prove(result, flood->depth + 1, budget);
        if (flood->depth >= budget->limits.max_length) {
            budget_stop(budget, STOP_LENGTH);
            return NO_STATE;
        }
        while (!flood_layer_done(flood)) {
            uint32_t first_new = flood->store.count;
            bool within_budget = flood_advance(flood);
            uint32_t goal = find_goal(flood, first_new);
            if (goal != NO_STATE || !within_budget)
                return goal;
        }
    } while (flood_next_layer(flood));
    result->verdict = VERDICT_UNSOLVABLE;
    return NO_STATE;
}

void search_bfs(SearchSpace *space, const uint64_t *start, Budget *budget, SearchResult *result) {
    Flood flood;
    if (flood_init(&flood, space, budget) && flood_add_root(&flood, start)) {
        uint32_t goal = flood_to_goal(&flood, budget, result);
        if (goal != NO_STATE) {
            uint32_t length = goal == 0 ? 0 : flood.depth + 1;
            budget->stopped = STOP_NONE; // a limit met by the last batch cost nothing
            store_drop_index(&flood.store);
            if (search_result_new_path(result, space, length, budget))
                store_write_ancestors(&flood.store, goal, result->path + length * space->key_words,
                                      -1);
        }
    }
    flood_free(&flood);
}
