#include "match.h"

#include <stdio.h>
#include <time.h>

#include "base/array.h"
#include "base/error.h"
#include "empire/bot/plans.h"
#include "stellaire/games.h"

typedef struct {
    const Match *match;
    World *world;
    Tally *tally;
    Outcome *outcome;
    int32_t *conquered; /* see measure_turn */
} Play;

static int64_t cpu_microseconds(void)
{
    return (int64_t)clock() * G_USEC_PER_SEC / CLOCKS_PER_SEC;
}

static bool all_accepted(const Verdicts *verdicts, GError **error)
{
    EACH (const Verdict, verdict, verdicts->items) {
        if (verdict->refusal)
            return fail(error, "\"%s\" is refused: %s", verdict->order, verdict->remark);
    }
    return true;
}

static void think(const Entrant *entrant, const View *view, GString *out)
{
    if (view->domains[view->self].rank.out)
        return;
    g_autoptr(Mind) mind = mind_new(view, entrant->character, out);
    (entrant->strategy ? entrant->strategy : plan_turn)(mind);
}

static bool gather_orders(const Play *play, GPtrArray *orders, GError **error)
{
    for (int32_t seat = 0; seat < play->match->seat_count; seat++) {
        const Entrant *entrant = &play->match->entrants[seat];
        g_autoptr(View) view = empire_game.view(play->world, seat);
        g_autoptr(GString) text = g_string_new(NULL);
        int64_t start = cpu_microseconds();
        think(entrant, view, text);
        play->outcome->thinking += cpu_microseconds() - start;

        g_autoptr(Block) block = block_bare(text->str);
        g_autoptr(Verdicts) verdicts = verdicts_new(LANGUAGE_EN);
        g_ptr_array_add(orders, empire_game.read_orders(view, block, verdicts));
        tally_orders(play->tally, orders->pdata[seat]);
        measure_orders(&play->outcome->measures, seat, orders->pdata[seat]);
        if (!entrant->strategy && !all_accepted(verdicts, error))
            return false;
    }
    return true;
}

/* For each seat: constellations/stars, then ">" and its suzerain. */
static void trace(const Play *play)
{
    printf("    turn %3d:", play->world->turn);
    for (int32_t seat = 0; seat < play->match->seat_count; seat++) {
        g_autoptr(View) view = empire_game.view(play->world, seat);
        printf("  %c%d %d/%d", play->match->entrants[seat].character->name[0], seat,
               view->constellations_controlled, view->stars_owned);
        if (view->suzerain != NONE)
            printf(">%d", view->suzerain);
    }
    putchar('\n');
}

static bool play_turn(const Play *play, GError **error)
{
    g_autoptr(GPtrArray) orders = g_ptr_array_new_with_free_func(empire_game.free_orders);
    if (!gather_orders(play, orders, error))
        return false;
    int64_t start = cpu_microseconds();
    empire_game.run_turn(play->world, orders->pdata);
    play->outcome->running += cpu_microseconds() - start;
    measure_turn(&play->outcome->measures, play->world, play->conquered);
    tally_turn(play->tally, play->world);
    if (play->match->trace > 0 && play->world->turn % play->match->trace == 0)
        trace(play);
    return empire_game.check_invariants(play->world, error);
}

static Seat *make_seats(int32_t count, GStringChunk *texts)
{
    Seat *seats = g_new(Seat, (size_t)count);
    for (int32_t i = 0; i < count; i++) {
        g_autofree char *id = g_strdup_printf("p%d", i);
        seats[i].id = seats[i].name = g_string_chunk_insert(texts, id);
        seats[i].language = LANGUAGE_FR;
    }
    return seats;
}

bool match_play(const Match *match, Tally *tally, Outcome *outcome, GError **error)
{
    g_autoptr(GStringChunk) texts = g_string_chunk_new(BUFSIZ);
    g_autofree Seat *seats = make_seats(match->seat_count, texts);
    Setup setup = {"tournament", seed_from_text(match->seed), seats, match->seat_count};
    Wishes wishes = {.stars = match->stars, .rules = match->rules};
    g_autoptr(GString) remarks = g_string_new(NULL);
    g_autoptr(World) world = empire_game.generate(&setup, &wishes, remarks, error);
    if (!world)
        return false;

    *outcome = (Outcome){0};
    g_autofree int32_t *conquered = g_new0(int32_t, (size_t)world->star_count);
    Play play = {match, world, tally, outcome, conquered};
    while (world->victory == VICTORY_NONE && world->turn < match->last_turn) {
        if (!play_turn(&play, error)) {
            g_prefix_error(error, "seed %s, turn %d: ", match->seed, world->turn);
            return false;
        }
    }
    outcome->turn = world->turn;
    outcome->victory = world->victory;
    outcome->winner = world->winner;
    return true;
}
