// EinStein's boards and calls.
#include "tests/support/calls.h"

TestSuite(einstein, .init = calls_start, .fini = calls_stop);

#define call(verb, ...) send_request(game_request("einstein", verb, quoted(__VA_ARGS__)))

#define START_ROWS "['R1 R2 R3 . .','R4 R5 . . .','R6 . . . B6','. . . B5 B4','. . B3 B2 B1']"
#define START "'board': " START_ROWS ", 'turn': 'red'"
#define SMALL_4X4                                                                                  \
    "'variant': 'swap4x4', 'turn': 'red', 'board': '. . . ./. . B6 R2/. . R4 ./. . B3 .'"

static double chance_at(const json_t *reply, const char *path) {
    cr_assert(json_is_number(at(reply, path)), "no %s in %s", path, shown(reply));
    return json_number_value(at(reply, path));
}

Test(einstein, a_board_reads_the_same_however_it_is_written) {
    static const char *const boards[] = {
        "'r1 r2 r3 .. ../r4 r5 .. .. ../r6 .. .. .. b6/.. .. .. b5 b4/.. .. b3 b2 b1'",
        "'\\ufeffRound 3\\r\\n\\r\\n R1 R2 R3 - -\\r\\n R4 R5 - - - # here\\r\\n R6 - - - B6\\r\\n "
        "- - - B5 B4\\r\\n - - B3 B2 B1\\r\\n'",
        "['R1,R2,R3,,', 'R4,R5,,,', 'R6,,,,B6', ',,,B5,B4', ',,B3,B2,B1']",
        "'R1\\tR2\\tR3\\t\\t\\nR4\\tR5\\t\\t\\t\\nR6\\t\\t\\t\\tB6\\n\\t\\t\\tB5\\tB4\\n\\t\\tB3\\t"
        "B2\\tB1'",
        "['R1R2R3..', 'R4R5......', 'R6...B6', '...B5B4', '....B3B2B1']",
        "['  0 1 2 3 4', '+---+', '|R1|R2|R3| | |', '|红4|红5| | | |', '|R6| | | |B6|', '| | | "
        "|B5|B4|', '| | |蓝3|B2|B1|']",
        "[['R1','R2','R3',null,''],['R4','R5',0,'.','..'],'R6 . . . B6','. . . B5 B4','. . B3 B2 "
        "B1']",
        "'R1 R2 R3 . . R4 R5 . . . R6 . . . B6 . . . B5 B4 . . B3 B2 B1'",
    };
    for (size_t i = 0; i < sizeof boards / sizeof *boards; i++) {
        json_t *reply = call(VERB_VERIFY, "{'board': %s, 'turn': 'Red', 'moves': []}", boards[i]);
        cr_assert_not_null(at(reply, "position"), "%s: %s", boards[i], shown(reply));
        expect_at(reply, "position", "{'variant':'standard','board':" START_ROWS ",'turn':'red'}");
    }
}

