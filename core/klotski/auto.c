// ALGORITHM_AUTO on boards that have no table. Each quality goes one stage further than the last:
//
//   all       a short breadth-first search, which settles small boards
//   fast      some solution: line by line for tiles, by novelty search otherwise
//   balanced  shortened, for a fixed amount of work
//   optimal   an exact search for anything shorter; what is left of the budget shortens further
//
// Stages end on counts, never on time, until the request's own limits come into play.
#include "core/base/phase.h"
#include "core/klotski/solver.h"
#include "core/search/engines.h"

// In children, on a board of up to so many pieces.
#define USUAL_PIECES 20
static const uint64_t first_look[] = {
    [QUALITY_FAST] = 50000, [QUALITY_BALANCED] = 500000, [QUALITY_OPTIMAL] = 1000000};
#define FIRST_LOOK_AT_TILES 5000
#define EXPLORING_BEFORE_PROOF 3000000
#define SHORTENING_FOR_BALANCED 6000000
#define SHORTENING_BEFORE_PROOF 300000
#define SMALL_PATTERN_SEARCH 1000000

// In percent of what is left.
#define PROOF_SHARE_WITH_SOLUTION 85
#define PROOF_SHARE_WITHOUT 50

#define FIRST_NEIGHBOURHOOD 1000
#define FIRST_BEAM_WIDTH 16
#define LARGEST_ROUND (UINT32_C(1) << 30)

typedef struct Plan {
    Solver *solver;
    SearchSpace *space;
    const uint64_t *start;
    Budget *budget;
    SearchResult *result;
    uint32_t blind_bound; // what the first look proved
    uint32_t neighbourhood, beam_width;
} Plan;

// A child costs more on a board with more pieces.
static Phase phase_of_work(const Plan *plan, uint64_t children) {
    uint64_t pieces = (uint64_t)plan->solver->board->piece_count;
    return phase_of_children(plan->budget, children * USUAL_PIECES / MAX(pieces, USUAL_PIECES));
}

// Runs a stage as a phase. Returns whether there is a reason and a budget to go on.
static bool run_stage(Plan *plan, Phase phase, void (*stage)(Plan *plan)) {
    stage(plan);
    return phase_end(plan->budget, phase) && !search_result_is_final(plan->result);
}

// Names the algorithm in the reply, unless it left an earlier solution as it was.
static void credit(Plan *plan, Algorithm algorithm, uint32_t length_before) {
    const SearchResult *result = plan->result;
    if (search_result_is_final(result) || result->verdict == VERDICT_UNKNOWN ||
        result->length != length_before)
        plan->solver->ran = algorithm;
}

static void look_breadth_first(Plan *plan) {
    uint32_t length = plan->result->length;
    search_bfs(plan->space, plan->start, plan->budget, plan->result);
    credit(plan, ALGORITHM_BFS, length);
}

static void find_any(Plan *plan) {
    Solver *solver = plan->solver;
    solver->ran = solver->space->is_tiles ? ALGORITHM_LINES : ALGORITHM_NOVELTY;
    if (!solver->space->is_tiles) {
        solver_explore(solver, plan->start, plan->result);
        return;
    }
    uint32_t max_length = plan->budget->limits.max_length;
    plan->budget->limits.max_length = NO_LENGTH - 1; // it may yet be shortened
    solver_by_lines(solver, plan->start, plan->result);
    plan->budget->limits.max_length = max_length;
}

// Patterns help where they see about as far at a glance as the first look did by searching. On
// crowded boards they see little, and plain search is several times as fast for each state.
static Heuristic *useful_patterns(Plan *plan, Effort effort) {
    Heuristic *patterns = solver_patterns(plan->solver, effort);
    if (!patterns ||
        !heuristic_begin(patterns, plan->space, plan->start, plan->budget, plan->result))
        return NULL;
    uint32_t bound = estimate_in_moves(patterns->estimate(patterns, plan->start));
    return plan->solver->space->is_tiles || bound >= plan->blind_bound ? patterns : NULL;
}

static void try_beam(Plan *plan, Heuristic *patterns) {
    uint32_t length = plan->result->length;
    search_beam(plan->space, plan->start, patterns, plan->beam_width, plan->budget, plan->result);
    if (plan->budget->stopped == STOP_INCOMPLETE || plan->budget->stopped == STOP_LENGTH)
        plan->budget->stopped = STOP_NONE; // it found nothing shorter
    credit(plan, ALGORITHM_BEAM, length);
}

