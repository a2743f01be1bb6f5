#include "tests/support/json.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char *replace_all(char *text, char from, char to) {
    for (char *c = strchr(text, from); c; c = strchr(c, from))
        *c = to;
    return text;
}

const char *quoted(const char *format, ...) {
    static char text[1 << 18];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return replace_all(text, '\'', '"');
}

json_t *at(const json_t *value, const char *path) {
    while (*path) {
        char name[64];
        size_t length = strcspn(path, "/");
        snprintf(name, sizeof name, "%.*s", (int)length, path);
        value = json_is_array(value) ? json_array_get(value, strtoul(name, NULL, 10))
                                     : json_object_get(value, name);
        path += length + (path[length] == '/');
    }
    return (json_t *)value;
}

const char *text_at(const json_t *value, const char *path) {
    const char *text = json_string_value(at(value, path));
    cr_assert_not_null(text, "no string at %s in %.600s", path, shown(value));
    return text ? text : "";
}

long number_at(const json_t *value, const char *path) {
    cr_assert(json_is_integer(at(value, path)), "no integer at %s in %.600s", path, shown(value));
    return (long)json_integer_value(at(value, path));
}

const char *shown(const json_t *value) {
    static char text[1 << 18];
    size_t size =
        value ? json_dumpb(value, text, sizeof text - 1, JSON_COMPACT | JSON_ENCODE_ANY) : 0;
    text[size < sizeof text ? size : 0] = '\0';
    return value ? replace_all(text, '"', '\'') : "missing";
}
