// A letter that picks the game and the call, and then a body.
#include "core/base/bits.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Slice input = {(const char *)data, size};
    ApiRequest request = fuzz_take_target(&input);
    request.body = input;
    json_decref(fuzz_send(NULL, request));
    return 0;
}
