#include "tools/bench/bench.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/base/clock.h"

void bench_fail(const char *why) {
    fprintf(stderr, "bench: %s\n", why);
    exit(EXIT_FAILURE);
}

double seconds_now(void) {
    return (double)clock_now_ns() / (double)NS_PER_SECOND;
}

static int compare_values(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_values);
    return values[count / 2];
}

void print_heading(const char *title) {
    printf("\n== %s\n", title);
}

void print_result(const char *what, double value, const char *unit, double limit, bool at_most) {
    bool met = at_most ? value <= limit : value >= limit;
    printf("%-46s %9.*f %-10s target %s %-6g %s\n", what, value < 100 ? 2 : 0, value, unit,
           at_most ? "<=" : ">=", limit, met ? "met" : "MISSED");
}

bool child_start(Child *child, const char *const *arguments) {
    int input[2], output[2];
    posix_spawn_file_actions_t actions;
    if (pipe2(input, O_CLOEXEC) != 0 || pipe2(output, O_CLOEXEC) != 0 ||
        posix_spawn_file_actions_init(&actions) != 0 ||
        posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO) != 0 ||
        posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO) != 0)
        bench_fail("cannot make a pipe");
    *child = (Child){.input = fdopen(input[1], "w"), .output = fdopen(output[0], "r")};
    if (!child->input || !child->output)
        bench_fail("out of memory");
    if (posix_spawnp(&child->pid, arguments[0], &actions, NULL, (char **)arguments, environ) != 0)
        child->pid = 0;
    posix_spawn_file_actions_destroy(&actions);
    close(input[0]);
    close(output[1]);
    if (child->pid != 0)
        return true;
    child_stop(child);
    return false;
}

void child_stop(Child *child) {
    fclose(child->input);
    fclose(child->output);
    if (child->pid != 0) {
        kill(child->pid, SIGTERM);
        waitpid(child->pid, NULL, 0);
    }
}
