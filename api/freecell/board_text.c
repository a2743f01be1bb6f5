// Sorts the lines of a text by their labels, and cuts them into cards.
#include "api/freecell/board_text.h"

#include <ctype.h>

#include "api/freecell/card_lines.h"
#include "api/freecell/names.h"

// Beside white space, what people put around and between cards.
#define BLANKS " []()\"'`{}"
// Two of these in a row have an empty place between them.
#define DIVIDERS "\t,;|"

typedef struct Reader {
    Spread *spread;
    CardLines cards;
    int line, item, blank_lines;
    bool counts_from_zero, is_table;
    char text[]; // room for any one string, tidied
} Reader;

typedef enum Label { LABEL_OTHER, LABEL_COLUMN, LABEL_CELLS, LABEL_FOUNDATIONS } Label;

static bool is_among(char c, const char *set) {
    return c != '\0' && strchr(set, c);
}

static bool take_any(Slice *text, const char *const *words) {
    for (; *words; words++)
        if (take_word(text, *words))
            return true;
    return false;
}

// For a column, sets its number, or -1 if it has none.
static Label label_of(Slice text, int *number) {
    static const char *const cells[] = {"free", "fc",   "cell", "reserve", "空闲",
                                        "自由", "空当", "中转", "暂存",    NULL};
    static const char *const homes[] = {"found", "home", "goal", "目标",
                                        "基础",  "回收", "收集", NULL};
    static const char *const columns[] = {"column", "col", "cascade", "pile", "tableau", "stack",
                                          "c",      "列",  "第",      "牌列", NULL};
    text = slice_trim(text);
    bool has_digit = false;
    for (size_t i = 0; i < text.length; i++)
        has_digit |= isdigit((uint8_t)text.start[i]) != 0;
    if (!has_digit && take_any(&text, cells))
        return LABEL_CELLS;
    if (take_any(&text, homes))
        return LABEL_FOUNDATIONS;
    take_any(&text, columns);
    text = slice_trim(text);
    for (*number = -1; text.length && isdigit((uint8_t)*text.start) && *number < 100;
         text = slice_after(text, 1))
        *number = MAX(*number, 0) * 10 + *text.start - '0';
    text = slice_trim(text);
    take_word(&text, "列");
    return text.length == 0 ? LABEL_COLUMN : LABEL_OTHER;
}

// A line being cut into entries.
typedef struct Cutting {
    CardLine *line;
    Spread *spread; // to be told of unknown words, or NULL
    bool is_table;  // dividers place the entries, and spaces do not
    int cards, strangers;
    bool overflows;
} Cutting;

static void add_entry(Cutting *cutting, Card card, int offset) {
    CardLine *line = cutting->line;
    cutting->cards += card < NO_CARD;
    cutting->strangers += card == UNKNOWN_CARD;
    if (line->count < MAX_LINE_ENTRIES)
        line->entries[line->count++] = (LineEntry){card, offset};
    else
        cutting->overflows |= card != NO_CARD;
}

static int width_of(Slice text) {
    int width = 0;
    for (; text.length > 0; width++)
        text_take_character(&text);
    return width;
}

// Cards may be run together, as in J♦K♦.
static void add_word(Cutting *cutting, Slice word, int offset) {
    Slice rest = word;
    while (take_card(&rest) != NO_CARD)
        continue;
    if (rest.length > 0) {
        add_entry(cutting, is_placeholder(word) ? NO_CARD : UNKNOWN_CARD, offset);
        if (cutting->spread && !is_placeholder(word))
            spread_unknown(cutting->spread, word, PLACE_OF(cutting->line));
        return;
    }
    for (rest = word; rest.length > 0; offset += 2)
        add_entry(cutting, take_card(&rest), offset);
}

static size_t word_length(Slice text) {
    size_t length = 0;
    while (length < text.length && !is_among(text.start[length], BLANKS DIVIDERS))
        length++;
    return length;
}

// Tabs that only indent a line are not.
static bool has_dividers(Slice text) {
    text = slice_trim(text);
    for (size_t i = 0; i < text.length; i++)
        if (is_among(text.start[i], DIVIDERS))
            return true;
    return false;
}

