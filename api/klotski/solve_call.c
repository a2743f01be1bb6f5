// /solve/klotski
#include "api/klotski/calls.h"

static void write_verdict(Call *call, const Solution *solution) {
    write_assessment(call, &(Assessment){solution->verdict, solution->lower_bound,
                                         (uint32_t)solution->moves.count});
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

bool klotski_solve_call(Call *call) {
    Question question;
    if (!question_read(call, NULL, &question))
        return false;
    const Board *board = &question.position.board;
    const SolveSettings *settings = &question.options.settings;
    Solution solution;
    Algorithm ran = klotski_solve(call->context, board, settings, &call->budget, &solution);
    if (solution.refuted)
        return REFUSE(&call->problem, PROBLEM_INTERNAL, NULL,
                      "The search found moves that the rules refuse. This is a bug in the server; "
                      "please report the request.");
    Rendering rendering;
    rendering_init(&rendering, &question.position, call->out);
    write_solution(call, &rendering, &solution);
    if (question.options.frames && solution.verdict == VERDICT_SOLVED)
        write_frames_if_they_fit(call, &rendering, board, &solution.moves, KINSHIP_SEQUENCE);
    write_string(call->out, "metric", metric_names[settings->metric]);
    write_string(call->out, "algorithm", algorithm_names[ran]);
    write_position(&rendering, board);
    solution_free(&solution, &call->budget);
    return true;
}
