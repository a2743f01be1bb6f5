// A program as a user of the installed library writes one. It must build and run unchanged with
// every later release.
#include <locale.h>
#include <puzzled.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int is_wrong(Puzzled *puzzled, const char *call, const char *game, const char *request,
                    int status, const char *part) {
    char *reply = NULL;
    int wrong = puzzled_call(puzzled, call, game, request, strlen(request), &reply) != status ||
                !strstr(reply, part);
    if (wrong)
        fprintf(stderr, "%s %s %s gave %s\n", call, game, request, reply ? reply : "nothing");
    free(reply);
    return wrong;
}

int main(int argc, char **argv) {
    setlocale(LC_ALL, "");
    Puzzled *puzzled = puzzled_new();
    if (!puzzled || argc != 2 || strcmp(argv[1], puzzled_version()) != 0)
        return EXIT_FAILURE;
    int wrong =
        is_wrong(puzzled, "solve", "klotski", "BAAC\nBAAC\nDEEF\nDGHF\nI..J", 200,
                 "\"length\":81") +
        is_wrong(puzzled, "batch", "freecell", "{\"requests\": [{\"deal\": 1}]}", 200, "solved") +
        is_wrong(puzzled, "solve", "freecell", "{\"deal\": 0}", 422, "/deal") +
        is_wrong(puzzled, "solve", "freecell", "", 400, "empty_request") +
        is_wrong(puzzled, "generate", "einstein", "{}", 200, "\"win_probability\":0.") +
        is_wrong(puzzled, "solve", "chess", "{}", 404, "unknown_game");
    puzzled_free(puzzled);
    puzzled_free(NULL);
    return wrong ? EXIT_FAILURE : EXIT_SUCCESS;
}
