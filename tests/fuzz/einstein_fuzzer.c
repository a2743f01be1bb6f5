// A letter that picks the turn and the variant, and then a board.
#include "core/base/bits.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Slice input = {(const char *)data, size};
    static const char *const variants[] = {"standard", "black-hole", "swap4x4"};
    unsigned choice = fuzz_take_byte(&input) - 'a';
    QueryField query[] = {QUERY_FIELD("turn", choice % 2 ? "blue" : "red"),
                          QUERY_FIELD("variant", variants[choice / 2 % COUNT_OF(variants)])};
    fuzz_board("einstein", query, COUNT_OF(query), input);
    return 0;
}
