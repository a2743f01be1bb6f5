// What a game gives the search engines, and what they give back.
//
// A state is a key of a few 64-bit words. Equal keys are the same state, and every move costs one.
// A space may keep scratch memory, so it serves one thread at a time.
#pragma once

#include <string.h>

#include "core/base/budget.h"

#define MAX_KEY_WORDS 32
#define MAX_BATCH 32

typedef struct SearchSpace SearchSpace;

// Where a listing of the goal states has got to. Start one as {0}.
typedef struct GoalCursor {
    bool done;
    uint32_t depth;
    uint32_t choices[128];
} GoalCursor;

struct SearchSpace {
    size_t key_words;
    size_t max_children; // from one call of expand

    // Writes children of `key` and returns how many. `*cursor` starts at 0; while it comes back
    // as something else there are more children, and the caller calls again with it.
    // `parent` is NULL, or a state that has `key` as a child. The space may then leave out that
    // state and its other children.
    size_t (*expand)(SearchSpace *space, const uint64_t *key, const uint64_t *parent,
                     uint32_t *cursor, uint64_t *children);
    bool (*is_goal)(const SearchSpace *space, const uint64_t *key);

    // Optional, for keys of one word whose children are so cheap that calls and branches dominate:
    // expands up to `batch` states that all have parents. The children come in any order, each with
    // the index of its source among `keys`.
    size_t batch;
    size_t (*expand_batch)(SearchSpace *space, const uint64_t *keys, const uint64_t *parents,
                           size_t count, uint64_t *children, uint32_t *sources);

    // Optional, for spaces where every move can be taken back. Does a little work towards listing
    // every goal state, and returns whether that gave one.
    bool (*next_goal)(const SearchSpace *space, GoalCursor *cursor, uint64_t *key);
};

typedef enum Verdict { VERDICT_UNKNOWN, VERDICT_SOLVED, VERDICT_UNSOLVABLE } Verdict;

// Start one as {0}, or pass on an earlier search's: engines look only for what improves on it.
// With VERDICT_UNKNOWN the budget says what stopped the search.
typedef struct SearchResult {
    Verdict verdict;
    uint32_t lower_bound; // proven; a solution of this length is optimal
    uint32_t length;
    uint64_t *path; // `length` + 1 keys from start to goal, owned until search_result_free
} SearchResult;

// Replaces the path with room for one of `length` moves, for the caller to fill, and marks the
// result solved. On false the result is unchanged.
bool search_result_new_path(SearchResult *result, const SearchSpace *space, uint32_t length,
                            Budget *budget);
void search_result_free(SearchResult *result, const SearchSpace *space, Budget *budget);

// Records a proven bound, unless a better one is known.
void search_result_prove(SearchResult *result, uint32_t lower_bound, Budget *budget);

static inline bool search_result_is_final(const SearchResult *result) {
    return result->verdict == VERDICT_UNSOLVABLE ||
           (result->verdict == VERDICT_SOLVED && result->lower_bound >= result->length);
}

// The longest solution that is still of use. The result must not be final.
static inline uint32_t search_length_limit(const SearchResult *result, const Budget *budget) {
    return result->verdict == VERDICT_SOLVED && result->length <= budget->limits.max_length
               ? result->length - 1
               : budget->limits.max_length;
}

// Records that there is provably no solution within search_length_limit.
void search_result_none_shorter(SearchResult *result, Budget *budget);

// Every engine begins with this: it settles a start that is a goal, and proves 1 for any other.
// False if nothing is left to search for.
bool search_begin(const SearchSpace *space, const uint64_t *start, Budget *budget,
                  SearchResult *result);

// Keys are a word or two, where a loop beats a call to memcmp or memcpy.
static inline bool key_equal(const uint64_t *a, const uint64_t *b, size_t words) {
    uint64_t difference = 0;
    for (size_t i = 0; i < words; i++)
        difference |= a[i] ^ b[i];
    return difference == 0;
}

static inline void key_copy(uint64_t *to, const uint64_t *from, size_t words) {
    to[0] = from[0];
    for (size_t i = 1; i < words; i++)
        to[i] = from[i];
}