static void cut(Cutting *cutting, Slice text) {
    bool is_table = cutting->is_table || has_dividers(text), field_is_empty = true;
    cutting->line->count = 0;
    if (slice_starts_with(slice_trim(text), "|"))
        text = slice_after(slice_trim(text), 1);
    for (int offset = 0; text.length > 0;) {
        Slice word = {text.start, word_length(text)};
        int place = is_table ? 3 * cutting->line->count : offset;
        bool divides = is_table && is_among(*text.start, DIVIDERS);
        if (word.length > 0)
            add_word(cutting, word, place);
        else if ((divides && field_is_empty) || slice_starts_with(text, "[]") ||
                 slice_starts_with(text, "[ ]") || slice_starts_with(text, "[  ]"))
            add_entry(cutting, NO_CARD, place);
        field_is_empty = divides || (field_is_empty && *text.start == ' ');
        offset += MAX(width_of(word), 1);
        text = slice_after(text, MAX(word.length, 1));
    }
}

static Place place_of(const Reader *reader, const Path *item) {
    return (Place){reader->item < 0 ? item->parent : item, reader->line};
}

#define HERE(reader) place_of(reader, ITEM(FIELD("board"), (reader)->item))

static bool read_cells(Reader *reader, Slice text) {
    Spread *spread = reader->spread;
    CardLine line = {.line = reader->line, .item = reader->item};
    cut(&(Cutting){&line, spread}, slice_trim(text));
    if (!spread_begin_part(spread, &spread->has_cells, HERE(reader)))
        return false;
    for (int i = 0; i < line.count; i++)
        if (!spread_fill_cell(spread, (size_t)i, MIN(line.entries[i].card, NO_CARD), HERE(reader)))
            return false;
    return true;
}

static void skip(Slice *text, const char *set) {
    while (text->length > 0 && is_among(*text->start, set))
        *text = slice_after(*text, 1);
}

// One of H-5, ♥=5, H: 5, H5, 5H, H-0, H- and a mark of an empty place.
static bool take_foundation(Reader *reader, Slice *text) {
    Slice rest = *text;
    int rank = take_rank(&rest), suit = take_suit(&rest);
    if (suit >= 0 && rank == 0) {
        skip(&rest, " -=:[(");
        Slice next = rest;
        bool is_next_card = take_rank(&next) && take_suit(&next) >= 0;
        rank = is_next_card ? 0 : take_rank(&rest);
    }
    size_t length = word_length(rest);
    if (suit < 0 ? rank != 0 || !is_placeholder((Slice){rest.start, length})
                 : length > 0 && (rank != 0 || !is_placeholder((Slice){rest.start, length})))
        return false;
    if (suit >= 0)
        spread_send_home(reader->spread, suit, rank, HERE(reader));
    *text = slice_after(rest, length);
    return true;
}

static bool read_foundations(Reader *reader, Slice text) {
    Spread *spread = reader->spread;
    if (!spread_begin_part(spread, &spread->has_foundations, HERE(reader)))
        return false;
    for (skip(&text, BLANKS DIVIDERS); text.length > 0; skip(&text, BLANKS DIVIDERS))
        if (!take_foundation(reader, &text))
            return spread_refuse(spread, HERE(reader),
                                 "Cannot read the foundations at \"%.*s\". Write them like H-5 C-0 "
                                 "D-A S-T.",
                                 SLICE_ARGS(text));
    return true;
}

// Programs number columns from 0 or from 1.
static int column_label(Reader *reader, int number) {
    reader->counts_from_zero |= number == 0 && reader->cards.count == 0;
    return number < 0 ? UNNUMBERED : number + reader->counts_from_zero;
}

static bool has_letter_or_digit(Slice text) {
    for (size_t i = 0; i < text.length; i++)
        if (isalnum((uint8_t)text.start[i]))
            return true;
    return false;
}

