// How each game looks on a terminal. For the main thread.
#pragma once

#include <jansson.h>

typedef struct MoveText {
    char text[160];
} MoveText;

typedef struct View {
    const char *game;
    const char *const *position_fields; // each gives a position; ends with NULL
    void (*print_position)(const json_t *position);
    MoveText (*move_text)(const json_t *move);
} View;

extern const View klotski_view, freecell_view, einstein_view;

// Such as "b3", of a [row, col].
MoveText square_text(const json_t *square);
