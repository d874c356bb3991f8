#include "quadrant/match.h"

#include <string.h>

#include "base/emit.h"
#include "quadrant/turn/steps.h"
#include "stellaire/archive.h"
#include "stellaire/games.h"

enum { TRIALS = 18000, FACES_SQUARED = 36 };

static const Game *const game = &quadrant_game;

/* The hand-made games have their own board and cards, so that tuning the defaults breaks no test.
 */
static const char test_rules[] =
    "board: ["
    ".....H......H..1...., "
    ".3......1.........3., "
    "...................., "
    "............3..2...., "
    "1..2..O..2.........., "
    "...................H, "
    "............1..O...., "
    "H..3..1..3.........., "
    "..................1., "
    "............3..2...., "
    "....2..3............, "
    ".1.................., "
    "..........3..1..3..H, "
    "....O..1............, "
    "H..................., "
    "..........2..O..2..1, "
    "....2..3............, "
    "...................., "
    ".3.........1......3., "
    "....1..H......H.....],"
    "cards: [{id: cygnus, traits: {kill_points: 2}, achievement: {points: 7, times: 4}},"
    " {id: statcom, achievement: {every: 8, points: 5, times: 4}},"
    " {id: pioneers, achievement: {every: 3, points: 6, times: 4}},"
    " {id: plain, fleet: {trader: 3}, achievement: {times: 0}},"
    " {id: sure, fleet: {trader: 3}, achievement: {times: 0},"
    "  traits: {attack: 12, colonize: 0, loss: 0, portal_loss: 0, board: 1, spy: 1}},"
    " {id: dud, achievement: {times: 0},"
    "  traits: {attack: -12, colonize: 7, loss: 0, portal_loss: 6, board: 7}}]";

static Match *match_with_seats(int32_t count)
{
    static const char *const ids[QUAD_MAX_EMPIRES] = {"vega",  "altair", "deneb", "rigel",
                                                      "mizar", "spica",  "mira",  "atlas"};
    Match *match = g_new0(Match, 1);
    for (int32_t seat = 0; seat < QUAD_MAX_EMPIRES; seat++)
        match->seats[seat] = (Seat){ids[seat], ids[seat], seat % 2 ? LANGUAGE_RU : LANGUAGE_EN};
    match->setup = (Setup){"test", seed_from_text("test"), match->seats, count};
    return match;
}

static Match *finished(Match *match, YamlReader *yaml, GError **error)
{
    if (yaml_reader_finish(yaml, error) && match->state)
        return match;
    match_free(match);
    return NULL;
}

Match *match_read(const char *scenario, GError **error)
{
    g_autoptr(YamlReader) yaml = yaml_reader_parse("scenario.yaml", scenario, error);
    if (!yaml)
        return NULL;
    Node *domains = node_need(yaml_reader_root(yaml), "domains");
    size_t count = node_count(domains);
    Match *match = match_with_seats((int32_t)MIN(count, QUAD_MAX_EMPIRES));
    if (count < QUAD_MIN_EMPIRES || count > QUAD_MAX_EMPIRES)
        node_complain(yaml_reader_root(yaml), "expected 2 to 8 domains");
    else
        match->state = game->read_scenario(&match->setup, yaml_reader_root(yaml));
    return finished(match, yaml, error);
}

static const char *text_for(const Texts *texts, QuadEmpireId id)
{
    const char *const all[] = {texts->vega, texts->altair, texts->deneb, texts->rigel};
    return id <= MATCH_EMPIRES && all[id - 1] ? all[id - 1] : "";
}

Match *match_new(const Texts *empires, GError **error)
{
    static const char *const homes[] = {"F1", "O20", "T6", "A15"};
    g_autoptr(GString) scenario = g_string_new(NULL);
    g_string_printf(scenario, "%s\nrules: {%s, %s}\ndomains:\n", empires->more ? empires->more : "",
                    test_rules, empires->rules ? empires->rules : "");
    for (QuadEmpireId id = VEGA; id <= RIGEL; id++) {
        const char *keys = text_for(empires, id);
        g_string_append(scenario, strstr(keys, "card:") ? "- {" : "- {card: plain, ");
        if (!strstr(keys, "home:"))
            g_string_append_printf(scenario, "home: %s, ", homes[id - 1]);
        g_string_append_printf(scenario, "%s}\n", keys);
    }
    g_autoptr(GError) unexpected = NULL;
    Match *match = match_read(scenario->str, error ? error : &unexpected);
    assert_no_error(unexpected);
    return match;
}

Match *match_generate(int32_t seats, int32_t seed, const char *rules, const char *players,
                      GError **error)
{
    g_autofree char *text = g_strdup_printf("rules: {%s}\nplayers: [%s]\n", rules, players);
    g_autoptr(YamlReader) yaml = yaml_reader_parse("wishes.yaml", text, NULL);
    Node *root = yaml_reader_root(yaml);
    g_autoptr(GString) remarks = g_string_new(NULL);
    Match *match = match_with_seats(seats);
    match->setup.seed = seed_from_text(format_text("%d", seed));
    const Wishes wishes = {0, node_get(root, "rules"), node_get(root, "players")};
    match->state = game->generate(&match->setup, &wishes, remarks, error);
    return finished(match, yaml, error);
}

