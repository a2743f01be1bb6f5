// API keys. Any thread.
#pragma once

#include <stdbool.h>

// Whether an Authorization header bears one of the comma-separated keys. The time taken does not
// tell how much of a key was right.
bool keys_accept(const char *keys, const char *authorization);