// Ever wider beams and neighbourhoods, until the budget stops it.
static void shorten(Plan *plan) {
    Budget *budget = plan->budget;
    Solver *solver = plan->solver;
    Heuristic *patterns =
        useful_patterns(plan, solver->patterns[EFFORT_LARGE] ? EFFORT_LARGE : EFFORT_SMALL);
    while (budget->stopped == STOP_NONE && !search_result_is_final(plan->result)) {
        if (search_shorten(plan->space, plan->neighbourhood, budget, plan->result) ||
            budget->stopped != STOP_NONE)
            continue;
        if (plan->neighbourhood >= LARGEST_ROUND) {
            budget_stop(budget, STOP_INCOMPLETE);
            return;
        }
        plan->neighbourhood *= 2;
        if (patterns)
            try_beam(plan, patterns);
        plan->beam_width = MIN(plan->beam_width, LARGEST_ROUND / 4) * 4;
    }
}

static void prove_tiles(Plan *plan, Effort effort) {
    uint32_t length = plan->result->length;
    Heuristic *patterns = useful_patterns(plan, effort);
    // Tiles seldom meet again by another way, so a table would cost more than it saves.
    if (patterns)
        search_idastar(plan->space, plan->start, patterns, 1, 0, plan->budget, plan->result);
    credit(plan, ALGORITHM_IDASTAR, length);
}

static void prove_easy_tiles(Plan *plan) {
    prove_tiles(plan, plan->solver->patterns[EFFORT_LARGE] ? EFFORT_LARGE : EFFORT_SMALL);
}

static void prove(Plan *plan) {
    uint32_t length = plan->result->length;
    if (plan->solver->space->is_tiles) {
        if (run_stage(plan, phase_of_work(plan, SMALL_PATTERN_SEARCH), prove_easy_tiles))
            prove_tiles(plan, EFFORT_LARGE);
        return;
    }
    Heuristic *patterns = useful_patterns(plan, EFFORT_LARGE);
    if (patterns)
        search_astar(plan->space, plan->start, patterns, 1, plan->budget, plan->result);
    credit(plan, ALGORITHM_ASTAR, length);
    if (!patterns && plan->result->verdict != VERDICT_UNSOLVABLE)
        look_breadth_first(plan);
}

static bool has_solution(const Plan *plan) {
    return plan->result->verdict == VERDICT_SOLVED;
}

static bool is_short_enough(const Plan *plan) {
    return has_solution(plan) && plan->result->length <= plan->budget->limits.max_length;
}

static void prove_and_shorten(Plan *plan) {
    Budget *budget = plan->budget;
    Phase phase = phase_of_share(budget, has_solution(plan) ? PROOF_SHARE_WITH_SOLUTION
                                                            : PROOF_SHARE_WITHOUT);
    prove(plan);
    StopReason reason = budget->stopped;
    if (!phase_end(budget, phase) || search_result_is_final(plan->result))
        return;
    if (!has_solution(plan))
        find_any(plan);
    if (has_solution(plan))
        shorten(plan);
    if (budget->stopped == STOP_NONE || budget->stopped == STOP_INCOMPLETE)
        budget->stopped = reason;
}

static void follow(Plan *plan, Quality quality) {
    Budget *budget = plan->budget;
    // The first look's own bound, apart from any that was known before.
    uint32_t known = plan->result->lower_bound;
    plan->result->lower_bound = 0;
    bool going = run_stage(plan,
                           phase_of_work(plan, plan->solver->space->is_tiles ? FIRST_LOOK_AT_TILES
                                                                             : first_look[quality]),
                           look_breadth_first);
    plan->blind_bound = plan->result->lower_bound;
    search_result_prove(plan->result, known, budget);
    if (!going)
        return;
    bool to_proof = quality == QUALITY_OPTIMAL;
    if (!to_proof || plan->solver->space->is_tiles)
        find_any(plan);
    else if (!run_stage(plan, phase_of_work(plan, EXPLORING_BEFORE_PROOF), find_any))
        return;
    if (budget->stopped || search_result_is_final(plan->result) ||
        (quality == QUALITY_FAST && is_short_enough(plan)))
        return;
    uint64_t shortening = to_proof ? SHORTENING_BEFORE_PROOF : SHORTENING_FOR_BALANCED;
    if (has_solution(plan) && !run_stage(plan, phase_of_work(plan, shortening), shorten))
        return;
    if (to_proof || !is_short_enough(plan))
        prove_and_shorten(plan);
}

void solver_run_auto(Solver *solver, const uint64_t *start, SearchResult *result) {
    Budget *budget = solver->budget;
    Plan plan = {solver,
                 &solver->space->search,
                 start,
                 budget,
                 result,
                 .neighbourhood = FIRST_NEIGHBOURHOOD,
                 .beam_width = FIRST_BEAM_WIDTH};
    follow(&plan, solver->settings->quality);
    solver_drop_if_too_long(solver, result);
    if (!search_result_is_final(result))
        budget_stop(budget, budget->setback);
    if (result->verdict == VERDICT_UNKNOWN)
        budget_stop(budget, STOP_LENGTH); // unless something else stopped it
}
