// Small helpers on words and arrays. Any thread.
#pragma once

#include <stdint.h>
#include <sys/param.h> // MIN and MAX

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// For a loop written once and compiled for several constant sizes.
#define SPECIALISED static inline __attribute__((always_inline))

static inline uint64_t bit(unsigned index) {
    return UINT64_C(1) << index;
}

// `word` must not be zero.
static inline unsigned lowest_bit(uint64_t word) {
    return (unsigned)__builtin_ctzll(word);
}

// The bits needed to write every number from 0 to `largest`.
static inline unsigned bits_for(uint64_t largest) {
    return largest ? 64 - (unsigned)__builtin_clzll(largest) : 0;
}

// Spreads every input bit over the whole result.
static inline uint64_t mix_bits(uint64_t word) {
    __extension__ unsigned __int128 product = (unsigned __int128)word * 0x9E3779B97F4A7C15U;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}
