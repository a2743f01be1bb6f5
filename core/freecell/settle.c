// The one search of `auto` that can say "unsolvable": it tries every stride from every state that
// it reaches, and compares whole keys.
#include "core/freecell/searches.h"
#include "core/freecell/space.h"
#include "core/search/engines.h"

void freecell_settle(const Scorer *scorer, Budget *budget, Plan *plan) {
    CardSpace space = card_space(scorer, GAIT_STRIDES);
    CardHeuristic guide = card_heuristic(scorer, HEURISTIC_FEATURES);
    SearchResult result = {0};
    uint32_t max_length = budget->limits.max_length;
    budget->limits.max_length = NO_LENGTH - 1;
    search_greedy(&space.search, card_space_start(&space).key, &guide.heuristic, budget, &result);
    budget->limits.max_length = max_length;
    card_space_conclude(&space, &result, budget, plan);
}
