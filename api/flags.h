// Reads an option table from the command line and the environment: the row "max_queue" is
// --max-queue and PUZZLED_MAX_QUEUE, and the flag wins. For a program's main thread.
#pragma once

#include <stdio.h>

#include "api/options.h"

// Fills the set. Text values point into the result, which the caller owns. NULL sets the problem.
json_t *flags_read(int argc, char **argv, OptionSet set, Problem *problem);

void flags_print_help(const Option *table, FILE *file);
