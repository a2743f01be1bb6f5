#include <stdio.h>
#include <stdlib.h>

#include "server/server.h"

#define EXIT_USAGE 2

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            config_print_help();
            return EXIT_SUCCESS;
        }
        if (strcmp(argv[i], "--version") == 0) {
            puts("puzzled " PUZZLED_VERSION);
            return EXIT_SUCCESS;
        }
    }
    Config config;
    Problem problem;
    if (!config_read(&config, argc, argv, &problem)) {
        fprintf(stderr, "puzzled: %s\nSee puzzled --help.\n", problem.detail);
        return EXIT_USAGE;
    }
    int status = server_run(&config);
    config_free(&config);
    return status;
}
