// /solve/klotski
#include "api/klotski/calls.h"

const char *const metric_names[] = {"moves", "slides", "steps", NULL};
const char *const algorithm_names[] = {"auto", "table", "bfs", NULL};
static const char *const quality_names[] = {"fast", "balanced", "optimal", NULL};

#define SETTING(field, type) #field, type, offsetof(SolveOptions, settings.field)

const Option solve_options[] = {
    {SETTING(metric, OPTION_CHOICE), .choices = metric_names,
     .help = "What counts as one move: any path, a straight line, or one cell."},
    {"quality", OPTION_CHOICE, offsetof(SolveOptions, quality), .fallback = 2,
     .choices = quality_names, .help = "How good a solution auto looks for."},
    {SETTING(algorithm, OPTION_CHOICE), .choices = algorithm_names,
     .help = "The search to run; auto picks one for the board."},
    {SETTING(mirror, OPTION_BOOLEAN), .fallback = 1,
     .help = "Treat left-right mirror images as one state, where that is sound."},
    {"frames", OPTION_BOOLEAN, offsetof(SolveOptions, frames),
     .help = "Add the board at the start and after each move."},
    {0},
};

static bool check_algorithm(Algorithm algorithm, const Board *board, Problem *problem) {
    if (klotski_algorithm_fits(algorithm, board))
        return true;
    char fitting[128] = "";
    for (Algorithm other = 0; algorithm_names[other]; other++)
        if (klotski_algorithm_fits(other, board))
            text_list_add(fitting, sizeof fitting, algorithm_names[other]);
    return REFUSE(problem, PROBLEM_DOES_NOT_FIT, FIELD("algorithm"),
                  "Tables cover 5 rows of 4 with one 2x2 that goes to the bottom centre, dominoes, "
                  "singles, two or more empty cells, and no walls, gates or axes. For this board "
                  "use one of: %s.",
                  fitting);
}

static void write_verdict(Call *call, const Solution *solution) {
    write_string(call->out, "status", verdict_name(solution->verdict));
    call_write_stop(call);
    write_boolean(call->out, "optimal", solution_is_optimal(solution));
    if (solution->verdict == VERDICT_SOLVED)
        write_integer(call->out, "length", solution->moves.count);
    if (solution->verdict != VERDICT_UNSOLVABLE)
        write_integer(call->out, "lower_bound", solution->lower_bound);
}

static void write_solution(Call *call, const Rendering *rendering, Solution *solution) {
    size_t start = call->out->length;
    write_verdict(call, solution);
    if (solution->verdict != VERDICT_SOLVED)
        return;
    write_moves_and_notation(rendering, solution, API_MAX_REPLY_BYTES);
    if (call_reply_fits(call))
        return;
    call->out->length = start;
    call->budget.stopped = STOP_OUTPUT;
    solution->verdict = VERDICT_UNKNOWN;
    write_verdict(call, solution);
}

static void write_frames_if_they_fit(Call *call, const Rendering *rendering, const Board *board,
                                     const Solution *solution) {
    size_t start = call->out->length;
    write_frames(rendering, board, solution, API_MAX_REPLY_BYTES);
    if (call_reply_fits(call))
        return;
    call->out->length = start;
    write_boolean(call->out, "frames_omitted", true);
}

bool klotski_solve_call(Call *call) {
    PositionFields fields;
    SolveOptions options;
    Position position;
    if (!call_begin(call, (void *[]){&fields, &options}) ||
        !position_read(&fields, call->budget.allocator, &position, &call->problem) ||
        !check_algorithm(options.settings.algorithm, &position.board, &call->problem))
        return false;
    Solution solution;
    Algorithm ran =
        klotski_solve(call->context, &position.board, &options.settings, &call->budget, &solution);
    if (solution.refuted)
        return REFUSE(&call->problem, PROBLEM_INTERNAL, NULL,
                      "The search found moves that the rules refuse. This is a bug in the server; "
                      "please report the request.");
    Rendering rendering;
    rendering_init(&rendering, &position, call->out);
    write_solution(call, &rendering, &solution);
    if (options.frames && solution.verdict == VERDICT_SOLVED)
        write_frames_if_they_fit(call, &rendering, &position.board, &solution);
    write_string(call->out, "metric", metric_names[options.settings.metric]);
    write_string(call->out, "algorithm", algorithm_names[ran]);
    write_position(&rendering, &position.board);
    solution_free(&solution, &call->budget);
    return true;
}
