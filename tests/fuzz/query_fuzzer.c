// A letter that picks the game and the call, and then a query with its escapes decoded.
#include <stdlib.h>

#include "core/base/bits.h"
#include "tests/fuzz/fuzz.h"

#define MAX_FIELDS 16

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Slice input = {(const char *)data, size};
    ApiRequest request = fuzz_take_target(&input);
    char *text = calloc(1, input.length + 1), *end = text + input.length;
    fuzz_require(text, "out of memory");
    memcpy(text, input.start, input.length);
    QueryField fields[MAX_FIELDS];
    for (char *name = text; name < end && request.query_count < MAX_FIELDS;) {
        char *stop = memchr(name, '&', (size_t)(end - name));
        stop = stop ? stop : end;
        char *sign = memchr(name, '=', (size_t)(stop - name)), *value = sign ? sign + 1 : stop;
        sign = sign ? sign : stop;
        *sign = *stop = '\0';
        fields[request.query_count++] =
            (QueryField){{name, (size_t)(sign - name)}, {value, (size_t)(stop - value)}};
        name = stop + 1;
    }
    request.query = fields;
    json_decref(fuzz_send(NULL, request));
    free(text);
    return 0;
}
