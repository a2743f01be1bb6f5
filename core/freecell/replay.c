// The places of the cards are tracked only to make up each move quickly. The rules still judge it.
#include "core/freecell/replay.h"

typedef struct Table {
    Tableau tableau;
    CardMetric metric;
    Spot spots[DECK_SIZE + SUIT_COUNT]; // FOUNDATIONS for a card that is not in play
    uint8_t levels[DECK_SIZE + 1];      // the cards under it
    CardMove *next, *end;
} Table;

static void note_places(Table *table, Spot spot, int count) {
    const Tableau *tableau = &table->tableau;
    for (int above = 0; above < count; above++) {
        Card card = tableau_card(tableau, spot, above);
        table->spots[card] = spot;
        table->levels[card] = spot < FIRST_CELL ? (uint8_t)(tableau->heights[spot] - 1 - above) : 0;
    }
}

static bool play(Table *table, Card card, Spot to, bool is_auto) {
    Spot from = table->spots[card];
    int count = from < FIRST_CELL ? table->tableau.heights[from] - table->levels[card] : 1;
    CardMove move = {card, (uint8_t)count, from, to, is_auto};
    if (table->next == table->end || tableau_check(&table->tableau, table->metric, move))
        return false;
    tableau_play(&table->tableau, move);
    *table->next++ = move;
    if (to == FOUNDATIONS)
        table->spots[card] = FOUNDATIONS;
    else
        note_places(table, to, count);
    return true;
}

static bool play_safe_cards(Table *table) {
    const Tableau *tableau = &table->tableau;
    for (;;) {
        CardSet ready = 0;
        for (int suit = 0; suit < SUIT_COUNT; suit++) {
            Card card = card_of(tableau->home[suit] + 1, suit);
            ready |= (CardSet)(tableau_card(tableau, table->spots[card], 0) == card) << card;
        }
        for (ready &= ALL_CARDS; ready && !tableau_is_safe(tableau, cards_lowest(ready));)
            ready &= ready - 1;
        if (!ready)
            return true;
        if (!play(table, cards_lowest(ready), FOUNDATIONS, true))
            return false;
    }
}

static Spot target_of(const Table *table, Step step) {
    if (step.onto < NO_CARD)
        return table->spots[step.onto];
    if (step.onto == ONTO_HOME)
        return FOUNDATIONS;
    return tableau_first_empty(&table->tableau, step.onto == ONTO_CELL ? FIRST_CELL : 0);
}

bool plan_replay(const Plan *plan, const Tableau *start, CardMetric metric, List *moves) {
    Table table = {*start, metric, .next = moves->items};
    table.end = table.next + plan->known.length;
    memset(table.spots, FOUNDATIONS, sizeof table.spots);
    for (Spot spot = 0; spot < FOUNDATIONS; spot++)
        note_places(&table, spot,
                    spot < FIRST_CELL ? start->heights[spot]
                                      : tableau_card(start, spot, 0) != NO_CARD);
    const Step *steps = plan->steps.items;
    bool good = play_safe_cards(&table);
    for (size_t i = 0; good && i < plan->steps.count; i++)
        good = play(&table, steps[i].card, target_of(&table, steps[i]), false) &&
               play_safe_cards(&table);
    moves->count = plan->known.length;
    return good && table.next == table.end && tableau_cards_left(&table.tableau) == 0;
}
