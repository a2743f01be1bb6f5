// What FreeCell's calls answer.
#include "tests/support/calls.h"

TestSuite(freecell_calls, .init = calls_start, .fini = calls_stop);

#define solve_cards(...) ask_freecell(VERB_SOLVE, __VA_ARGS__)
#define verify(...) ask_freecell(VERB_VERIFY, __VA_ARGS__)

// Won with one cell, until the third of these moves.
#define LOSING "'deal': 210, 'cells': 1, 'notation': '3h 8h 4a"

Test(freecell_calls, each_quality_goes_further) {
    json_t *fast = solve_cards("{'deal': 2, 'quality': 'fast'}"),
           *good = solve_cards("{'deal': 2}");
    json_t *best = solve_cards("{'deal': 2, 'quality': 'optimal'}");
    cr_assert(number_at(fast, "length") > number_at(good, "length"));
    cr_assert(number_at(good, "length") >= 73 && number_at(good, "lower_bound") <= 73);
    expect_at(fast, "optimal", "false");
    expect_at(best, "optimal", "true");
    expect_at(best, "length", "73");
    expect_at(best, "lower_bound", "73");
    expect_at(best, "algorithm", "'idastar'");
}

Test(freecell_calls, lost_games_are_proven_lost) {
    expect_at(solve_cards("{'deal': 11982, 'quality': 'fast'}"), "status", "'unsolvable'");
    expect_at(solve_cards("{'deal': -2, 'quality': 'optimal'}"), "status", "'unsolvable'");
    // Millions of states that differ only by twins.
    expect_at(solve_cards("{'deal': 883, 'cells': 0, 'max_nodes': 200000}"), "status",
              "'unsolvable'");
    expect_at(solve_cards("{'deal': 11982, 'algorithm': 'beam'}"), "stopped_by", "'incomplete'");
}

Test(freecell_calls, games_that_careless_pruning_loses_are_won) {
    expect_at(solve_cards("{'deal': 1941, 'quality': 'fast'}"), "status", "'solved'");
    expect_at(solve_cards("{'deal': 98714, 'quality': 'fast'}"), "status", "'solved'");
    expect_at(solve_cards("{'deal': 3178, 'cells': 0, 'quality': 'fast'}"), "status", "'solved'");
}

Test(freecell_calls, limits_leave_the_best_so_far) {
    json_t *cut = solve_cards("{'deal': 5, 'quality': 'optimal', 'max_nodes': 20000}");
    expect_at(cut, "stopped_by", "'nodes'");
    cr_assert_gt(number_at(cut, "length"), number_at(cut, "lower_bound"));
    expect_at(solve_cards("{'deal': 2, 'quality': 'fast', 'max_length': 73}"), "length", "73");
    cut = solve_cards("{'deal': 2, 'quality': 'fast', 'max_length': 72}");
    expect_at(cut, "status", "'unknown'");
    expect_at(cut, "stopped_by", "'length'");
    expect_at(cut, "lower_bound", "73");
}

Test(freecell_calls, feature_weights_steer_the_search) {
    const char *usual = text_at(solve_cards("{'deal': 3, 'algorithm': 'greedy'}"), "notation");
    json_t *own =
        solve_cards("{'deal': 3, 'algorithm': 'greedy', 'feature_weights': {'cells': 0}}");
    cr_assert_str_neq(text_at(own, "notation"), usual);
    assert_refused(solve_cards("{'deal': 3, 'feature_weights': {'cell': 1}}"),
                   "/feature_weights/cell", "Did you mean 'cells'?");
}

Test(freecell_calls, solutions_verify_as_moves_and_as_notation) {
    static const char *const games[] = {"'deal': 617", "'deal': 3, 'variant': 'seahaven'",
                                        "'deal': 3, 'variant': 'eight-off', 'metric': 'cards'",
                                        "'deal': 9, 'variant': 'relaxed', 'cells': 3"};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        json_t *solution = solve_cards("{%s}", games[i]);
        const char *notation = text_at(solution, "notation");
        char by_hand[1024] = "";
        for (size_t move = 0, used = 0; *notation; move++) {
            size_t length = strcspn(notation, " ");
            if (json_is_false(at(json_array_get(at(solution, "moves"), move), "auto")))
                used += (size_t)snprintf(by_hand + used, 8, "%.*s ", (int)length, notation);
            notation += length + (notation[length] == ' ');
        }
        json_t *replies[] = {
            verify("{%s, 'moves': %s}", games[i], shown(at(solution, "moves"))),
            verify("{%s, 'moves': %s, 'autoplay': true}", games[i], shown(at(solution, "moves"))),
            verify("{%s, 'notation': '%s'}", games[i], text_at(solution, "notation")),
            verify("{%s, 'notation': '%s', 'autoplay': true}", games[i], by_hand)};
        for (size_t form = 0; form < sizeof replies / sizeof replies[0]; form++) {
            expect_at(replies[form], "valid", "true");
            expect_at(replies[form], "solved", "true");
            cr_assert_eq(number_at(replies[form], "length"), number_at(solution, "length"));
        }
    }
}

