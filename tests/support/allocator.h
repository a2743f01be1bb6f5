// An allocator that counts, and fails on request. Any thread.
#pragma once

#include "core/base/memory.h"

typedef struct TestAllocator {
    Allocator allocator;
    atomic_long calls;        // that asked for memory
    atomic_long failing_call; // counted from 1; 0 for none
    atomic_size_t bytes, peak_bytes;
} TestAllocator;

void test_allocator_init(TestAllocator *test, long failing_call);

static inline bool test_allocator_has_failed(const TestAllocator *test) {
    return test->failing_call > 0 && test->calls >= test->failing_call;
}
