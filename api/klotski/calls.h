// Klotski's handlers, and the option tables that they share. The context is a KlotskiTables.
#pragma once

#include "api/call.h"
#include "api/klotski/render.h"
#include "core/klotski/solve.h"

typedef struct SolveOptions {
    SolveSettings settings;
    int quality;
    bool frames;
} SolveOptions;

extern const Option solve_options[];
extern const char *const metric_names[];
extern const char *const algorithm_names[];

Handler klotski_solve_call;
