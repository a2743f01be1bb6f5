#include "core/base/budget.h"

#include <assert.h>

#include "core/base/bits.h"
#include "core/base/clock.h"

Budget budget_unlimited(void) {
    return (Budget){
        .limits = {UINT64_MAX, UINT64_MAX, SIZE_MAX, NO_LENGTH - 1, UINT64_MAX},
        .allocator = &system_allocator,
        .best_length = NO_LENGTH,
        .longest_reported = NO_LENGTH,
        .work_until_poll = BUDGET_POLL_INTERVAL,
    };
}

bool budget_stop(Budget *budget, StopReason reason) {
    if (budget->stopped == STOP_NONE)
        budget->stopped = reason;
    return false;
}

static bool poll_limits(Budget *budget, bool waiting) {
    if (budget->cancel && atomic_load_explicit(budget->cancel, memory_order_relaxed))
        return budget_stop(budget, STOP_CANCELLED);
    if (clock_now_ns() >= budget->limits.deadline_ns)
        return budget_stop(budget, STOP_TIME);
    Progress progress = {&budget->stats, budget->lower_bound, budget->best_length, waiting};
    if (budget->on_progress && !budget->on_progress(budget->progress_context, &progress))
        return budget_stop(budget, STOP_CANCELLED);
    budget->work_until_poll = BUDGET_POLL_INTERVAL;
    return true;
}

bool budget_poll(Budget *budget) {
    return poll_limits(budget, false);
}

bool budget_poll_waiting(Budget *budget) {
    return poll_limits(budget, true);
}

static size_t pooled(size_t bytes) {
    return bytes_beyond(bytes, BUDGET_UNPOOLED_BYTES);
}

size_t budget_room(const Budget *budget) {
    size_t own = budget->limits.max_bytes - budget->bytes;
    if (!budget->pool)
        return own;
    size_t unpooled = BUDGET_UNPOOLED_BYTES - (budget->bytes - pooled(budget->bytes));
    size_t shared = memory_pool_room(budget->pool) + unpooled;
    return MIN(own, shared);
}

static bool charge(Budget *budget, size_t bytes) {
    if (bytes > budget->limits.max_bytes - budget->bytes)
        return false;
    size_t from_pool = pooled(budget->bytes + bytes) - pooled(budget->bytes);
    if (from_pool > 0 && budget->pool && !memory_pool_take(budget->pool, from_pool))
        return false;
    budget->bytes += bytes;
    return true;
}

static void refund(Budget *budget, size_t bytes) {
    assert(bytes <= budget->bytes);
    size_t to_pool = pooled(budget->bytes) - pooled(budget->bytes - bytes);
    if (to_pool > 0 && budget->pool)
        memory_pool_return(budget->pool, to_pool);
    budget->bytes -= bytes;
}

void *budget_alloc(Budget *budget, size_t size) {
    return budget_grow(budget, NULL, 0, size);
}

void *budget_grow(Budget *budget, void *block, size_t old_size, size_t new_size) {
    assert(new_size > old_size);
    if (charge(budget, new_size - old_size)) {
        const Allocator *allocator = budget->allocator;
        void *grown = allocator->resize(allocator->context, block, old_size, new_size);
        if (grown) {
            budget->stats.peak_bytes = MAX(budget->stats.peak_bytes, budget->bytes);
            return grown;
        }
        refund(budget, new_size - old_size);
    }
    budget_stop(budget, STOP_MEMORY);
    return NULL;
}

void budget_free(Budget *budget, void *block, size_t size) {
    if (block) {
        allocator_free(budget->allocator, block, size);
        refund(budget, size);
    }
}
