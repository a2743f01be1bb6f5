#include "core/freecell/space.h"

#include <assert.h>

#include "core/freecell/deadlock.h"
#include "core/freecell/strides.h"

static CardSet open_safe_cards(const Piles *piles, const Origin *origin) {
    return piles_safe(piles, origin) & piles_open(piles);
}

static int list_moves(const CardSpace *space, const Piles *piles, Step *moves) {
    const Origin *origin = space->scorer->origin;
    if (space->gait == GAIT_STRIDES)
        return strides_list(piles, origin, ANY_WASTE, moves);
    CardSet safe = open_safe_cards(piles, origin);
    moves[0] = (Step){cards_lowest(safe), ONTO_HOME};
    return safe ? 1 : piles_steps(piles, origin, moves);
}

// Writes the steps that a plan keeps of the move, and returns how many.
static int make_move(const CardSpace *space, Piles *piles, Step move, Step *steps) {
    const Origin *origin = space->scorer->origin;
    if (space->gait == GAIT_STRIDES)
        return stride_make(piles, origin, move, steps);
    bool is_chosen = !open_safe_cards(piles, origin);
    piles_step(piles, origin, move);
    steps[0] = move;
    return is_chosen;
}

// Puts the last of `count` keys in its place among the others, which are sorted.
static void sort_in(uint64_t *keys, int32_t *ranks, size_t count, int32_t rank) {
    uint64_t key[PILES_KEY_WORDS];
    size_t at = count - 1;
    memcpy(key, keys + at * PILES_KEY_WORDS, sizeof key);
    for (; at > 0 && ranks[at - 1] > rank; at--) {
        ranks[at] = ranks[at - 1];
        memcpy(keys + at * PILES_KEY_WORDS, keys + (at - 1) * PILES_KEY_WORDS, sizeof key);
    }
    ranks[at] = rank;
    memcpy(keys + at * PILES_KEY_WORDS, key, sizeof key);
}

static size_t expand(SearchSpace *search, const uint64_t *key, const uint64_t *parent,
                     uint32_t *cursor, uint64_t *children) {
    (void)parent;
    *cursor = 0;
    const CardSpace *space = (const CardSpace *)search;
    int order = (space->gait == GAIT_BEST_FIRST) - (space->gait == GAIT_BEST_LAST);
    Piles piles;
    piles_from_key(&piles, space->scorer->origin, key);
    Step moves[MAX_STEPS], steps[MAX_STRIDE_STEPS];
    int32_t ranks[MAX_STEPS];
    size_t count = (size_t)list_moves(space, &piles, moves);
    for (size_t i = 0; i < count; i++) {
        Piles child = piles;
        make_move(space, &child, moves[i], steps);
        key_copy(children + i * PILES_KEY_WORDS, child.key, PILES_KEY_WORDS);
        if (order) {
            piles_autoplay(&child, space->scorer->origin);
            sort_in(children, ranks, i + 1, order * scorer_position(space->scorer, &child));
        }
    }
    return count;
}

static bool is_goal(const SearchSpace *search, const uint64_t *key) {
    (void)search;
    return key_is_won(key);
}

CardSpace card_space(const Scorer *scorer, Gait gait) {
    return (CardSpace){{PILES_KEY_WORDS, MAX_STEPS, expand, is_goal}, scorer, gait};
}

Piles card_space_start(const CardSpace *space) {
    const Origin *origin = space->scorer->origin;
    return space->gait == GAIT_STRIDES ? origin_root(origin) : origin->start;
}

static uint32_t estimate_deadlocks(Heuristic *heuristic, const uint64_t *key) {
    const Origin *origin = ((const CardHeuristic *)heuristic)->scorer->origin;
    Piles piles;
    piles_from_key(&piles, origin, key);
    return deadlock_bound(&piles, origin) * ONE_MOVE;
}

// A score leaves out the moves that go home, which the engines count.
uint32_t features_estimate(const Scorer *scorer, const Piles *piles) {
    int32_t score = scorer_position(scorer, piles) + piles_cards_left(piles) * SCORE_UNIT -
                    scorer->by_empty_columns[scorer->origin->variant.columns];
    return MIN((uint32_t)MAX(score, 0) / (SCORE_UNIT / ONE_MOVE), MAX_ESTIMATE);
}

static uint32_t estimate_features(Heuristic *heuristic, const uint64_t *key) {
    const Scorer *scorer = ((const CardHeuristic *)heuristic)->scorer;
    Piles piles;
    piles_from_key(&piles, scorer->origin, key);
    return features_estimate(scorer, &piles);
}

CardHeuristic card_heuristic(const Scorer *scorer, CardHeuristicName name) {
    bool is_bound = name == HEURISTIC_DEADLOCK;
    return (CardHeuristic){{is_bound ? estimate_deadlocks : estimate_features, NULL, is_bound},
                           scorer};
}

// Makes the move that leads to `key`. Writes its steps, and returns how many.
static int follow(const CardSpace *space, Piles *piles, const uint64_t *key, Step *steps) {
    Step moves[MAX_STEPS];
    for (int i = list_moves(space, piles, moves); i-- > 0;) {
        Piles child = *piles;
        int count = make_move(space, &child, moves[i], steps);
        if (key_equal(child.key, key, PILES_KEY_WORDS)) {
            *piles = child;
            return count;
        }
    }
    assert(!"a path is made of moves");
    return 0;
}

static void offer_path(const CardSpace *space, const SearchResult *result, Budget *budget,
                       Plan *plan) {
    List steps = LIST_OF(Step);
    Piles piles = card_space_start(space);
    size_t made = 0;
    while (made < result->length && list_reserve(&steps, MAX_STRIDE_STEPS, budget))
        steps.count += (size_t)follow(space, &piles, result->path + ++made * PILES_KEY_WORDS,
                                      (Step *)steps.items + steps.count);
    if (made == result->length)
        plan_offer(plan, space->scorer->origin, steps.items, steps.count, budget);
    list_free(&steps, budget);
}

void card_space_conclude(const CardSpace *space, SearchResult *result, Budget *budget, Plan *plan) {
    plan_prove(plan, space->gait == GAIT_STRIDES ? 0 : result->lower_bound, budget);
    if (result->verdict == VERDICT_UNSOLVABLE)
        plan->known.verdict = VERDICT_UNSOLVABLE;
    if (result->verdict == VERDICT_SOLVED)
        offer_path(space, result, budget, plan);
    search_result_free(result, &space->search, budget);
}
