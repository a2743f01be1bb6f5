// What one request may spend, and what it has spent. Running out is a result, not an error: the
// call that ran out returns false or NULL, and `stopped` says why.
//
// A budget belongs to one thread. Only the flag behind `cancel` may be written by another.
#pragma once

#include <stdint.h>

#include "core/base/memory.h"

typedef enum StopReason {
    STOP_NONE,
    STOP_NODES,
    STOP_TIME,
    STOP_MEMORY,
    STOP_LENGTH,
    STOP_CANCELLED,
    STOP_OUTPUT,
    STOP_INCOMPLETE,
    STOP_QUOTA, // ends a phase (phase.h), never a request
} StopReason;

typedef struct Limits {
    uint64_t max_nodes;
    uint64_t deadline_ns; // on clock_now_ns
    size_t max_bytes;
    uint32_t max_length;
    uint64_t max_generated; // a phase's quota
} Limits;

typedef struct Stats {
    uint64_t nodes_explored;  // states expanded
    uint64_t nodes_generated; // their children, duplicates included
    uint64_t max_queue;       // most states that waited to be expanded at one time
    uint64_t max_states;      // most states that one search held
    uint64_t evaluations;     // of a network that guides the search
    size_t peak_bytes;
} Stats;

#define NO_LENGTH UINT32_MAX

typedef struct Progress {
    const Stats *stats;
    uint32_t lower_bound;
    uint32_t best_length; // or NO_LENGTH
    bool waiting;         // for another thread, using no processor time
} Progress;

// Called on the searching thread whenever it reads the clock. Returning false cancels the search.
typedef bool ProgressCallback(void *context, const Progress *progress);

// So many children pass between two readings of the clock.
#define BUDGET_POLL_INTERVAL 1024

// A budget's first bytes do not come from the pool, so large searches cannot starve small ones.
#define BUDGET_UNPOOLED_BYTES MEGABYTE

typedef struct Budget {
    Limits limits;
    const Allocator *allocator;
    MemoryPool *pool;              // optional
    const atomic_bool *cancel;     // optional
    ProgressCallback *on_progress; // optional
    void *progress_context;

    Stats stats;
    StopReason stopped;
    StopReason setback; // time or memory that ended a phase, and so may have changed the answer
    size_t bytes;
    uint32_t lower_bound, best_length; // for on_progress
    uint32_t longest_reported;         // the request's max_length, which a stage may lift
    int asides; // while above 0, searches are of something other than the request's own question
    int64_t work_until_poll;
} Budget;

// No limits and the system allocator; set the fields that should differ.
Budget budget_unlimited(void);

// Records the first reason to stop. Returns false, so that a caller can return it.
bool budget_stop(Budget *budget, StopReason reason);

// Looks at the clock and the cancel flag and reports progress. False once the search must stop.
bool budget_poll(Budget *budget);
bool budget_poll_waiting(Budget *budget);

// Counts work that makes no children, in units of about one child.
static inline bool budget_work(Budget *budget, uint64_t units) {
    budget->work_until_poll -= (int64_t)units;
    return budget->work_until_poll > 0 || budget_poll(budget);
}

// Call before expanding states. Returns how many of them may be; fewer than all stops the budget.
static inline uint64_t budget_expand_many(Budget *budget, uint64_t count) {
    uint64_t left = budget->limits.max_nodes - budget->stats.nodes_explored;
    if (count > left) {
        count = left;
        budget_stop(budget, STOP_NODES);
    }
    budget->stats.nodes_explored += count;
    budget->work_until_poll -= (int64_t)count;
    return count;
}

static inline bool budget_expand(Budget *budget) {
    return budget_expand_many(budget, 1) == 1;
}

static inline bool budget_generated(Budget *budget, uint64_t children) {
    budget->stats.nodes_generated += children;
    if (budget->stats.nodes_generated >= budget->limits.max_generated)
        return budget_stop(budget, STOP_QUOTA);
    return budget_work(budget, children);
}

static inline void budget_note_size(Budget *budget, uint64_t queued, uint64_t held) {
    if (queued > budget->stats.max_queue)
        budget->stats.max_queue = queued;
    if (held > budget->stats.max_states)
        budget->stats.max_states = held;
}

static inline void budget_note_bound(Budget *budget, uint32_t lower_bound) {
    if (budget->asides == 0 && lower_bound > budget->lower_bound)
        budget->lower_bound = lower_bound;
}

static inline void budget_note_solution(Budget *budget, uint32_t length) {
    if (budget->asides == 0 && length < budget->best_length && length <= budget->longest_reported)
        budget->best_length = length;
}

// The bytes that could still be had, as far as the limit and the pool know now.
size_t budget_room(const Budget *budget);

// Zeroed memory, charged to the budget until budget_free. NULL stops the budget.
void *budget_alloc(Budget *budget, size_t size);
// Grows a block; the new part is not zeroed. On NULL the old block stands.
void *budget_grow(Budget *budget, void *block, size_t old_size, size_t new_size);
// Takes NULL too.
void budget_free(Budget *budget, void *block, size_t size);
