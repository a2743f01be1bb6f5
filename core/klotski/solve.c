#include "core/klotski/solve.h"

#include "core/klotski/space.h"
#include "core/search/engines.h"

bool klotski_algorithm_fits(Algorithm algorithm, const Board *board) {
    PieceSet set;
    return algorithm != ALGORITHM_TABLE || standard_piece_set(board, &set);
}

static void solve_by_search(const Board *board, const SolveSettings *settings, Budget *budget,
                            Solution *solution) {
    KlotskiSpace *space = klotski_space_new(board, settings->metric, settings->mirror, budget);
    if (!space)
        return;
    SearchResult result = {0};
    if (space->graph.goal_reachable)
        search_bfs(&space->search, space->start, budget, &result);
    else
        result.verdict = VERDICT_UNSOLVABLE;
    solution->verdict = result.verdict;
    solution->lower_bound = result.lower_bound;
    if (result.verdict == VERDICT_SOLVED) {
        Replay replay;
        replay_begin(&replay, board, settings->metric, solution, budget);
        replay_finish(&replay, klotski_space_replay(space, &result, &replay));
    }
    search_result_free(&result, &space->search, budget);
    klotski_space_free(space, budget);
}

Algorithm klotski_solve(KlotskiTables *tables, const Board *board, const SolveSettings *settings,
                        Budget *budget, Solution *solution) {
    solution_init(solution);
    PieceSet set;
    if (settings->algorithm == ALGORITHM_BFS || !standard_piece_set(board, &set)) {
        solve_by_search(board, settings, budget, solution);
        return ALGORITHM_BFS;
    }
    const Table *table = klotski_tables_get(tables, set, settings->metric, budget);
    if (table)
        table_solve(table, board, budget, solution);
    return ALGORITHM_TABLE;
}
