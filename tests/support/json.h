// JSON for tests, written with ' for " so that it reads well in C.
#pragma once

#include <criterion/criterion.h>
#include <jansson.h>

// Formats, and turns every ' into ". The result lasts until the next call.
const char *quoted(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Follows a path such as "stats/nodes_explored" or "moves/0". NULL if it leads nowhere.
json_t *at(const json_t *value, const char *path);

// These fail the test if the value is missing or of another type.
const char *text_at(const json_t *value, const char *path);
long number_at(const json_t *value, const char *path);

// The value as compact JSON with ' for ". The result lasts until the next call.
const char *shown(const json_t *value);

#define expect_at(value, path, expected) cr_assert_str_eq(shown(at(value, path)), expected)
