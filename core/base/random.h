// Seeded random numbers, the same on every machine. One thread at a time for each generator.
#pragma once

#include "core/base/bits.h"

// Start one with `Random random = {seed}`.
typedef struct Random {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    random->state += 0xA0761D6478BD642FU;
    uint64_t word = mix_bits(random->state ^ (random->state >> 32));
    return mix_bits(word ^ (word >> 29));
}

// From 0 to `limit` - 1.
static inline uint64_t random_below(Random *random, uint64_t limit) {
    return (uint64_t)(__extension__((unsigned __int128)random_next(random) * limit) >> 64);
}
