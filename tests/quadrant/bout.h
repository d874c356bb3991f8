/* A small hand-made game of four empires, played in memory. Unless a test says otherwise, vega's
 * home is F1 (segment I), altair's O20 (III), deneb's T6 (II) and rigel's A15 (IV), and each has
 * the card `plain`: the baseline, with three traders and no achievement. Two more cards need no
 * luck: `sure` always succeeds and loses nothing, and `dud` always fails. */
#pragma once

#include "catalogs/quad_event.h"
#include "quadrant/model/realm.h"
#include "quadrant/model/state.h"
#include "support/support.h"

enum { VEGA = 1, ALTAIR, DENEB, RIGEL, BOUT_EMPIRES = RIGEL };

typedef struct {
    Seat seats[QUAD_MAX_EMPIRES];
    Setup setup;
    QuadState *state;
    int32_t seeds; /* tried so far */
} Bout;

/* Texts by empire, NULL for none; `more` is top-level keys of the scenario, and `rules` those of
 * its rules. */
typedef struct {
    bool start; /* naming it lets a list stop short without a warning */
    const char *vega, *altair, *deneb, *rigel;
    const char *rules, *more;
} Texts;

#define TEXTS(...) (&(const Texts){.start = true, __VA_ARGS__})

/* Each empire's text is keys of its item in the scenario. */
#define BOUT(...) bout_new(TEXTS(__VA_ARGS__), NULL)
/* With an `error`, a scenario that is refused gives NULL. */
Bout *bout_new(const Texts *empires, GError **error);
Bout *bout_read(const char *scenario, GError **error);
Bout *bout_generate(int32_t seats, int32_t seed, const char *rules, const char *players,
                    GError **error);
void bout_free(Bout *bout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bout, bout_free)

/* Plays a turn, with dice that give the initiative to vega, altair, deneb and rigel in that order.
 * No order may be refused. */
#define PLAY(bout, ...) bout_play(bout, TEXTS(__VA_ARGS__))
void bout_play(Bout *bout, const Texts *orders);
void bout_wait(Bout *bout, int32_t rounds);
/* Plays a turn with computer players in every seat. */
void bout_think(Bout *bout);

/* How often in 36 vega's orders bring the event, over many dice. The position stays as it was. */
int32_t bout_chances(Bout *bout, const char *orders, const Message *what);

/* The verdicts on some orders. */
Verdicts *bout_check(const Bout *bout, QuadEmpireId id, const char *orders);
/* The key of the last line's refusal, or "" if vega's orders are all accepted. */
const char *bout_refusal(const Bout *bout, const char *orders);
#define assert_refused(bout, orders, key) assert_string_equal(bout_refusal(bout, orders), key)
#define assert_accepted(bout, orders) assert_refused(bout, orders, "")

QuadEmpire *empire_in(const Bout *bout, QuadEmpireId id);
const QuadPlanet *planet_in(const Bout *bout, const char *cell);
int32_t points_of(const Bout *bout, QuadEmpireId id, QuadSource source);
/* A ship's cell, "reserve" or "gone". */
const char *ship_cell(const Bout *bout, QuadEmpireId id, QuadShipNumber number);
#define assert_ship(bout, id, number, cell) assert_string_equal(ship_cell(bout, id, number), cell)
/* The first such event that the last turn told that empire or everyone, or NULL. */
const QuadEvent *event_in(const Bout *bout, QuadEmpireId id, const Message *what);
#define assert_told(bout, id, key) assert_non_null(event_in(bout, id, &QUAD_EVENT_##key))
#define assert_not_told(bout, id, key) assert_null(event_in(bout, id, &QUAD_EVENT_##key))

/* One report, with nothing from the host. The caller frees these two. */
char *bout_report(const Bout *bout, QuadEmpireId id, ReportFormat format);
/* Reports, examples, computer orders and the verdicts on `orders`. */
char *bout_everything_shown(const Bout *bout, QuadEmpireId id, const char *orders);

/* Asserts that the state comes back the same from its rows, and from its export. */
void assert_round_trips(const Bout *bout);
