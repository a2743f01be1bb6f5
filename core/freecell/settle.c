// The searches of `auto` that can say "unsolvable". Each tries every move from every state that it
// reaches, and compares whole keys.
#include <math.h>

#include "core/base/phase.h"
#include "core/freecell/searches.h"
#include "core/freecell/space.h"
#include "core/freecell/twins.h"
#include "core/search/engines.h"

#define CROWD_BITS 14

// States with the same cards still buried are a crowd. A large one is most likely stuck, so its new
// members wait while other ways are tried.
typedef struct Guide {
    Heuristic heuristic;
    const Scorer *scorer;
    uint32_t crowds[1 << CROWD_BITS]; // by a hash; a clash only changes the order
} Guide;

static uint32_t estimate(Heuristic *heuristic, const uint64_t *key) {
    Guide *guide = (Guide *)heuristic;
    Piles piles;
    piles_from_key(&piles, guide->scorer->origin, key);
    CardSet unmoved = ~(key[LINKED] | key[SIDE] | key[OFF_TABLE]);
    uint32_t crowd = guide->crowds[mix_bits(unmoved) >> (64 - CROWD_BITS)]++;
    uint32_t wait = (uint32_t)(sqrt(crowd) * ONE_MOVE / 2);
    return MIN(features_estimate(guide->scorer, &piles) + wait, MAX_ESTIMATE);
}

static void search_strides(const Scorer *scorer, Budget *budget, Plan *plan) {
    CardSpace space = card_space(scorer, GAIT_STRIDES);
    Guide *guide = budget_alloc(budget, sizeof *guide);
    if (!guide)
        return;
    guide->heuristic.estimate = estimate;
    guide->scorer = scorer;
    SearchResult result = {0};
    search_greedy(&space.search, card_space_start(&space).key, &guide->heuristic, budget, &result);
    budget_free(budget, guide, sizeof *guide);
    card_space_conclude(&space, &result, budget, plan);
}

void freecell_settle(const Scorer *scorer, Budget *budget, Plan *plan) {
    Phase phase = phase_of_any_length(budget);
    bool is_lost = twins_game_is_lost(scorer->origin, budget);
    if (is_lost)
        plan->known.verdict = VERDICT_UNSOLVABLE;
    if (!phase_end(budget, phase) || is_lost)
        return;
    phase = phase_of_any_length(budget);
    search_strides(scorer, budget, plan);
    budget->limits = phase.outer; // if memory ran out, nothing is left to try
}
