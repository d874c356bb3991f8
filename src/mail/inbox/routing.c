#include "mail/inbox/routing.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "mail/context/address.h"
#include "mail/outbox/seats.h"
#include "mail/requests/confirm.h"

/* Each outweighs all those before it. From CLUE_THREAD on, one is enough to be sure. */
typedef enum {
    CLUE_MAY_BE_JOINED = 1 << 0,
    CLUE_OPEN_SEAT = 1 << 1,
    CLUE_SENDER = 1 << 2,
    CLUE_RECIPIENT = 1 << 3,
    CLUE_THREAD = 1 << 4,
    CLUE_SUBJECT = 1 << 5,
    CLUE_NAME = 1 << 6,       /* on a GAME line, or in a request */
    CLUE_SECRET = 1 << 7,     /* a password or a code */
    CLUE_LIVE_BLOCK = 1 << 8, /* a new block with a right password */
} Clue;

/* What one game makes of the mail. */
typedef struct {
    MailContext *context;
    GArray *found;
    const FoundBlock *best; /* or NULL */
    Request *request;       /* or NULL */
    unsigned clues;
} GameMatch;

static void reading_clear(void *reading)
{
    g_array_unref(((GameMatch *)reading)->found);
    g_clear_pointer(&((GameMatch *)reading)->request, request_free);
}

static bool is_recipient(const MailContext *context, const ParsedMail *parsed)
{
    for (char **recipient = parsed->recipients; *recipient; recipient++)
        if (address_equal(*recipient, context->settings.address))
            return true;
    return false;
}

static bool subject_names(const MailContext *context, const ParsedMail *parsed)
{
    g_autofree char *name = text_fold(context->folder->setup.name);
    g_autofree char *tag = g_strconcat("[", name, "]", NULL);
    g_autofree char *subject = text_fold(parsed->subject);
    return strstr(subject, tag) != NULL;
}

static unsigned clues_of_block(const MailContext *context, const FoundBlock *best)
{
    return (block_names_game(best->block, context->folder->setup.name) ? CLUE_NAME : 0U) |
           (best->owner.proven ? CLUE_SECRET : 0U) |
           (found_block_is_live(best) ? CLUE_LIVE_BLOCK : 0U);
}

static unsigned clues_of_mail(const MailContext *context, const Arrival *arrival,
                              const Request *request)
{
    const char *sender = arrival->parsed->sender;
    unsigned clues = 0;
    bool seated = seat_recipient_at(context, sender).seat != NO_SEAT;
    bool joining = request && request_scope(request) == SCOPE_NEW_GAME;
    if (seated && !joining)
        clues |= CLUE_SENDER;
    if (!seated && !context->folder->latest.over)
        clues |= CLUE_MAY_BE_JOINED | (seat_first_open(context) == NO_SEAT ? 0U : CLUE_OPEN_SEAT);
    if (request && request->names_game)
        clues |= CLUE_NAME;
    if (is_recipient(context, arrival->parsed))
        clues |= CLUE_RECIPIENT;
    if (queue_find_quoted(context, arrival->raw) > 0)
        clues |= CLUE_THREAD;
    if (subject_names(context, arrival->parsed))
        clues |= CLUE_SUBJECT;
    if (request && confirmation_matches(context, sender, request))
        clues |= CLUE_SECRET;
    return clues;
}

/* "JOIN Orion 2" names the game "Orion 2" rather than "Orion". */
static size_t name_length(const GameMatch *reading)
{
    return reading->clues & CLUE_NAME ? strlen(reading->context->folder->setup.name) : 0;
}

static int compare_clues(const void *one, const void *other)
{
    const GameMatch *a = one, *b = other;
    if (a->clues / CLUE_NAME == b->clues / CLUE_NAME && name_length(a) != name_length(b))
        return COMPARE(name_length(b), name_length(a));
    return COMPARE(b->clues, a->clues);
}

/* The likeliest first. */
static GArray *read_for_each(const GPtrArray *contexts, const Arrival *arrival)
{
    GArray *readings = ARRAY_OF(GameMatch);
    g_array_set_clear_func(readings, reading_clear);
    for (guint i = 0; i < contexts->len; i++) {
        GameMatch reading = {.context = contexts->pdata[i]};
        reading.found = arrival_blocks(arrival, reading.context->folder);
        reading.best = found_blocks_best(reading.found);
        reading.request = request_of_mail(arrival->parsed, reading.context->folder);
        reading.clues = clues_of_mail(reading.context, arrival, reading.request);
        /* A request is not for the game whose old block it quotes. */
        if (reading.best && (!reading.request || found_block_is_live(reading.best)))
            reading.clues |= clues_of_block(reading.context, reading.best);
        g_array_append_val(readings, reading);
    }
    g_array_sort(readings, compare_clues);
    return readings;
}

