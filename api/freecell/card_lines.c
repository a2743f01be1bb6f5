#include "api/freecell/card_lines.h"

#define WIDEST_PITCH 32

static void stack(Spread *spread, int column, const CardLine *line, const LineEntry *entry) {
    spread_stack(spread, column, MIN(entry->card, NO_CARD), PLACE_OF(line));
}

static bool has_labels(const CardLines *all) {
    for (int i = 0; i < all->count; i++)
        if (all->lines[i].label != NO_LABEL)
            return true;
    return false;
}

// Without a mark an empty column is a blank line, which counts only if that makes up the number.
static bool counts_blank_lines(const CardLines *all, int columns) {
    int count = all->count;
    for (int i = 1; i < all->count; i++)
        count += all->lines[i].blank_lines_before;
    return count == columns && !has_labels(all);
}

static bool lay_columns(const CardLines *all, Spread *spread) {
    int columns = spread->tableau->variant->columns, column = -1;
    bool with_blanks = counts_blank_lines(all, columns), given[MAX_COLUMNS] = {0};
    for (const CardLine *line = all->lines; line < all->lines + all->count; line++) {
        column += 1 + (with_blanks && column >= 0 ? line->blank_lines_before : 0);
        if (line->label > UNNUMBERED)
            column = line->label - 1;
        if (column >= columns)
            return spread_refuse(
                spread, PLACE_OF(line),
                "This would be column %d, and this \"variant\" has %d. Give a line "
                "for each column, or rows of up to %d cards.",
                column + 1, columns, columns);
        if (given[column])
            return spread_refuse(spread, PLACE_OF(line), "Column %d is given twice.", column + 1);
        given[column] = true;
        for (int i = 0; i < line->count; i++)
            stack(spread, column, line, &line->entries[i]);
    }
    return true;
}

// The usual distance from one card of a line to the next.
static int pitch_of(const CardLines *all) {
    int votes[WIDEST_PITCH + 1] = {0}, pitch = WIDEST_PITCH;
    for (const CardLine *line = all->lines; line < all->lines + all->count; line++)
        for (int i = 1; i < line->count; i++)
            votes[MIN(line->entries[i].offset - line->entries[i - 1].offset, WIDEST_PITCH)]++;
    for (int distance = WIDEST_PITCH; distance > 0; distance--)
        pitch = votes[distance] >= votes[pitch] ? distance : pitch;
    return pitch;
}

// The lines read as rows.
typedef struct Rows {
    uint8_t columns[MAX_CARD_LINES][MAX_COLUMNS]; // of each entry
    const CardLine *misfit; // the first that is too wide, or has a card with none above it
    int gapped;             // rows that skip a place, other than a margin that all have
    int short_rows;
    bool spans; // the first row reaches the last column
} Rows;

// A full row needs no measuring. Others are measured from the left edge of the last full one.
static void place_row(const CardLine *line, int columns, int pitch, int *left, uint8_t *places) {
    if (line->count == columns)
        *left = line->entries[0].offset;
    for (int i = 0, place = -1, last = *left - pitch; i < line->count; i++) {
        int steps = (2 * (line->entries[i].offset - last) + pitch - 1) / (2 * pitch);
        place += line->count == columns ? 1 : MAX(steps, 1);
        last = line->entries[i].offset;
        places[i] = (uint8_t)MIN(place, columns);
    }
}

static void measure_rows(const CardLines *all, int columns, Rows *rows) {
    int pitch = pitch_of(all), left = INT32_MAX, heights[MAX_COLUMNS] = {0}, first_card = columns;
    for (int row = 0; row < all->count; row++)
        left = MIN(left, all->lines[row].entries[0].offset);
    for (int row = 0; row < all->count && !rows->misfit; row++) {
        const CardLine *line = &all->lines[row];
        uint8_t *places = rows->columns[row];
        bool fits = line->count <= columns;
        int cards = 0, last_card = 0;
        if (fits)
            place_row(line, columns, pitch, &left, places);
        for (int i = 0; fits && i < line->count; i++) {
            if (line->entries[i].card == NO_CARD)
                continue;
            fits = places[i] < columns && heights[places[i]]++ == row;
            first_card = MIN(first_card, places[i]);
            last_card = places[i];
            cards++;
        }
        rows->misfit = fits ? NULL : line;
        rows->gapped += last_card - first_card >= cards;
        rows->short_rows += line->count < columns;
        rows->spans |= fits && row == 0 && places[line->count - 1] == columns - 1;
    }
}

static bool lay_rows(const CardLines *all, const Rows *rows, Spread *spread) {
    for (int row = 0; row < all->count; row++)
        for (int i = 0; i < all->lines[row].count; i++)
            stack(spread, rows->columns[row][i], &all->lines[row], &all->lines[row].entries[i]);
    return true;
}

bool card_lines_lay_out(const CardLines *lines, Spread *spread) {
    int columns = spread->tableau->variant->columns;
    if (lines->count == 0 || has_labels(lines))
        return lay_columns(lines, spread);
    Rows rows = {0};
    measure_rows(lines, columns, &rows);
    bool could_be_columns = lines->count <= columns;
    if (rows.misfit && (could_be_columns || lines->lines->count != columns))
        return lay_columns(lines, spread);
    if (rows.misfit)
        return spread_refuse(spread, PLACE_OF(rows.misfit),
                             "This row has over %d cards, or one with no card above it. Mark the "
                             "empty places of rows with --.",
                             columns);
    if (rows.gapped > 1 || (rows.gapped && rows.spans))
        return lay_rows(lines, &rows, spread);
    bool is_square = lines->count == columns && rows.short_rows == 0;
    if (could_be_columns && !is_square && (lines->count == columns || !rows.spans))
        return lay_columns(lines, spread);
    // A deal has one short row. With more, the gaps between cards may have been lost.
    if (rows.short_rows > 1 || !rows.spans || is_square)
        return spread_refuse(
            spread, (Place){FIELD("board")},
            "It is not clear which column each card is in. Give a line for each of "
            "the %d columns, starting with \":\".",
            columns);
    return lay_rows(lines, &rows, spread);
}
