// The options and the parts of replies that the calls share.
#include <float.h>

#include "api/klotski/calls.h"

#define MAX_WEIGHT 1e6
#define MAX_FEATURE_WEIGHT 1000
#define MAX_BEAM_WIDTH 1e8

const char *const metric_names[] = {"moves", "slides", "steps", NULL};
const char *const algorithm_names[] = {"auto",  "table",   "bfs",    "bidirectional",
                                       "astar", "idastar", "greedy", "dfs",
                                       "beam",  "novelty", "lines",  NULL};
const char *const heuristic_names[] = {"distance", "pattern", "blockers", NULL};
static const char *const quality_names[] = {"fast", "balanced", "optimal", NULL};

_Static_assert(COUNT_OF(algorithm_names) == ALGORITHM_COUNT + 1, "a name for each algorithm");

#define SETTING(field, type) #field, type, offsetof(SearchOptions, settings.field)

const Option search_options[] = {
    {SETTING(metric, OPTION_CHOICE), .choices = metric_names,
     .help = "What counts as one move: any path, a straight line, or one cell."},
    {SETTING(quality, OPTION_CHOICE), .fallback = QUALITY_OPTIMAL, .choices = quality_names,
     .help = "How good a solution auto looks for."},
    {SETTING(algorithm, OPTION_CHOICE), .choices = algorithm_names,
     .help = "The search to run; auto picks by the board and the quality."},
    {SETTING(heuristic, OPTION_CHOICE), .choices = heuristic_names,
     .help = "For astar, idastar, greedy and beam. blockers is a guess; the others are bounds."},
    {SETTING(weight, OPTION_REAL), .fallback = 1, .least = DBL_MIN, .most = MAX_WEIGHT,
     .help = "For astar and idastar: f = g + weight * h."},
    {"feature_weights", OPTION_JSON, offsetof(SearchOptions, feature_weights),
     .help = "The weights of the terms of blockers."},
    {SETTING(beam_width, OPTION_INTEGER), .fallback = DEFAULT_BEAM_WIDTH, .least = 1,
     .most = MAX_BEAM_WIDTH, .help = "The states that beam keeps in each layer."},
    {SETTING(mirror, OPTION_BOOLEAN), .fallback = 1,
     .help = "Treat left-right mirror images as one state, where that is sound."},
    {"frames", OPTION_BOOLEAN, offsetof(SearchOptions, frames),
     .help = "Add the board at the start and after each move."},
    {0},
};

static bool read_feature_weight(const json_t *weights, const char *name, double *weight,
                                Problem *problem) {
    const json_t *value = member_of(weights, name);
    return !value || read_real(value, 0, MAX_FEATURE_WEIGHT, MEMBER(FIELD("feature_weights"), name),
                               weight, problem);
}

static bool read_feature_weights(SearchOptions *options, Problem *problem) {
    static const char *const names[] = {"distance", "blockers", NULL};
    const json_t *given = options->feature_weights;
    BlockerWeights *weights = &options->settings.blocker_weights;
    *weights = DEFAULT_BLOCKER_WEIGHTS;
    return !given || (read_object(given, names, FIELD("feature_weights"), problem) &&
                      read_feature_weight(given, "distance", &weights->distance, problem) &&
                      read_feature_weight(given, "blockers", &weights->blockers, problem));
}

void write_feature_weights(Writer *writer) {
    write_open(writer, "feature_weights", '{');
    write_real(writer, "distance", DEFAULT_BLOCKER_WEIGHTS.distance);
    write_real(writer, "blockers", DEFAULT_BLOCKER_WEIGHTS.blockers);
    write_close(writer, '}');
}

static bool check_algorithm(Algorithm algorithm, const Board *board, Problem *problem) {
    if (klotski_algorithm_fits(algorithm, board))
        return true;
    char fitting[160] = "";
    for (Algorithm other = 0; other < ALGORITHM_COUNT; other++)
        if (klotski_algorithm_fits(other, board))
            text_list_add(fitting, sizeof fitting, algorithm_names[other]);
    const char *covered =
        algorithm == ALGORITHM_TABLE
            ? "5 rows of 4 with one 2x2 that goes to the bottom centre, dominoes, singles, two or "
              "more empty cells"
            : "sliding tiles: single cells that are all in the goal, one empty cell";
    return REFUSE(problem, PROBLEM_DOES_NOT_FIT, FIELD("algorithm"),
                  "\"%s\" covers %s, and no walls, gates or axes. For this board use one of: %s.",
                  algorithm_names[algorithm], covered, fitting);
}

bool question_read(Call *call, void *own_options, Question *question) {
    PositionFields fields;
    return call_begin(call, (void *[]){&fields, &question->options, own_options}) &&
           read_feature_weights(&question->options, &call->problem) &&
           position_read(&fields, call->budget.allocator, &question->position, &call->problem) &&
           check_algorithm(question->options.settings.algorithm, &question->position.board,
                           &call->problem);
}

void write_assessment(Call *call, const Assessment *assessment) {
    bool solved = assessment->verdict == VERDICT_SOLVED;
    write_string(call->out, "status", verdict_name(assessment->verdict));
    call_write_stop(call);
    write_boolean(call->out, "optimal", solved && assessment_is_exact(assessment));
    if (solved)
        write_integer(call->out, "length", assessment->length);
    if (assessment->verdict != VERDICT_UNSOLVABLE)
        write_integer(call->out, "lower_bound", assessment->lower_bound);
}

void write_frames_if_they_fit(Call *call, const Rendering *rendering, const Board *start,
                              const List *moves, Kinship kinship) {
    size_t length_before = call->out->length;
    Board board = *start;
    write_open(call->out, "frames", '[');
    write_frame(rendering, NULL, &board);
    for (size_t i = 0; i < moves->count && call_reply_fits(call); i++) {
        const Move *move = (const Move *)moves->items + i;
        board_put_piece(&board, move->piece, move->to);
        write_frame(rendering, NULL, &board);
        if (kinship == KINSHIP_ALTERNATIVES)
            board_put_piece(&board, move->piece, move->from);
    }
    write_close(call->out, ']');
    if (call_reply_fits(call))
        return;
    call->out->length = length_before;
    write_boolean(call->out, "frames_omitted", true);
}
