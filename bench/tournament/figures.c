#include "figures.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/array.h"
#include "empire/model/names.h"

enum {
    MOST_SHIPS = 100000,
    EARLIEST_BATTLESTAR = 20,
    LATEST_CONTACT = 12,
    MOST_THINKING = 3, /* times the turn */
    /* Percentages. */
    MOST_BATTLESTAR_ASSAULTS = 50,
    MOST_CONQUESTS_LOST = 40,
    MOST_IDLE_TURNS = 1,
    LEAST_CLASS_SHARE = 1,
};

/* Pearson's statistic stays under this 19 times in 20, for six seats. */
static const double CHI_SQUARE_LIMIT = 11.07;

static int compare_numbers(const void *one, const void *other)
{
    return COMPARE(*(const int64_t *)one, *(const int64_t *)other);
}

typedef struct {
    int64_t least, median, most;
} Spread;

static void add_number(GArray *numbers, int64_t number)
{
    g_array_append_val(numbers, number);
}

/* All 0 if there are no numbers. */
static Spread print_spread(const char *heading, GArray *numbers)
{
    g_array_sort(numbers, compare_numbers);
    const int64_t *sorted = ITEMS(int64_t, numbers);
    guint count = numbers->len;
    Spread spread = count ? (Spread){sorted[0], sorted[count / 2], sorted[count - 1]} : (Spread){0};
    printf("  %s: %" PRId64 " to %" PRId64 ", median %" PRId64 ", of %u\n", heading, spread.least,
           spread.most, spread.median, count);
    return spread;
}

static double print_share(const char *heading, int64_t part, int64_t whole)
{
    double percent = (double)part * PERCENT / (double)MAX(whole, 1);
    printf("  %s: %.1f %%, %" PRId64 " of %" PRId64 "\n", heading, percent, part, whole);
    return percent;
}

bool judge_endings(const GArray *outcomes, int32_t first_turn, int32_t last_turn, int32_t percent)
{
    g_autoptr(GArray) turns = ARRAY_OF(int64_t);
    int64_t timely = 0;
    EACH (const Outcome, outcome, outcomes) {
        if (outcome->victory == VICTORY_NONE)
            continue;
        add_number(turns, outcome->turn);
        timely += outcome->turn >= first_turn && outcome->turn <= last_turn;
    }
    print_spread("turn of the victory", turns);
    g_autofree char *heading = g_strdup_printf("won in turns %d to %d", first_turn, last_turn);
    return print_share(heading, timely, outcomes->len) >= percent;
}

bool judge_battlestars(const GArray *outcomes, int32_t earliest)
{
    g_autoptr(GArray) turns = ARRAY_OF(int64_t);
    EACH (const Outcome, outcome, outcomes) {
        int32_t first = INT32_MAX;
        EACH_IN (const int32_t, turn, outcome->measures.first_battlestar, MAX_SEATS)
            first = *turn ? MIN(first, *turn) : first;
        if (first < INT32_MAX)
            add_number(turns, first);
    }
    return print_spread("turn of the first BattleStar", turns).least >= earliest || turns->len == 0;
}

static bool judge_contacts(const GArray *outcomes, int32_t seat_count)
{
    g_autoptr(GArray) turns = ARRAY_OF(int64_t);
    int64_t idle = 0;
    int64_t lonely = 0;
    EACH (const Outcome, outcome, outcomes) {
        EACH_IN (const int32_t, turn, outcome->measures.first_contact, seat_count)
            add_number(turns, *turn ? *turn : outcome->turn);
        idle += outcome->measures.idle_turns;
        lonely += outcome->measures.lonely_turns;
    }
    bool met = print_spread("turn of a seat's first contact", turns).most <= LATEST_CONTACT;
    return print_share("its turns until then with no ship to send", idle, lonely) <
               MOST_IDLE_TURNS &&
           met;
}

static bool judge_classes(const Measures *total)
{
    int64_t spent = 0;
    EACH_IN (const int64_t, on_class, total->spent, SHIP_CLASS_COUNT)
        spent += *on_class;
    bool met = true;
    for (ShipClass kind = 0; kind < SHIP_CLASS_COUNT; kind++) {
        g_autofree char *heading = g_strdup_printf("pc spent on %s", ship_class_names[kind]);
        met &= print_share(heading, total->spent[kind], spent) >= LEAST_CLASS_SHARE;
    }
    return met;
}

static bool judge_thinking(const GArray *outcomes)
{
    int64_t thinking = 0;
    int64_t running = 0;
    EACH (const Outcome, outcome, outcomes) {
        thinking += outcome->thinking;
        running += outcome->running;
    }
    printf("  CPU: %.2f s to think, %.2f s to run the turns\n", (double)thinking / G_USEC_PER_SEC,
           (double)running / G_USEC_PER_SEC);
    return thinking <= running * MOST_THINKING;
}

bool judge_scale(const GArray *outcomes, int32_t seat_count)
{
    g_autoptr(GArray) ships = ARRAY_OF(int64_t);
    Measures total = {0};
    EACH (const Outcome, outcome, outcomes) {
        const Measures *game = &outcome->measures;
        add_number(ships, game->ships);
        total.late_assaults += game->late_assaults;
        total.battlestar_assaults += game->battlestar_assaults;
        total.conquests += game->conquests;
        total.conquests_lost += game->conquests_lost;
        for (ShipClass kind = 0; kind < SHIP_CLASS_COUNT; kind++)
            total.spent[kind] += game->spent[kind];
    }
    bool met = print_spread("ships at the end", ships).median < MOST_SHIPS;
    met &= judge_battlestars(outcomes, EARLIEST_BATTLESTAR);
    met &= print_share("late assaults with a BattleStar", total.battlestar_assaults,
                       total.late_assaults) < MOST_BATTLESTAR_ASSAULTS;
    met &= judge_classes(&total);
    met &= print_share("conquests from a rival that are soon lost", total.conquests_lost,
                       total.conquests) < MOST_CONQUESTS_LOST;
    met &= judge_contacts(outcomes, seat_count);
    return judge_thinking(outcomes) && met;
}

bool judge_seats(const GArray *outcomes, int32_t seat_count)
{
    int32_t by_seat[MAX_SEATS] = {0};
    double expected = 0;
    EACH (const Outcome, outcome, outcomes) {
        if (outcome->victory != VICTORY_NONE) {
            by_seat[outcome->winner]++;
            expected += 1.0 / seat_count;
        }
    }
    double chi_square = 0;
    printf("  by seat:");
    EACH_IN (const int32_t, wins, by_seat, seat_count) {
        printf(" %d", *wins);
        chi_square += (*wins - expected) * (*wins - expected) / expected;
    }
    printf("; chi-square %.2f, limit %.2f\n", chi_square, CHI_SQUARE_LIMIT);
    return chi_square < CHI_SQUARE_LIMIT;
}
