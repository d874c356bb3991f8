/* A small hand-made game of four empires, played in memory. Unless a test says otherwise, vega's
 * home is F1 (segment I), altair's O20 (III), deneb's T6 (II) and rigel's A15 (IV), and each has
 * the card `plain`: the baseline, with three traders and no achievement. Two more cards need no
 * luck: `sure` always succeeds and loses nothing, and `dud` always fails. */
#pragma once

#include "catalogs/quad_event.h"
#include "quadrant/model/queries.h"
#include "quadrant/model/state.h"
#include "support/support.h"

enum { VEGA = 1, ALTAIR, DENEB, RIGEL, MATCH_EMPIRES = RIGEL };

typedef struct {
    Seat seats[QUAD_MAX_EMPIRES];
    Setup setup;
    QuadState *state;
    int32_t seeds; /* tried so far */
} Match;

/* Texts by empire, NULL for none; `more` is top-level keys of the scenario, and `rules` those of
 * its rules. */
typedef struct {
    bool start; /* naming it lets a list stop short without a warning */
    const char *vega, *altair, *deneb, *rigel;
    const char *rules, *more;
} Texts;

#define TEXTS(...) (&(const Texts){.start = true, __VA_ARGS__})

/* Each empire's text is keys of its item in the scenario. */
#define MATCH(...) match_new(TEXTS(__VA_ARGS__), NULL)
/* With an `error`, a scenario that is refused gives NULL. */
Match *match_new(const Texts *empires, GError **error);
Match *match_read(const char *scenario, GError **error);
Match *match_generate(int32_t seats, int32_t seed, const char *rules, const char *players,
                      GError **error);
void match_free(Match *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Match, match_free)

/* Plays a turn, with dice that give the initiative to vega, altair, deneb and rigel in that order.
 * No order may be refused. */
#define PLAY(match, ...) match_play(match, TEXTS(__VA_ARGS__))
void match_play(Match *match, const Texts *orders);
void match_wait(Match *match, int32_t rounds);
/* Plays a turn with computer players in every seat. */
void match_think(Match *match);

/* How often in 36 vega's orders bring the event, over many dice. The position stays as it was. */
int32_t match_chances(Match *match, const char *orders, const Message *what);

/* The verdicts on some orders. */
Verdicts *match_check(const Match *match, QuadEmpireId id, const char *orders);
/* The key of the last line's refusal, or "" if vega's orders are all accepted. */
const char *match_refusal(const Match *match, const char *orders);
#define assert_refused(match, orders, key) assert_string_equal(match_refusal(match, orders), key)
#define assert_accepted(match, orders) assert_refused(match, orders, "")

QuadEmpire *empire_in(const Match *match, QuadEmpireId id);
const QuadPlanet *planet_in(const Match *match, const char *cell);
int32_t points_of(const Match *match, QuadEmpireId id, QuadSource source);
/* A ship's cell, "reserve" or "gone". */
const char *ship_cell(const Match *match, QuadEmpireId id, QuadShipNumber number);
#define assert_ship(match, id, number, cell) assert_string_equal(ship_cell(match, id, number), cell)
/* The first such event that the last turn told that empire or everyone, or NULL. */
const QuadEvent *event_in(const Match *match, QuadEmpireId id, const Message *what);
#define assert_told(match, id, key) assert_non_null(event_in(match, id, &QUAD_EVENT_##key))
#define assert_not_told(match, id, key) assert_null(event_in(match, id, &QUAD_EVENT_##key))

/* One report, with nothing from the host. The caller frees these three. */
char *match_report(const Match *match, QuadEmpireId id, ReportFormat format);
char *match_forecast(const Match *match, QuadEmpireId id, const char *orders, bool brief);
/* Reports, examples, computer orders, and the verdicts on `orders` and their forecast. */
char *match_everything_shown(const Match *match, QuadEmpireId id, const char *orders);

/* Asserts that the state comes back the same from its rows, and from its export. */
void assert_round_trips(const Match *match);