static bool read_cards(Reader *reader, Slice text, int label) {
    CardLine line = {.label = label,
                     .blank_lines_before = reader->blank_lines,
                     .line = reader->line,
                     .item = reader->item};
    Cutting trial = {&line, NULL, reader->is_table};
    cut(&trial, text);
    bool is_title = reader->cards.count == 0 && trial.strangers > trial.cards;
    if (label == NO_LABEL && (is_title || (!trial.cards && !has_letter_or_digit(text)))) {
        reader->blank_lines += line.count <= 1 && !trial.strangers;
        return true;
    }
    if (trial.overflows || reader->cards.count == MAX_CARD_LINES)
        return spread_refuse(reader->spread, HERE(reader),
                             "There are more cards here than in a deck. Give one position.");
    if (trial.strangers)
        cut(&(Cutting){&line, reader->spread, reader->is_table}, text);
    // Spreadsheets pad their lines.
    while (line.count > reader->spread->tableau->variant->columns &&
           line.entries[line.count - 1].card == NO_CARD)
        line.count--;
    reader->cards.lines[reader->cards.count++] = line;
    reader->blank_lines = 0;
    reader->is_table |= has_dividers(text);
    return true;
}

static Slice without_comment(Slice text) {
    for (size_t i = 0; i < text.length; i++)
        if (text.start[i] == '#' || slice_starts_with(slice_after(text, i), "//"))
            return (Slice){text.start, i};
    return text;
}

static bool read_line(Reader *reader, Slice whole) {
    Slice text = without_comment(whole);
    if (slice_trim(text).length == 0 && text.length < whole.length)
        return true;
    const char *colon = memchr(text.start, ':', text.length);
    if (!colon)
        return read_cards(reader, text, NO_LABEL);
    Slice head = {text.start, (size_t)(colon - text.start)};
    Slice rest = slice_after(text, head.length + 1);
    int number = -1;
    Label label = label_of(head, &number);
    bool is_heading = slice_trim(head).length > 0 && number < 0 && slice_trim(rest).length == 0;
    if (label == LABEL_CELLS)
        return read_cells(reader, rest);
    if (label == LABEL_FOUNDATIONS)
        return read_foundations(reader, rest);
    if (is_heading)
        return true;
    if (label == LABEL_COLUMN)
        return read_cards(reader, rest, column_label(reader, number));
    CardLine line;
    Cutting trial = {&line};
    cut(&trial, rest);
    return trial.cards <= trial.strangers ||
           spread_refuse(reader->spread, HERE(reader),
                         "\"%.*s\" is not a label. Use \"Column 1:\", \"Freecells:\" or "
                         "\"Foundations:\".",
                         SLICE_ARGS(slice_trim(head)));
}

// Text on one line, as in a query, has "/" for its line ends.
static bool read_lines(Reader *reader, const json_t *string) {
    Slice text = text_tidy(slice_of(json_string_value(string)), true, reader->text);
    Slice trimmed = slice_trim(text);
    char end = reader->item >= 0 || memchr(trimmed.start, '\n', trimmed.length) ? '\n' : '/';
    if (end == '/')
        text = trimmed;
    do {
        const char *found = memchr(text.start, end, text.length);
        Slice line = {text.start, found ? (size_t)(found - text.start) : text.length};
        reader->line++;
        if (!read_line(reader, line))
            return false;
        text = slice_after(text, MIN(line.length + 1, text.length));
    } while (text.length > 0);
    return true;
}

bool read_board_text(Spread *spread, const json_t *board, const Allocator *allocator) {
    size_t count = json_array_size(board), longest = json_string_length(board);
    bool is_text = json_is_string(board) || json_is_array(board);
    for (size_t i = 0; i < count; i++) {
        is_text &= json_is_string(json_array_get(board, i));
        longest = MAX(longest, json_string_length(json_array_get(board, i)));
    }
    if (!is_text)
        return REFUSE(spread->problem, PROBLEM_INVALID_VALUE, FIELD("board"),
                      "\"board\" must be text, or a list of its lines. Lists of cards go in "
                      "\"cascades\".");
    Reader *reader = allocator_new(allocator, sizeof *reader + longest);
    if (!reader) {
        problem_out_of_memory(spread->problem);
        return false;
    }
    reader->spread = spread;
    reader->item = -1;
    bool good = !json_is_string(board) || read_lines(reader, board);
    while (good && (size_t)++reader->item < count)
        good = read_lines(reader, json_array_get(board, (size_t)reader->item));
    good = good && card_lines_lay_out(&reader->cards, spread);
    allocator_free(allocator, reader, sizeof *reader + longest);
    if (good && !spread->seen && !spread->has_fault)
        return spread_refuse(spread, (Place){FIELD("board")},
                             "The board has no cards. Give a line for each column, such as \"JD KD "
                             "2S 4C 3S 6D 6S\".");
    return good;
}