void match_free(Match *match)
{
    g_clear_pointer(&match->state, quad_state_free);
    g_free(match);
}

static GameOrders *read_orders(const Match *match, QuadEmpireId id, const char *text,
                               Verdicts *verdicts)
{
    GameView *view = game->view(match->state, id - 1);
    g_autoptr(Block) block = block_bare(text);
    GameOrders *orders = game->read_orders(view, block, verdicts);
    game->free_view(view);
    return orders;
}

static GameOrders *accepted_orders(const Match *match, QuadEmpireId id, const char *text)
{
    if (!*text)
        return NULL;
    g_autoptr(Verdicts) verdicts = verdicts_new(LANGUAGE_EN);
    GameOrders *orders = read_orders(match, id, text, verdicts);
    EACH (const Verdict, verdict, verdicts->items)
        if (verdict->refusal)
            fail_msg("%s: %s", verdict->order, verdict->remark);
    return orders;
}

static void reseed(Match *match)
{
    match->seeds++;
    memcpy(match->setup.seed.bytes, &match->seeds, sizeof match->seeds);
}

static bool goes_in_seat_order(const Match *match)
{
    int32_t previous = INT32_MAX;
    for (QuadEmpireId id = 1; id <= MIN(match->setup.seat_count, MATCH_EMPIRES); id++) {
        Dice dice =
            dice_for(&match->setup.seed, match->state->position.turn + 1, QUAD_ROLL_INITIATIVE, id);
        int32_t roll = dice_between(&dice, 1, 100);
        if (roll >= previous)
            return false;
        previous = roll;
    }
    return true;
}

/* Every point that a score gains or loses must be in the ledger. */
static void end_turn(Match *match, const QuadPosition *before, GameOrders **orders)
{
    g_autoptr(GError) error = NULL;
    game->check_invariants(match->state, &error);
    assert_no_error(error);
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, before) {
        int32_t score = empire->score;
        EACH (const QuadEvent, event, match->state->events)
            if (event->what == &QUAD_EVENT_POINTS && event->told == empire->id)
                score += event->numbers[0];
        if (ABS(score) < QUAD_MAX_TURN)
            assert_int_equal(empire_in(match, empire->id)->score, score);
        g_clear_pointer(&orders[empire->id - 1], game->free_orders);
    }
}

void match_play(Match *match, const Texts *orders)
{
    GameOrders *read[QUAD_MAX_EMPIRES] = {0};
    for (QuadEmpireId id = 1; id <= match->setup.seat_count; id++)
        read[id - 1] = accepted_orders(match, id, text_for(orders, id));
    const QuadPosition before = match->state->position;
    do
        reseed(match);
    while (!goes_in_seat_order(match));
    game->run_turn(match->state, read);
    end_turn(match, &before, read);
}

void match_wait(Match *match, int32_t rounds)
{
    for (; rounds > 0; rounds--)
        PLAY(match, NULL);
}

void match_think(Match *match)
{
    GameOrders *read[QUAD_MAX_EMPIRES] = {0};
    for (int32_t seat = 0; seat < match->setup.seat_count; seat++) {
        GameView *view = game->view(match->state, seat);
        g_autoptr(GString) text = g_string_new(NULL);
        game->think(view, game->characters[seat % 3], text);
        game->free_view(view);
        read[seat] = accepted_orders(match, seat + 1, text->str);
    }
    const QuadPosition before = match->state->position;
    game->run_turn(match->state, read);
    end_turn(match, &before, read);
}

int32_t match_chances(Match *match, const char *orders, const Message *what)
{
    g_autoptr(GArray) read = accepted_orders(match, VEGA, orders);
    QuadPosition position;
    QuadRound round = {
        .position = &position, .seed = &match->setup.seed, .events = match->state->events};
    int32_t count = 0;
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        reseed(match);
        position = match->state->position;
        position.turn++;
        g_array_set_size(round.events, 0);
        QuadGo go = quad_go(&round, VEGA);
        EACH (const QuadOrder, order, read)
            quad_act(&go, order);
        quad_send_spies(&go);
        count += event_in(match, VEGA, what) != NULL;
    }
    g_array_set_size(round.events, 0);
    return (count * FACES_SQUARED + TRIALS / 2) / TRIALS;
}

Verdicts *match_check(const Match *match, QuadEmpireId id, const char *orders)
{
    Verdicts *verdicts = verdicts_new(match->seats[id - 1].language);
    game->free_orders(read_orders(match, id, orders, verdicts));
    return verdicts;
}

const char *match_refusal(const Match *match, const char *orders)
{
    g_autoptr(Verdicts) verdicts = match_check(match, VEGA, orders);
    const Verdict *last = &ITEMS(Verdict, verdicts->items)[verdicts->items->len - 1];
    assert_int_equal(verdicts_refused(verdicts), last->refusal != NULL);
    return format_text("%s", last->refusal ? last->refusal : "");
}

