#include "quadrant/model/last_turn.h"

#include "base/text.h"
#include "catalogs/quad_event.h"

#define EVENT(key, member, ...) QUAD_FIELD(key, QuadEvent, member, __VA_ARGS__)
#define A_NUMBER QUAD_NUMBER(-QUAD_MAX_POINTS, QUAD_MAX_POINTS)

static const char *const tone_keys[QUAD_TONES] = {"news", "alarm", "setback", "fault"};
static const char *const topic_keys[QUAD_TOPICS] = {
    "none", "ship_kind", "building", "treaty", "measure", "source", "technology", "empire", "cell"};

static const QuadField fields[] = {
    EVENT("told", told, QUAD_A(EMPIRE)),
    EVENT("tone", tone, QUAD_CHOICE(tone_keys, QUAD_TONES)),
    EVENT("line", line, QUAD_NUMBER(0, INT32_MAX)),
    EVENT("other", other, QUAD_A(EMPIRE)),
    EVENT("cell", cell, QUAD_A(CELL)),
    EVENT("ship", ship, A_NUMBER),
    EVENT("topic", topic, QUAD_CHOICE(topic_keys, QUAD_TOPICS)),
    EVENT("subject", subject, A_NUMBER),
    EVENT("number_1", numbers[0], A_NUMBER),
    EVENT("number_2", numbers[1], A_NUMBER),
    EVENT("number_3", numbers[2], A_NUMBER),
    EVENT("number_4", numbers[3], A_NUMBER),
    {0},
};

static bool subject_exists(const QuadState *state, const QuadEvent *event)
{
    const int32_t bounds[QUAD_TOPICS][2] = {
        [QUAD_OF_SHIP_KIND] = {0, QUAD_SHIP_KINDS - 1},
        [QUAD_OF_BUILDING] = {0, QUAD_BUILDING_KINDS - 1},
        [QUAD_OF_TREATY] = {0, QUAD_TREATY_KINDS - 1},
        [QUAD_OF_MEASURE] = {0, QUAD_MEASURE_KINDS - 1},
        [QUAD_OF_SOURCE] = {0, QUAD_SOURCE_KINDS - 1},
        [QUAD_OF_TECHNOLOGY] = {QUAD_FIRST_TECHNOLOGY, QUAD_TECHNOLOGY_SLOTS - 1},
        [QUAD_OF_EMPIRE] = {1, state->position.empire_count},
        [QUAD_OF_CELL] = {QUAD_COLUMN, QUAD_CELLS - 1},
    };
    return event->subject >= bounds[event->topic][0] && event->subject <= bounds[event->topic][1];
}

static const char *keep_safe_lines(QuadState *state, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *raw = *line;
        *line = text_line(raw);
    }
    g_autofree char *joined = g_strjoinv("\n", lines);
    return g_string_chunk_insert(state->texts, joined);
}

bool quad_last_turn_add(QuadState *state, const char *key, QuadEvent event)
{
    const Message *const *what = QUAD_EVENT_MESSAGES;
    while (*what && g_strcmp0((*what)->key, key) != 0)
        what++;
    if (!*what || quad_fields_check(fields, &state->names, &event) ||
        !subject_exists(state, &event))
        return false;
    event.what = *what;
    event.text = event.text ? keep_safe_lines(state, event.text) : NULL;
    g_array_append_val(state->events, event);
    return true;
}

void quad_last_turn_read(QuadState *state, Node *list)
{
    for (Node *item = node_items(list); item; item = node_next(item)) {
        QuadEvent event = {.text = node_text(node_get(item, "message"), NULL)};
        quad_fields_read(fields, &state->names, item, &event);
        if (!quad_last_turn_add(state, node_text(node_need(item, "what"), ""), event))
            node_complain(item, "this is no event of the game: restore it, or remove it");
    }
}

json_t *quad_last_turn_write(const QuadState *state)
{
    json_t *list = json_array();
    EACH (const QuadEvent, event, state->events) {
        json_t *item = json_pack("{ss, ss*}", "what", event->what->key, "message", event->text);
        json_array_append_new(list, quad_fields_write(fields, &state->names, item, event));
    }
    return list;
}
