/* The rig of Empire's tests: a world from a few lines of YAML, played through the real view, order
 * reader and turn. Any fault, such as a name that is not found, fails the running test.
 *
 *     g_autoptr(Fixture) game = fixture_new(
 *         "stars: [{name: Orion a, x: 0, y: 0, owner: vega}, {name: Orion b, x: 2, y: 0}]\n"
 *         "detachments: [{owner: vega, star: Orion a, ships: {To: %d}}]\n", 10);
 *     fixture_play(game, "vega", "DE_I_1_a ATTAQUER Orion b 50%");
 *     assert_int_equal(fixture_ships(game, "vega", "Orion b").count[SHIP_TO], 5);
 *
 * The text is a scenario (docs/empire/scenario.md) in which nearly all may be left out:
 *   seed     42
 *   rules    production a 0.01 and b 0.5, growth 10, research at 5 pc, 3 % and 10 points, the
 *            printed titles, no revolt and no regent; yours are merged in key by key
 *   sectors  five constellations each, as they appear, named "Zone" and the first: "Zoneorion"
 *   a star   levels 5, industry 0, environment 10, population 10, defense 0, stability 70: it makes
 *            5 pc and does not grow
 *   domains  the stars' owners, as they appear
 *   a domain needs only its id. It is named after it ("Vega"), reads French, is at home on its
 *            first star, and builds nothing: its budgets are imperial, stability and ships 100 */
#pragma once

#include "empire/model/order.h"
#include "empire/model/world.h"
#include "empire/view/view.h"
#include "stellaire/verdict.h"

typedef struct {
    World *world; /* after changing it by hand, call world_settle */
    Setup setup;  /* a test may change the seed */
    Seat *seats;
    GStringChunk *texts; /* the seats' */
    Orders **orders;     /* by domain, for the next turn; NULL where none were given */
    Verdicts *verdicts;  /* on the last orders given, or NULL */
} Fixture;

Fixture *fixture_new(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same, but a faulty scenario gives NULL and the complaint. */
Fixture *fixture_try(const char *scenario, GError **error);
/* Likewise, from a whole scenario: nothing is filled in. */
Fixture *fixture_read(const char *scenario, GError **error);
/* A generated galaxy (0 stars for the default size) whose seats are "p0", "p1"... */
Fixture *fixture_generate(int32_t stars, int32_t seats, const char *seed);
void fixture_free(Fixture *fixture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fixture, fixture_free)

/* Ids, by a star's full name, a place's name or a domain's id, spelt as in the scenario. */
StarId fixture_star_id(const Fixture *fixture, const char *star);
ConstellationId fixture_constellation_id(const Fixture *fixture, const char *constellation);
SectorId fixture_sector_id(const Fixture *fixture, const char *sector);
DomainId fixture_domain_id(const Fixture *fixture, const char *domain);

Star *fixture_star(const Fixture *fixture, const char *star);
Domain *fixture_domain(const Fixture *fixture, const char *domain);
/* The id of a star's owner, or "" if it is independent. */
const char *fixture_owner(const Fixture *fixture, const char *star);
/* The domain's side of its contact with the other, or NULL. */
Relation *fixture_relation(const Fixture *fixture, const char *domain, const char *other);

/* Vega's, or NULL. */
Squadron *fixture_squadron(const Fixture *fixture, const char *constellation);
/* The one in orbit at a star, or NULL. With a NULL star, the first one in flight. */
Detachment *fixture_detachment(const Fixture *fixture, const char *owner, const char *star);
/* The ships in orbit at a star. With a NULL star, all those in flight. */
Ships fixture_ships(const Fixture *fixture, const char *owner, const char *star);
/* The last turn's first such event, or NULL. A NULL domain asks for public news. */
const Event *fixture_event(const Fixture *fixture, const char *domain, EventKind kind);

/* The caller frees it, before the next turn. */
View *fixture_view(const Fixture *fixture, const char *domain);

/* Gives a domain's order lines for the next turn, in place of any earlier ones. Returns the
 * catalog key of the first refusal, which lasts until the next call, or NULL. */
const char *fixture_try_orders(Fixture *fixture, const char *domain, const char *lines);
/* The same, but a refusal fails the test. */
void fixture_orders(Fixture *fixture, const char *domain, const char *lines);
/* Runs a turn with the orders given, forgets them, and checks the world's invariants. */
void fixture_turn(Fixture *fixture);
void fixture_turns(Fixture *fixture, int count);
/* fixture_orders, then fixture_turn. */
void fixture_play(Fixture *fixture, const char *domain, const char *lines);
