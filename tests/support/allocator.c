#include "tests/support/allocator.h"

static void *resize(void *context, void *block, size_t old_size, size_t new_size) {
    TestAllocator *test = context;
    if (new_size > 0 && ++test->calls == test->failing_call)
        return NULL;
    size_t bytes = atomic_fetch_add(&test->bytes, new_size - old_size) + new_size - old_size;
    if (bytes > test->peak_bytes)
        test->peak_bytes = bytes;
    return system_allocator.resize(NULL, block, old_size, new_size);
}

void test_allocator_init(TestAllocator *test, long failing_call) {
    *test = (TestAllocator){.allocator = {resize, test}, .failing_call = failing_call};
}
