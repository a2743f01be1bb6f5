// Runs networks. Sums wrap around, as vector instructions do, so no weights make the two ways
// differ.
#include <string.h>

#include "core/base/bits.h"
#include "core/base/cpu.h"
#include "core/learn/network.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

// So many vectors of sums stay in registers.
#define ROW_BLOCK 8
#define DENSE_BLOCK 4

typedef uint16_t Row
    __attribute__((vector_size(ROW_LANES * sizeof(int16_t)), aligned(2), may_alias));

SPECIALISED void sum_block(const Row *rows, size_t stride, const Row *start, const uint16_t *inputs,
                           int added, int taken, size_t count, Row *sums) {
    Row block[ROW_BLOCK];
    for (size_t i = 0; i < count; i++)
        block[i] = start ? start[i] : (Row){0};
    for (int input = 0; input < added; input++)
        for (size_t i = 0; i < count; i++)
            block[i] += rows[inputs[input] * stride + i];
    for (int input = added; input < added + taken; input++)
        for (size_t i = 0; i < count; i++)
            block[i] -= rows[inputs[input] * stride + i];
    for (size_t i = 0; i < count; i++)
        sums[i] = block[i];
}

SPECIALISED void sum_rows(const Network *network, const Row *start, const uint16_t *inputs,
                          int added, int taken, Row *sums) {
    const Row *rows = (const Row *)network->weights[0];
    size_t stride = network->shape.widths[1] / ROW_LANES, at = 0;
    for (; at + ROW_BLOCK <= stride; at += ROW_BLOCK)
        sum_block(rows + at, stride, start ? start + at : NULL, inputs, added, taken, ROW_BLOCK,
                  sums + at);
    for (; at < stride; at++)
        sum_block(rows + at, stride, start ? start + at : NULL, inputs, added, taken, 1, sums + at);
}

FOR_AVX2 static void sum_rows_avx2(const Network *network, const Row *start, const uint16_t *inputs,
                                   int added, int taken, Row *sums) {
    sum_rows(network, start, inputs, added, taken, sums);
}

void network_sum(const Network *network, const int16_t *start, const uint16_t *inputs, int added,
                 int taken, int16_t *sums) {
    if (cpu_has_avx2())
        sum_rows_avx2(network, (const Row *)start, inputs, added, taken, (Row *)sums);
    else
        sum_rows(network, (const Row *)start, inputs, added, taken, (Row *)sums);
}

void network_finish_plainly(const Network *network, const int16_t *sums, int32_t *outputs) {
    const uint32_t *widths = network->shape.widths;
    int16_t active[MAX_LAYER_WIDTH];
    for (uint32_t layer = 1; layer < network->shape.layer_count; layer++) {
        for (size_t in = 0; in < widths[layer]; in++)
            active[in] = (int16_t)MIN(MAX(layer == 1 ? sums[in] : outputs[in], 0), INT16_MAX);
        for (size_t out = 0; out < widths[layer + 1]; out++) {
            uint32_t sum = (uint32_t)network->biases[layer][out];
            for (size_t in = 0; in < widths[layer]; in++)
                sum += (uint32_t)(active[in] *
                                  network->weights[layer][dense_place(in, out, widths[layer + 1])]);
            outputs[out] = (int32_t)sum >> NETWORK_BITS;
        }
    }
}

#if defined(__x86_64__)

typedef int32_t Pair __attribute__((may_alias));

FOR_AVX2 SPECIALISED void dense_block(const __m256i *weights, const __m256i *biases, size_t stride,
                                      const Pair *pairs, size_t pair_count, size_t count,
                                      __m256i *outputs) {
    __m256i block[DENSE_BLOCK];
    for (size_t i = 0; i < count; i++)
        block[i] = _mm256_loadu_si256(biases + i);
#pragma GCC unroll 4
    for (size_t pair = 0; pair < pair_count; pair++, weights += stride) {
        // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): widths are whole vectors
        __m256i both = _mm256_set1_epi32(pairs[pair]);
        for (size_t i = 0; i < count; i++)
            block[i] = _mm256_add_epi32(block[i],
                                        _mm256_madd_epi16(both, _mm256_loadu_si256(weights + i)));
    }
    for (size_t i = 0; i < count; i++)
        _mm256_storeu_si256(outputs + i, _mm256_srai_epi32(block[i], NETWORK_BITS));
}

FOR_AVX2 SPECIALISED void dense_layer(const Network *network, uint32_t layer, const Pair *pairs,
                                      __m256i *outputs) {
    const __m256i *weights = (const __m256i *)network->weights[layer];
    const __m256i *biases = (const __m256i *)network->biases[layer];
    size_t pair_count = network->shape.widths[layer] / 2, at = 0;
    size_t stride = network->shape.widths[layer + 1] / DENSE_LANES;
    for (; at + DENSE_BLOCK <= stride; at += DENSE_BLOCK)
        dense_block(weights + at, biases + at, stride, pairs, pair_count, DENSE_BLOCK,
                    outputs + at);
    for (; at + 2 <= stride; at += 2)
        dense_block(weights + at, biases + at, stride, pairs, pair_count, 2, outputs + at);
    if (at < stride)
        dense_block(weights + at, biases + at, stride, pairs, pair_count, 1, outputs + at);
}

FOR_AVX2 static void finish_avx2(const Network *network, const int16_t *sums, int32_t *outputs) {
    const uint32_t *widths = network->shape.widths;
    __m256i active[MAX_LAYER_WIDTH / ROW_LANES];
    for (size_t i = 0; i < widths[1] / ROW_LANES; i++)
        active[i] =
            _mm256_max_epi16(_mm256_loadu_si256((const __m256i *)sums + i), _mm256_setzero_si256());
    for (uint32_t layer = 1;; layer++) {
        dense_layer(network, layer, (const Pair *)active, (__m256i *)outputs);
        if (layer + 1 == network->shape.layer_count)
            return;
        for (size_t i = 0; i < widths[layer + 1] / DENSE_LANES; i++) {
            const __m128i *halves = (const __m128i *)outputs + 2 * i;
            __m128i packed = _mm_packs_epi32(_mm_loadu_si128(halves), _mm_loadu_si128(halves + 1));
            ((__m128i *)active)[i] = _mm_max_epi16(packed, _mm_setzero_si128());
        }
    }
}

#else
#define finish_avx2 network_finish_plainly
#endif

void network_finish(const Network *network, const int16_t *sums, int32_t *outputs) {
    (cpu_has_avx2() ? finish_avx2 : network_finish_plainly)(network, sums, outputs);
}
