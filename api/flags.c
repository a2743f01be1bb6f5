#include "api/flags.h"

#include <ctype.h>
#include <stdlib.h>

#define ENVIRONMENT_PREFIX "PUZZLED_"

typedef struct Name {
    char text[64];
} Name;

static Name flag_name(const Option *option) {
    Name name = {""};
    snprintf(name.text, sizeof name.text, "--%s", option->name);
    for (char *c = strchr(name.text, '_'); c; c = strchr(c, '_'))
        *c = '-';
    return name;
}

static Name variable_name(const Option *option) {
    Name name = {""};
    snprintf(name.text, sizeof name.text, ENVIRONMENT_PREFIX "%s", option->name);
    for (char *c = name.text; *c; c++)
        *c = (char)toupper(*c);
    return name;
}

static const Option *find_flag(const Option *table, Slice flag, Problem *problem) {
    for (const Option *option = table; option->name; option++)
        if (slice_is(flag, flag_name(option).text))
            return option;
    Name given = {""};
    snprintf(given.text, sizeof given.text, "%.*s", SLICE_ARGS(flag));
    Nearest nearest = {.wanted = given.text};
    const Option *best = table;
    for (const Option *option = table; option->name; option++) {
        nearest_consider(&nearest, option->name);
        if (nearest.best == option->name)
            best = option;
    }
    problem_set(problem, PROBLEM_UNKNOWN_FIELD, NULL, "Unknown flag %s. Did you mean %s?",
                given.text, flag_name(best).text);
    return NULL;
}

// Checks the value at once, while it is known whether a flag or a variable gave it.
static bool add_value(json_t *values, OptionSet set, const Option *option, const char *text,
                      Name source, Problem *problem) {
    if (json_object_set_new(values, option->name, json_string_nocheck(text)) != 0) {
        problem_out_of_memory(problem);
        return false;
    }
    return option_read(option, json_object_get(values, option->name), FIELD(source.text),
                       set.values, problem);
}

static bool add_arguments(int argc, char **argv, OptionSet set, json_t *values, Problem *problem) {
    for (int i = 1; i < argc; i++) {
        if (argv[i][0] != '-') // and it is not shown, since it may be part of a secret
            return REFUSE(problem, PROBLEM_UNKNOWN_FIELD, NULL,
                          "Argument %d is not a flag. Flags start with --, and a value with spaces "
                          "needs quotes.",
                          i);
        Slice flag = {argv[i], strcspn(argv[i], "=")};
        const Option *option = find_flag(set.table, flag, problem);
        if (!option)
            return false;
        const char *text = "";
        if (argv[i][flag.length] == '=')
            text = argv[i] + flag.length + 1;
        else if (option->type != OPTION_BOOLEAN && i + 1 == argc)
            return REFUSE(problem, PROBLEM_MISSING_FIELD, NULL, "%s needs a value.", argv[i]);
        else if (option->type != OPTION_BOOLEAN)
            text = argv[++i];
        if (!add_value(values, set, option, text, flag_name(option), problem))
            return false;
    }
    return true;
}

static bool add_environment(OptionSet set, json_t *values, Problem *problem) {
    for (const Option *option = set.table; option->name; option++) {
        const char *text = getenv(variable_name(option).text);
        // An empty variable counts as unset, unless text is what the option takes.
        if (text && (*text || option->type == OPTION_TEXT) &&
            !json_object_get(values, option->name) &&
            !add_value(values, set, option, text, variable_name(option), problem))
            return false;
    }
    return true;
}

json_t *flags_read(int argc, char **argv, OptionSet set, Problem *problem) {
    json_t *values = json_object();
    if (!values)
        problem_out_of_memory(problem);
    else if (add_arguments(argc, argv, set, values, problem) &&
             add_environment(set, values, problem) && options_read(values, &set, 1, problem))
        return values;
    json_decref(values);
    return NULL;
}

void flags_print_help(const Option *table, FILE *file) {
    for (const Option *option = table; option->name; option++) {
        fprintf(file, "  %-22s %s", flag_name(option).text, option->help);
        if (option->fallback_text)
            fprintf(file, " [%s]", option->fallback_text);
        else if (option->type == OPTION_INTEGER && !option->no_default)
            fprintf(file, " [%.0f]", option->fallback);
        fputc('\n', file);
    }
}