static bool is_for_some_game(const GArray *readings, const Block *block, GHashTable *owned)
{
    EACH (const GameMatch, reading, readings)
        if (block_names_game(block, reading->context->folder->setup.name))
            return true;
    return g_hash_table_contains(owned, block->fingerprint);
}

static void note_other_blocks(Routing *routing, const GArray *readings)
{
    g_autoptr(GHashTable) owned = g_hash_table_new(g_str_hash, g_str_equal);
    EACH (const GameMatch, reading, readings)
        EACH (const FoundBlock, item, reading->found)
            if (item->owner.proven)
                g_hash_table_add(owned, (char *)item->block->fingerprint);
    EACH (const FoundBlock, item, ITEMS(GameMatch, readings)->found) {
        const Block *block = item->block;
        if (block->quoted || is_for_some_game(readings, block, owned))
            continue;
        routing->leftover |= block->lines->len > 0;
        routing->foreign |= block->game != NULL;
    }
    routing->has_password = g_hash_table_size(owned) > 0;
}

static bool has_taker_with_master(const Routing *routing, const char *master)
{
    for (guint i = 0; i < routing->takers->len; i++)
        if (address_equal(((const MailContext *)routing->takers->pdata[i])->settings.master,
                          master))
            return true;
    return false;
}

/* For a mail that points to no one game. A player of several gets an answer from each, and his
 * words go to each of their masters. Anybody else is asked. */
static void share_among_equals(Routing *routing, const GArray *readings)
{
    const GameMatch *likeliest = ITEMS(GameMatch, readings);
    const Request *request = likeliest->request;
    if (likeliest->clues >= CLUE_THREAD ||
        (request && (request->other_game || request_scope(request) == SCOPE_ANY_GAME)))
        return;
    EACH_IN (const GameMatch, other, likeliest + 1, readings->len - 1) {
        const char *master = other->context->settings.master;
        if (other->clues != likeliest->clues)
            break;
        if (!(other->clues & CLUE_SENDER))
            routing->ambiguous = request != NULL;
        else if (request || (master && !likeliest->best && !has_taker_with_master(routing, master)))
            g_ptr_array_add(routing->takers, other->context);
    }
}

Routing route_arrival(const GPtrArray *contexts, const Arrival *arrival)
{
    Routing routing = {.takers = g_ptr_array_new()};
    g_autoptr(GArray) readings = read_for_each(contexts, arrival);
    if (readings->len == 0)
        return routing;
    /* A password may serve in two games: a block goes to the likelier. */
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    const GameMatch *likeliest = ITEMS(GameMatch, readings);
    EACH (const GameMatch, reading, readings)
        if (reading->clues & CLUE_LIVE_BLOCK
                ? g_hash_table_add(taken, (char *)reading->best->block->fingerprint)
                : reading == likeliest)
            g_ptr_array_add(routing.takers, reading->context);
    /* Orders are often sent in reply to another game's mail. */
    const Block *block =
        likeliest->best && !likeliest->best->block->quoted ? likeliest->best->block : NULL;
    bool named_elsewhere =
        block && block->game && !block_names_game(block, likeliest->context->folder->setup.name);
    routing.sure = likeliest->clues >= (block ? CLUE_NAME : CLUE_THREAD) && !named_elsewhere;
    share_among_equals(&routing, readings);
    note_other_blocks(&routing, readings);
    return routing;
}

void routing_mark(const Routing *routing, const GPtrArray *contexts, Arrival *arrival)
{
    arrival->shared = routing->takers->len > 1;
    arrival->ambiguous = routing->ambiguous;
    arrival->games = contexts;
}

void routing_clear(Routing *routing)
{
    g_ptr_array_unref(routing->takers);
}

static Arrival *read_as(const char *charset, GBytes *raw, size_t size, int64_t arrived,
                        GError **error)
{
    ParsedMail *parsed = parsed_mail_read(raw, size, charset, error);
    return parsed ? arrival_new(raw, parsed, arrived) : NULL;
}

Arrival *read_arrival(const GPtrArray *contexts, GBytes *raw, size_t size, int64_t arrived,
                      CrashGuard *guard, GError **error)
{
    if (contexts->len == 0)
        return read_as(NULL, raw, size, arrived, error);
    const Folder *first = ((const MailContext *)contexts->pdata[0])->folder;
    *guard = crash_guard_enter(first->path, raw);
    if (guard->tripped) {
        ParsedMail *headers = parsed_mail_read_headers(raw, FLAW_FATAL, error);
        return headers ? arrival_new(raw, headers, arrived) : NULL;
    }
    g_autoptr(Arrival) arrival = read_as(folder_charset(first), raw, size, arrived, error);
    if (!arrival || contexts->len == 1)
        return g_steal_pointer(&arrival);
    g_auto(Routing) routing = route_arrival(contexts, arrival);
    const char *own = folder_charset(((const MailContext *)routing.takers->pdata[0])->folder);
    return g_str_equal(own, folder_charset(first)) ? g_steal_pointer(&arrival)
                                                   : read_as(own, raw, size, arrived, error);
}