QuadEmpire *empire_in(const Match *match, QuadEmpireId id)
{
    return &match->state->position.empires[id];
}

const QuadPlanet *planet_in(const Match *match, const char *cell)
{
    return quad_planet_at(&match->state->position, quad_cell_parse(cell));
}

int32_t points_of(const Match *match, QuadEmpireId id, QuadSource source)
{
    return empire_in(match, id)->points[source];
}

const char *ship_cell(const Match *match, QuadEmpireId id, QuadShipNumber number)
{
    const QuadShip *ship = &empire_in(match, id)->ships[number - 1];
    if (ship->owner == QUAD_NOBODY)
        return "gone";
    return ship->cell == QUAD_NOWHERE ? "reserve"
                                      : format_text("%s", quad_cell_name(ship->cell).text);
}

const QuadEvent *event_in(const Match *match, QuadEmpireId id, const Message *what)
{
    EACH (const QuadEvent, event, match->state->events)
        if (event->what == what && (event->told == id || event->told == QUAD_NOBODY))
            return event;
    return NULL;
}

char *match_report(const Match *match, QuadEmpireId id, ReportFormat format)
{
    g_autoptr(Verdicts) none = verdicts_new(LANGUAGE_EN);
    const ReportContext context = {.game_name = "test", .seed_commitment = "0", .verdicts = none};
    GameView *view = game->view(match->state, id - 1);
    GString *out = g_string_new(NULL);
    game->report(view, &context, format, out);
    game->free_view(view);
    return g_string_free(out, FALSE);
}

char *match_forecast(const Match *match, QuadEmpireId id, const char *orders, bool brief)
{
    g_autoptr(Verdicts) verdicts = verdicts_new(LANGUAGE_EN);
    g_autoptr(GArray) read = read_orders(match, id, orders, verdicts);
    GameView *view = game->view(match->state, id - 1);
    GString *out = g_string_new(NULL);
    game->forecast(view, read, brief, out);
    game->free_view(view);
    return g_string_free(out, FALSE);
}

char *match_everything_shown(const Match *match, QuadEmpireId id, const char *orders)
{
    GString *out = g_string_new(NULL);
    for (ReportFormat format = 0; format < REPORT_FORMAT_COUNT; format++) {
        g_autofree char *report = match_report(match, id, format);
        g_string_append(out, report);
    }
    GameView *view = game->view(match->state, id - 1);
    game->order_examples(view, out);
    game->think(view, "regent", out);
    for (const char *const *character = game->characters; *character; character++)
        game->think(view, *character, out);
    game->free_view(view);
    g_autoptr(Verdicts) verdicts = match_check(match, id, orders);
    EACH (const Verdict, verdict, verdicts->items)
        verdict_print(out, verdicts->language, verdict);
    g_string_append(out, verdicts->quotas->str);
    g_autofree char *forecast = match_forecast(match, id, orders, false);
    g_string_append(out, forecast);
    g_auto(Gazette) gazette = gazette_new(LANGUAGE_RU, false);
    game->archive->gazette(match->state, match->state, &gazette);
    EACH (const GazetteItem, item, gazette.items)
        g_string_append(out, item->text);
    return g_string_free(out, FALSE);
}

static void assert_same_position(const QuadState *one, const QuadState *other)
{
    g_autoptr(json_t) first = game->write_scenario(one);
    g_autoptr(json_t) second = game->write_scenario(other);
    assert_true(json_equal(first, second));
    assert_memory_equal(one->position.holders, other->position.holders,
                        sizeof one->position.holders);
    QUAD_EACH_EMPIRE (const QuadEmpire, empire, &one->position) {
        const QuadEmpire *twin = &other->position.empires[empire->id];
        assert_int_equal(empire->score, twin->score);
        /* The scenarios would agree on a memory that both leave out. */
        QUAD_EACH_PLANET (const QuadPlanet, planet, &one->position) {
            ptrdiff_t index = planet - one->position.planets;
            assert_int_equal(empire->chart[index].plundered, twin->chart[index].plundered);
        }
    }
}

void assert_round_trips(const Match *match)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Snapshot) rows = snapshot_new(game->tables, game->table_count);
    game->snapshot(match->state, rows);
    g_autoptr(QuadState) restored = game->restore(&match->setup, rows, &error);
    assert_no_error(error);
    g_autoptr(Snapshot) again = snapshot_new(game->tables, game->table_count);
    game->snapshot(restored, again);
    assert_null(snapshot_difference(rows, again));
    assert_same_position(match->state, restored);

    g_autoptr(json_t) tree = game->write_scenario(match->state);
    g_autoptr(GString) text = g_string_new(NULL);
    emit_yaml(text, tree);
    g_autoptr(Match) imported = match_read(text->str, &error);
    assert_no_error(error);
    assert_same_position(match->state, imported->state);
}
