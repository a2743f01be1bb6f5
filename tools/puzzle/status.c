#include "tools/puzzle/status.h"

#include <stdlib.h>

#include "tools/common/json.h"
#include "tools/puzzle/print.h"

#define FIRST_SERVER_ERROR 500

void refuse(const Problem *problem) {
    print_error(problem->detail);
    exit(problem_status(problem) < FIRST_SERVER_ERROR ? STATUS_BAD_INPUT : STATUS_FAILURE);
}

Status status_of_reply(const json_t *reply) {
    const char *status = text_in(reply, "status");
    bool is_stopped = has_member(reply, "stopped_by");
    if (has_member(reply, "code"))
        return number_in(reply, "status") < FIRST_SERVER_ERROR ? STATUS_BAD_INPUT : STATUS_FAILURE;
    if (strcmp(status, "unsolvable") == 0)
        return STATUS_UNSOLVABLE;
    if (strcmp(status, "unknown") == 0 || (!*status && is_stopped))
        return STATUS_UNKNOWN;
    return has_member(reply, "error") ? STATUS_ILLEGAL_MOVE : STATUS_DONE;
}