Test(freecell_calls, an_illegal_move_is_explained) {
    static const char *const cases[][2] = {
        {"'2a'", "9C cannot go to cell a: that cell is full."},
        {"'2h'", "a lower card of its suit"},
        {"'23'", "does not build"},
        {"'2e'", "This game has no cell e."},
        {"'b2'", "There is no card in cell b."},
        {"'h2'", "no card leaves a foundation"},
        {"{'card': '9C', 'from': 3, 'to': 'b'}", "9C is in column 2, not in column 3."},
        {"{'card': 'TD', 'to': 1}", "not a run"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        json_t *reply = verify("{'deal': 1, 'moves': ['1A', %s, '3b']}", cases[i][0]);
        expect_at(reply, "error/index", "1");
        expect_at(reply, "position/freecells", "['6S',null,null,null]");
        cr_assert(strstr(text_at(reply, "error/detail"), cases[i][1]), "%s", shown(reply));
    }
    assert_refused(verify("{'deal': 1, 'notation': '1a 1z'}"), "/notation", "Move 1 (from 0)");
    assert_refused(verify("{'deal': 1, 'moves': [{'card': '6S'}]}"), "/moves/0/to", "a column");
}

Test(freecell_calls, grading_finds_the_move_that_lost) {
    json_t *reply = verify("{" LOSING "', 'grade': true}");
    expect_at(reply, "first_mistake", "2");
    expect_at(reply, "graded", "3");
    expect_at(reply, "solvable", "true");
    expect_at(reply, "still_solvable", "false");
    reply = verify("{'deal': 210, 'cells': 1, 'notation': '4a', 'autoplay': true, 'grade': true}");
    expect_at(reply, "first_mistake", "0");
    expect_at(verify("{'deal': 11982, 'notation': '1a', 'grade': true}"), "first_mistake", "null");
    reply = verify("{'deal': 3, 'notation': '', 'grade': true, 'quality': 'optimal'}");
    expect_at(reply, "optimal_length", "70");
    expect_at(reply, "remaining", "70");
    reply = verify("{" LOSING "', 'grade': true, 'max_nodes': 1}");
    expect_at(reply, "graded", "0");
    expect_at(reply, "stopped_by", "'nodes'");
}

Test(freecell_calls, hints_agree_with_solving_after_each_move) {
    json_t *hints = ask_freecell(VERB_ANALYZE, "{'deal': 210, 'cells': 1, 'quality': 'fast'}");
    json_t *candidate = NULL;
    size_t index = 0, lost = 0;
    long shortest = number_at(hints, "length") - 1;
    json_array_foreach (at(hints, "candidates"), index, candidate) {
        json_t *after = verify("{'deal': 210, 'cells': 1, 'moves': [%s]}", shown(candidate));
        expect_at(after, "valid", "true");
        const char *status = text_at(solve_cards("%s", shown(at(after, "position"))), "status");
        cr_assert_str_eq(text_at(candidate, "status"), status);
        if (strcmp(status, "solved") == 0) {
            cr_assert(lost == 0 && number_at(candidate, "remaining") >= shortest);
            shortest = number_at(candidate, "remaining");
        } else {
            lost++;
        }
    }
    cr_assert(lost > 0 && lost < index);
    expect_at(ask_freecell(VERB_ANALYZE, "{'deal': 781948}"), "status", "'unsolvable'");
    hints = ask_freecell(VERB_ANALYZE, "{'deal': 1, 'max_nodes': 10}");
    expect_at(hints, "stopped_by", "'nodes'");
    cr_assert_eq(json_array_size(at(hints, "candidates")), 8 * 4);
    cr_assert_geq(number_at(hints, "lower_bound"), 74);
}

Test(freecell_calls, generated_deals_need_the_cells_asked_for) {
    for (int cells = 1; cells <= 3; cells++) {
        json_t *reply =
            ask_freecell(VERB_GENERATE, "{'cells_needed': %d, 'count': 2, 'seed': 1}", cells);
        cr_assert_neq(number_at(reply, "puzzles/0/deal"), number_at(reply, "puzzles/1/deal"));
        long deal = number_at(reply, "puzzles/1/deal");
        expect_at(solve_cards("{'deal': %ld, 'cells': %d}", deal, cells), "status", "'solved'");
        expect_at(solve_cards("{'deal': %ld, 'cells': %d}", deal, cells - 1), "status",
                  "'unsolvable'");
        cr_assert(json_equal(at(reply, "puzzles/1/position"),
                             at(solve_cards("{'deal': %ld}", deal), "position")));
    }
    expect_at(ask_freecell(VERB_GENERATE, "{'count': 100, 'max_nodes': 20000}"), "stopped_by",
              "'nodes'");
    assert_refused(ask_freecell(VERB_GENERATE, "{'cells_needed': 5}"), "/cells_needed", "to 4");
}
