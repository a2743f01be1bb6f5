#include "server/keys.h"

#include <string.h>
#include <strings.h>

#include "api/text.h"

#define SCHEME "Bearer "

static bool equal_in_constant_time(Slice key, Slice given) {
    volatile size_t difference = key.length ^ given.length;
    for (size_t i = 0; i < given.length; i++)
        difference |= (unsigned char)(given.start[i] ^ key.start[i % key.length]);
    return difference == 0;
}

bool keys_accept(const char *keys, const char *authorization) {
    if (strncasecmp(authorization, SCHEME, strlen(SCHEME)) != 0)
        return false;
    Slice given = slice_trim(slice_of(authorization + strlen(SCHEME)));
    bool accepted = false;
    while (*keys) {
        size_t length = strcspn(keys, ",");
        Slice key = slice_trim((Slice){keys, length});
        if (key.length > 0)
            accepted |= equal_in_constant_time(key, given);
        keys += length + (keys[length] == ',');
    }
    return accepted;
}
