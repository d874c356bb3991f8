#include "host/repair/record.h"

#include <string.h>

#include "base/emit.h"
#include "base/error.h"
#include "host/repair/published.h"
#include "host/turn/scenario.h"
#include "storage/history.h"

enum { RECORD_FORMAT = 1 };

static char *digest_of(const LoadedState *loaded)
{
    g_autoptr(Snapshot) rows = loaded_state_snapshot(loaded);
    return snapshot_digest(rows);
}

/* The digest is that of the published state, as this program holds it: see find_difference. */
static json_t *write_turn(const LoadedState *loaded)
{
    const Folder *folder = loaded->folder;
    Revision revision = loaded->revision;
    json_t *orders = json_object();
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        g_autofree char *text = published_orders(folder, revision.turn, seat);
        if (text)
            json_object_set_new(orders, folder_player(folder, seat)->id, json_string(text));
    }
    g_autofree char *digest = digest_of(loaded);
    return json_pack("{si si so ss}", "turn", revision.turn, "rules_revision",
                     revision.rules_revision, "orders", orders, "digest", digest);
}

static json_t *write_state(const LoadedState *loaded)
{
    g_autofree char *reason = revision_reason(loaded->folder->db, loaded->revision.number);
    return json_pack("{ss* so}", "reason", reason, "state", scenario_export(loaded, false));
}

json_t *record_write(Folder *folder, ProgressFunction progress, GError **error)
{
    if (!folder->latest.over) {
        fail(error, "the game is not over: its record would reveal the seed and every order");
        return NULL;
    }
    g_autoptr(json_t) steps = json_array();
    g_autoptr(HistoryWalk) walk =
        history_walk_new(folder->db, folder->game->tables, folder->game->table_count);
    for (int32_t number = 1; number <= folder->latest.number; number++) {
        Revision revision = revision_get(folder->db, number);
        g_autoptr(LoadedState) loaded =
            published_state(folder, revision, history_walk_next(walk), error);
        if (!loaded)
            return NULL;
        json_array_append_new(steps, revision.cause == CAUSE_TURN ? write_turn(loaded)
                                                                  : write_state(loaded));
        if (progress)
            progress(number, folder->latest.number);
    }
    if (!db_ok(folder->db, error))
        return NULL;
    SeedHex commitment = seed_commitment(&folder->setup.seed);
    return json_pack("{si ss sO}", "record", RECORD_FORMAT, "commitment", commitment.digits,
                     "steps", steps);
}

/* A record while it is replayed. */
typedef struct {
    const Game *const *games;
    const char *commitment;
    Audit *audit;
    Folder *folder; /* it has no files */
    LoadedState *loaded;
} Reading;

static void reading_clear(Reading *reading)
{
    g_clear_pointer(&reading->loaded, loaded_state_free);
    g_clear_pointer(&reading->folder, folder_close);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Reading, reading_clear)

static void log_edit(const Reading *reading, Node *step)
{
    const char *reason = node_text(node_need(step, "reason"), "");
    Progress progress = reading->folder->game->progress(reading->loaded->state);
    audit_log_edit(reading->audit, progress.turn, reason);
}

/* Whether `new` makes this very start from the seed, given its size, its rules and its players. */
static bool is_generated(const LoadedState *start, Node *root)
{
    Folder *folder = start->folder;
    Wishes wishes = {(int32_t)node_count(node_get(root, "stars")), node_get(root, "rules"),
                     node_get(root, "domains")};
    g_autoptr(GString) remarks = g_string_new(NULL);
    GameState *state = folder->game->generate(&folder->setup, &wishes, remarks, NULL);
    if (!state)
        return false;
    g_autoptr(LoadedState) generated = loaded_state_new(folder, state);
    g_autoptr(json_t) expected = folder->game->write_scenario(generated->state);
    g_autoptr(json_t) given = folder->game->write_scenario(start->state);
    return json_equal(expected, given);
}

static void log_start(const Reading *reading, Node *root)
{
    g_string_append(
        reading->audit->log,
        is_generated(reading->loaded, root)
            ? "The start is the one that the seed generates.\n"
            : "The start is taken as given: this program generates another from the seed.\n");
}

static bool read_state(Reading *reading, Node *step, GError **error)
{
    bool is_start = !reading->loaded;
    if (!is_start)
        log_edit(reading, step);
    reading_clear(reading);
    Node *root = node_need(step, "state");
    Folder *folder = reading->folder = folder_new("");
    folder->setup.name = "";
    if (!root || !scenario_read_header(folder, root, reading->games, NULL))
        return true;
    SeedHex commitment = seed_commitment(&folder->setup.seed);
    if (strcmp(commitment.digits, reading->commitment) != 0)
        node_complain(root, "its seed is not the one that the commitment names");
    g_free(scenario_missed_turns(folder, root));
    reading->loaded = scenario_read_state(folder, root);
    if (node_failed(root))
        return true;
    if (!folder->game->check_invariants(reading->loaded->state, error))
        return false;
    if (is_start)
        log_start(reading, root);
    return true;
}

static const char **read_orders(const Folder *folder, Node *map)
{
    const char **orders = g_new0(const char *, (size_t)folder->setup.seat_count);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        orders[seat] = node_text(node_get(map, folder_player(folder, seat)->id), NULL);
    return orders;
}

static bool read_turn(const Reading *reading, Node *step, GError **error)
{
    const Game *game = reading->folder->game;
    Progress progress = game->progress(reading->loaded->state);
    int32_t turn = node_int(node_need(step, "turn"), progress.turn + 1, progress.turn + 1, 0);
    int32_t rules_revision = node_int(node_need(step, "rules_revision"), 0, G_MAXINT32, 0);
    const char *recorded = node_text(node_need(step, "digest"), "");
    g_autofree const char **orders = read_orders(reading->folder, node_need(step, "orders"));
    if (progress.over)
        node_complain(step, "the game had already ended");
    if (node_failed(step))
        return true;
    replay_turn(reading->loaded, orders);
    g_autofree char *digest = digest_of(reading->loaded);
    if (strcmp(digest, recorded) != 0)
        return replay_fail(game, turn, rules_revision, "the state has another digest", error);
    reading->audit->turns++;
    return true;
}

/* These return true after a complaint, which is the document's to report. */
static bool read_steps(Reading *reading, Node *steps, GError **error)
{
    int32_t done = 0;
    for (Node *step = node_items(steps); step && !node_failed(step); step = node_next(step)) {
        bool is_turn = reading->loaded && !node_get(step, "state");
        if (!(is_turn ? read_turn(reading, step, error) : read_state(reading, step, error)))
            return false;
        reading->audit->progress(++done, (int32_t)node_count(steps));
    }
    if (steps && !node_failed(steps) &&
        !(reading->loaded && reading->folder->game->progress(reading->loaded->state).over))
        node_complain(steps, "the record stops before the end of the game");
    return true;
}

bool record_verify(const char *path, const Game *const *games, Audit *audit, SeedHex *commitment,
                   GError **error)
{
    g_autoptr(YamlReader) yaml = yaml_reader_load(path, error);
    if (!yaml)
        return false;
    Node *root = yaml_reader_root(yaml);
    node_int(node_need(root, "record"), RECORD_FORMAT, RECORD_FORMAT, RECORD_FORMAT);
    g_auto(Reading) reading = {
        .games = games,
        .commitment = node_text(node_need(root, "commitment"), ""),
        .audit = audit,
    };
    if (!read_steps(&reading, node_need(root, "steps"), error) || !yaml_reader_finish(yaml, error))
        return false;
    *commitment = seed_commitment(&reading.folder->setup.seed);
    return true;
}
