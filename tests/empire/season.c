#include "season.h"

#include "base/emit.h"
#include "empire/bot/bot.h"
#include "empire/scenario/scenario.h"
#include "empire/store/store.h"
#include "support/support.h"
#include "thinking.h"

void season_play(Fixture *fixture, int turns)
{
    for (int turn = 0; turn < turns && fixture->world->victory == VICTORY_NONE; turn++) {
        const char *const *character = bot_characters;
        for (DomainId domain = 0; domain < fixture->world->domain_count; domain++) {
            think(fixture, fixture->seats[domain].id, *character);
            character = character[1] ? character + 1 : bot_characters;
        }
        fixture_turn(fixture);
    }
}

Snapshot *snapshot_of(const World *world)
{
    Snapshot *snapshot = snapshot_new(empire_tables, STORED_TABLES);
    world_snapshot(world, snapshot);
    return snapshot;
}

World *world_restored(const World *world)
{
    g_autoptr(Snapshot) snapshot = snapshot_of(world);
    g_autoptr(GError) error = NULL;
    World *copy = world_restore(world->setup, snapshot, &error);
    assert_no_error(error);
    return copy;
}

World *world_imported(const Setup *setup, const json_t *scenario)
{
    g_autoptr(GString) text = g_string_new(NULL);
    emit_yaml(text, scenario);
    g_autoptr(GError) error = NULL;
    g_autoptr(YamlReader) yaml = yaml_reader_parse("export", text->str, &error);
    assert_no_error(error);
    World *world = scenario_read(setup, yaml_reader_root(yaml));
    yaml_reader_finish(yaml, &error);
    assert_no_error(error);
    return world;
}

/* A snapshot leaves out the sightings that settling derives, so charts are compared apart. */
void assert_same_worlds(const World *one, const World *other)
{
    g_autoptr(Snapshot) first = snapshot_of(one);
    g_autoptr(Snapshot) second = snapshot_of(other);
    g_autofree char *difference = snapshot_difference(first, second);
    if (difference)
        fail_msg("at turn %d: %s", one->turn, difference);
    for (DomainId domain = 0; domain < one->domain_count; domain++) {
        const GArray *chart = one->domains[domain].chart;
        assert_int_equal(chart->len, other->domains[domain].chart->len);
        assert_memory_equal(chart->data, other->domains[domain].chart->data,
                            chart->len * sizeof(Sighting));
    }
}
