/* Short scenes for the tests of the turn. The tunable rules that they rely on are pinned in
 * scene.c, so retuning the defaults breaks none of them. */
#pragma once

#include "base/array.h"
#include "fixture.h"
#include "support/support.h"

/* Items of a scene's lists; `more` is further YAML keys. */
#define STAR(name, x, y, more) "{name: " name ", x: " #x ", y: " #y ", " more "},"
#define DOMAIN(id, more) "{id: " id ", " more "},"
#define SHIPS(owner, star, ships, more) \
    "{owner: " owner ", star: " star ", ships: {" ships "}, " more "},"

#define VEGA_HOME STAR("Orion a", 0, 0, "owner: vega")
#define AT_PEACE DOMAIN("vega", "contacts: [altair]") DOMAIN("altair", "contacts: [vega]")
#define AT_WAR                                           \
    DOMAIN("vega", "contacts: [altair], wars: [altair]") \
    DOMAIN("altair", "contacts: [vega], wars: [vega]")

typedef struct {
    const char *stars, *domains, *ships; /* the last two may be left out */
    int seed;
} Scene;

#define SCENE(...) scene_new(&(const Scene){.stars = __VA_ARGS__})
Fixture *scene_new(const Scene *scene);

/* Puts every star on its chart. */
void scene_chart_all(Fixture *game, const char *domain);
/* A contact, on both sides, and a war if asked. */
void scene_relate(Fixture *game, const char *one, const char *other, bool at_war);

/* The last turn's first such event, or NULL. */
const Event *scene_setback(const Fixture *game, const char *domain, Setback why);
int scene_count_events(const Fixture *game, const char *domain, EventKind kind);
/* The last turn's first phase for the camp that has this domain's ships, or its defences. */
const Volley *scene_first_volley(const Fixture *game, const char *domain, BattleKind kind);
const Combatant *scene_combatant(const Fixture *game, const char *domain, BattleKind kind);

/* assert_ships(game, "vega", "Orion a", 4, 2): To, Es... and none of the classes left out. */
#define assert_ships(game, owner, star, ...) \
    check_ships(fixture_ships(game, owner, star), (Ships){{__VA_ARGS__}}, __FILE__, __LINE__)
void check_ships(Ships got, Ships expected, const char *file, int line);

#define assert_owner(game, star, owner) assert_string_equal(fixture_owner(game, star), owner)
#define assert_told(game, domain, kind) assert_non_null(fixture_event(game, domain, kind))
#define assert_not_told(game, domain, kind) assert_null(fixture_event(game, domain, kind))
#define assert_setback(game, domain, why) assert_non_null(scene_setback(game, domain, why))