Test(einstein, an_impossible_position_is_refused_at_its_place) {
    static const char *const cases[][3] = {
        {"'board': ['R1 . . . .', '. . . . .', 'R6 .. B6 .', '. . . . .', '. . . B1 .']",
         "/board/2", "4 squares"},
        {"'board': ['R1 . . . .', '. . . . .', '. R1 . . .', '. . . . .', '. . . B1 .']",
         "/board/2", "R1 at [2, 1] is on the board twice"},
        {"'board': 'R1..../...../..B2../...../.....', 'variant': 'black-hole'", "/board",
         "B2 at [2, 2] is on the black hole"},
        {"'board': 'B3..../...../...../...../....R2'", "/board", "R2 and B3 have both arrived"},
        {"'board': ['R1 . . . .', '. R7 . . .']", "/board/1", "'R7' in row 1"},
        {"'board': ['R12 . . . .']", "/board/0", "'R12' in row 0"},
        {"'board': [['R1', 3]]", "/board/0/1", "A square is a string"},
        {"'board': ['R1 . . . .', '. . . .', '.....', '.....', 'B1....']", "/board/1",
         "has 4 squares"},
        {"'board': 'R1 . . ./. . . ./. . . ./. . . B1'", "/board", "'swap4x4'"},
        {"'board': 'R1 R1 R1 R1/R2 R2 R2 ./. . . ./. . . B1', 'variant': 'swap4x4'", "/board",
         "seventh"},
        {"'board': '...../...../...../...../.....'", "/board", "no stones"},
        {"'die': 1", "/board", "Give 'board'"},
        {"'board': " START_ROWS ", 'die': 0", "/die", "from 1 to 6"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_refused(call(VERB_SOLVE, "{%s, 'turn': 'red'}", cases[i][0]), cases[i][1],
                       cases[i][2]);
    assert_refused(call(VERB_SOLVE, "{'board': " START_ROWS "}"), "/turn", "missing");
    assert_refused(call(VERB_ANALYZE, "{" START "}"), "/die", "missing");
    assert_refused(call(VERB_SOLVE, "{" SMALL_4X4 ", 'heuristic': 'race'}"), "/heuristic",
                   "use features");
}

Test(einstein, solve_answers_before_and_after_the_roll) {
    json_t *before = call(VERB_SOLVE, "{" START ", 'depth': 3, 'frames': true}");
    json_t *after = call(VERB_SOLVE, "{" START ", 'depth': 3, 'die': 5}");
    json_t *hints = call(VERB_ANALYZE, "{" START ", 'depth': 3, 'die': 5}");
    expect_at(before, "status", "'estimated'");
    expect_at(before, "depth", "3");
    cr_assert_eq(json_array_size(at(before, "frames")), 7);
    cr_assert(json_equal(at(before, "by_die/4/best"), at(after, "best")));
    cr_assert(json_equal(at(hints, "candidates/0/to"), at(after, "best/to")));
    cr_assert_eq(chance_at(before, "by_die/4/win_probability"),
                 chance_at(after, "win_probability"));
    cr_assert_lt(chance_at(hints, "candidates/2/win_probability"),
                 chance_at(after, "win_probability"));
    expect_at(call(VERB_SOLVE, "{" START ", 'die': 5, 'max_nodes': 1}"), "best/piece", "'R5'");
}

Test(einstein, of_sure_wins_it_takes_the_soonest) {
    static const char *const ways[] = {"'quality': 'optimal'", "'quality': 'fast'",
                                       "'depth': 7, 'move_order': false"};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        json_t *reply = call(
            VERB_SOLVE, "{'board': '...../...../...../...R1./B1....', 'turn': 'red', 'die': 1, %s}",
            ways[i]);
        expect_at(reply, "best/to", "[4,4]");
        expect_at(reply, "win_probability", "1");
        // Blue's stone needs four turns, and Red's can take two or three.
        reply = call(VERB_SOLVE,
                     "{'board': '...../...../..R1../...../B1....', 'turn': 'red', 'die': 1, %s}",
                     ways[i]);
        expect_at(reply, "best/to", "[3,3]");
    }
}

Test(einstein, a_finished_game_has_a_winner) {
    json_t *reply = call(VERB_SOLVE, "{'board': '...../..B1../...../...../.....', 'turn': 'red'}");
    expect_at(reply, "winner", "'blue'");
    expect_at(reply, "best", "null");
    expect_at(reply, "win_probability", "0");
    reply = call(VERB_ANALYZE,
                 "{'variant': 'swap4x4', 'board': 'R1.../.B1../..../....', 'turn': 'red'}");
    expect_at(reply, "winner", "'blue'");
    expect_at(reply, "candidates", "[]");
}

Test(einstein, the_4x4_game_is_exact_from_the_start) {
    json_t *reply = call(VERB_SOLVE, "{'variant': 'swap4x4', 'turn': 'red', 'swaps': false, "
                                     "'board': 'R1 R2 R3 R4/R5 R6 . ./. . B6 B5/B4 B3 B2 B1'}");
    expect_at(reply, "status", "'solved'");
    expect_at(reply, "by_die/0/best", "{'pass':true}");
    cr_assert_float_eq(chance_at(reply, "win_probability"), 0.488793, 2e-6);
#ifndef PUZZLED_SANITIZED // the whole table takes minutes there
    json_object_set(at(reply, "position"), "swaps", json_true());
    json_object_set_new(at(reply, "position"), "timeout_ms",
                        json_integer(API_DEFAULT_MAX_TIMEOUT_MS));
    reply = call(VERB_SOLVE, "%s", shown(at(reply, "position")));
    expect_at(reply, "algorithm", "'table'");
    cr_assert_float_eq(chance_at(reply, "win_probability"), 0.492799, 2e-6);
#endif
}

Test(einstein, an_illegal_turn_is_explained) {
    static const char *const cases[][2] = {
        {"'die': 2, 'from': [4, 4], 'to': [3, 4]", "B1 cannot move on a 2; B2 can."},
        {"'die': 2, 'from': [0, 1], 'to': [0, 2]", "it is blue's turn"},
        {"'die': 2, 'piece': 'B2', 'to': [2, 3]", "B2 cannot go from [4, 3] to [2, 3]."},
        {"'die': 2, 'from': [2, 2], 'to': [1, 1]", "There is no stone on [2, 2]."},
        {"'die': 2, 'pass': true", "there is no pass"},
        {"'die': 2, 'pass': true, 'swap': [[0, 0], [0, 1]]", "no swaps"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        json_t *reply = call(
            VERB_VERIFY, "{" START ", 'moves': [{'die': 3, 'piece': 'r3', 'to': [1, 3]}, {%s}]}",
            cases[i][0]);
        expect_at(reply, "error/index", "1");
        expect_at(reply, "winner", "null");
        expect_at(reply, "position/turn", "'blue'");
        cr_assert(strstr(text_at(reply, "error/detail"), cases[i][1]), "%s", shown(reply));
    }
    assert_refused(call(VERB_VERIFY, "{" START ", 'moves': [{'from': [0, 2], 'to': [1, 3]}]}"),
                   "/moves/0/die", "missing");
}

Test(einstein, grading_finds_a_win_thrown_away_and_a_swap_missed) {
    json_t *reply =
        call(VERB_VERIFY,
             "{'board': '...../.B1.../...../...R1./.....', 'turn': 'red', 'grade': true, 'moves': ["
             "{'die': 1, 'piece': 'R1', 'to': [3, 4]}, {'die': 6, 'piece': 'B1', 'to': [0, 0]}]}");
    expect_at(reply, "losses", "[1,0]");
    expect_at(reply, "first_mistake", "0");
    expect_at(reply, "winner", "'blue'");
    // Both of Red's pieces win at once, but they share a number until Red swaps.
    static const char game[] =
        "'variant': 'swap4x4', 'turn': 'red', 'grade': true, 'board': '..../B2.../.R1R1./....'";
    reply = call(VERB_VERIFY, "{%s, 'moves': [{'die': 3, 'pass': true}]}", game);
    expect_at(reply, "mistakes", "[0]");
    json_t *best = call(VERB_SOLVE,
                        "{'variant': 'swap4x4', 'turn': 'red', 'board': '..../B2.../.R1R1./....'}");
    reply = call(VERB_VERIFY, "{%s, 'moves': [{'die': 3, 'pass': true, 'swap': %s}]}", game,
                 shown(at(best, "swap")));
    expect_at(reply, "losses", "[0]");
    expect_at(reply, "graded", "1");
}

Test(einstein, generate_sets_up_as_asked) {
    json_t *reply = call(VERB_GENERATE, "{'red': [1, 2, 3, 4, 5, 6], 'blue': '654321'}");
    expect_at(reply, "puzzles/0/position/board", START_ROWS);
    reply = call(VERB_GENERATE, "{'red': 'best', 'count': 100, 'seed': 1}");
    for (size_t i = 1; i < 100; i++) {
        json_t *board = at(json_array_get(at(reply, "puzzles"), i), "position/board");
        cr_assert(json_equal(at(board, "0"), at(reply, "puzzles/0/position/board/0")));
        cr_assert_not(json_equal(board, at(reply, "puzzles/0/position/board")));
    }
    expect_at(call(VERB_SOLVE, "%s", shown(at(reply, "puzzles/7/position"))), "algorithm",
              "'book'");
    assert_refused(call(VERB_GENERATE, "{'red': [1, 2, 3, 4, 5, 5]}"), "/red", "each once");
    assert_refused(call(VERB_GENERATE, "{'red': 'best', 'blue': 'best', 'count': 2}"), "/count",
                   "only one");
}
