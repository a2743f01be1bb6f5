// Reads the API's own replies, where a missing member is just an empty one. Any thread.
#pragma once

#include <jansson.h>
#include <stdbool.h>

static inline bool has_member(const json_t *object, const char *name) {
    const json_t *member = json_object_get(object, name);
    return member && !json_is_null(member);
}

static inline bool is_true_in(const json_t *object, const char *name) {
    return json_is_true(json_object_get(object, name));
}

static inline double number_in(const json_t *object, const char *name) {
    return json_number_value(json_object_get(object, name));
}

static inline const char *text_of(const json_t *value) {
    return json_is_string(value) ? json_string_value(value) : "";
}

static inline const char *text_in(const json_t *object, const char *name) {
    return text_of(json_object_get(object, name));
}

static inline int int_at(const json_t *list, size_t index) {
    return (int)json_integer_value(json_array_get(list, index));
}

// Declares `item` and `item_index`.
#define FOR_EACH(item, list)                                                                       \
    for (size_t item##_index = 0; item##_index < json_array_size(list); item##_index++)            \
        for (const json_t *(item) = json_array_get(list, item##_index); item; (item) = NULL)
