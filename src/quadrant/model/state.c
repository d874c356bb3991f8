#include "quadrant/model/state.h"

#include "base/emit.h"
#include "quadrant/model/queries.h"

static char *rules_as_text(const QuadRules *rules)
{
    g_autoptr(json_t) tree = quad_rules_write(rules);
    GString *text = g_string_new(NULL);
    emit_yaml(text, tree);
    return g_string_free(text, FALSE);
}

QuadState *quad_state_new(const Setup *setup, QuadRules *rules, char *rules_text)
{
    QuadState *state = g_new0(QuadState, 1);
    state->setup = setup;
    state->rules = rules;
    state->rules_text = rules_text ? rules_text : rules_as_text(rules);
    state->names = quad_rules_names(rules);
    for (int32_t seat = 0; seat < setup->seat_count; seat++)
        state->names.empires[seat + 1] = setup->seats[seat].id;
    state->events = ARRAY_OF(QuadEvent);
    state->texts = g_string_chunk_new(1024);
    quad_position_init(&state->position, rules, setup->seat_count);
    return state;
}

void quad_state_free(QuadState *state)
{
    quad_rules_free(state->rules);
    g_array_unref(state->events);
    g_string_chunk_free(state->texts);
    g_free(state->rules_text);
    g_free(state);
}

/* Keeps within what can be stored the counters that a scenario may start at their limit. */
static void saturate(QuadEmpire *empire)
{
    EACH_IN (int32_t, points, empire->points, QUAD_SOURCE_KINDS)
        *points = CLAMP(*points, -QUAD_MAX_POINTS, QUAD_MAX_POINTS);
    EACH_IN (int32_t, count, empire->deeds, QUAD_DEED_KINDS)
        *count = MIN(*count, QUAD_MAX_POINTS);
    empire->influence_held = MIN(empire->influence_held, QUAD_MAX_TURN);
}

static void count_points(const QuadPosition *position, QuadEmpire *empire)
{
    empire->points[QUAD_FOR_PLANETS] = empire->points[QUAD_FOR_BUILDINGS] = 0;
    QUAD_EACH_PLANET (const QuadPlanet, planet, position) {
        if (planet->owner == empire->id) {
            empire->points[QUAD_FOR_PLANETS] += quad_planet_points(position, planet);
            empire->points[QUAD_FOR_BUILDINGS] += quad_building_points(position, planet);
        }
    }
    empire->score = 0;
    EACH_IN (const int32_t, points, empire->points, QUAD_SOURCE_KINDS)
        empire->score += *points;
}

static void chart(const QuadPosition *position, QuadEmpire *empire)
{
    QUAD_EACH_PLANET (const QuadPlanet, planet, position) {
        QuadMemory *memory = &empire->chart[planet - position->planets];
        if (quad_sees(position, empire, planet->cell)) {
            memory->planet = *planet;
            memory->seen = position->turn;
        } else if (quad_is_home(position, planet) && memory->planet.owner != planet->owner) {
            memory->planet = (QuadPlanet){planet->cell, planet->level, planet->owner, {false}};
            memory->seen = position->turn;
        }
    }
}

void quad_state_settle(QuadState *state)
{
    QUAD_EACH_EMPIRE (QuadEmpire, empire, &state->position) {
        saturate(empire);
        count_points(&state->position, empire);
        chart(&state->position, empire);
        g_snprintf(state->scores[empire->id], QUAD_SCORE_TEXT_SIZE, "%d", empire->score);
    }
}
