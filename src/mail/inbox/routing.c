#include "mail/inbox/routing.h"

#include <string.h>

#include "base/text.h"
#include "mail/context/address.h"
#include "mail/inbox/intake.h"
#include "mail/outbox/seats.h"
#include "mail/requests/confirm.h"

/* Each outweighs all those before it. From CLUE_THREAD on, one is enough to be sure. */
typedef enum {
    CLUE_ADMITS_STRANGERS = 1 << 0,
    CLUE_SENDER = 1 << 1,
    CLUE_RECIPIENT = 1 << 2,
    CLUE_THREAD = 1 << 3,
    CLUE_SUBJECT = 1 << 4,
    CLUE_GAME_LINE = 1 << 5,
    CLUE_SECRET = 1 << 6, /* a password or a code */
} Clue;

static bool is_recipient(const MailContext *context, const ParsedMail *parsed)
{
    for (char **recipient = parsed->recipients; *recipient; recipient++)
        if (address_equal(*recipient, context->settings.address))
            return true;
    return false;
}

static unsigned clues_of_names(const MailContext *context, const Arrival *arrival)
{
    g_autofree char *name = text_fold(context->folder->setup.name);
    g_autofree char *tag = g_strconcat("[", name, "]", NULL);
    g_autofree char *subject = text_fold(arrival->parsed->subject);
    return (strstr(subject, tag) ? CLUE_SUBJECT : 0U) |
           (arrival->block && g_strcmp0(arrival->block->game, name) == 0 ? CLUE_GAME_LINE : 0U);
}

static unsigned clues_for(const MailContext *context, const Arrival *arrival,
                          const Request *request)
{
    const char *sender = arrival->parsed->sender;
    unsigned clues = clues_of_names(context, arrival);
    if (request && request_admits_stranger(request, context, sender) &&
        seat_first_open(context) != NO_SEAT)
        clues |= CLUE_ADMITS_STRANGERS;
    if (seat_recipient_at(context, sender).seat != NO_SEAT &&
        !(request && request_is_join(request)))
        clues |= CLUE_SENDER;
    if (is_recipient(context, arrival->parsed))
        clues |= CLUE_RECIPIENT;
    if (queue_find_quoted(context, arrival->raw) > 0)
        clues |= CLUE_THREAD;
    if ((arrival->block && intake_trust(context, arrival->block) != TRUST_STRANGER) ||
        (request && confirmation_matches(context, sender, request)))
        clues |= CLUE_SECRET;
    return clues;
}

Routing route_arrival(const GPtrArray *contexts, const Arrival *arrival)
{
    const Block *block = arrival->block;
    g_autoptr(Request) request = request_of_mail(arrival->parsed);
    Routing routing = {0};
    unsigned best = 0;
    for (guint i = 0; i < contexts->len; i++) {
        unsigned clues = clues_for(contexts->pdata[i], arrival, request);
        if (!routing.context || clues > best) {
            routing.context = contexts->pdata[i];
            best = clues;
        }
    }
    /* Orders are often sent in reply to another game's mail, and a password may serve twice. */
    bool named_elsewhere = block && block->game && !(best & CLUE_GAME_LINE);
    routing.sure = best >= (block ? CLUE_GAME_LINE : CLUE_THREAD) && !named_elsewhere;
    routing.foreign = named_elsewhere && !(best & CLUE_SECRET);
    return routing;
}

static const char *charset_of(const MailContext *context)
{
    return context ? language_charset(context->folder->game->languages[0]) : NULL;
}

static Arrival *read_as(const char *charset, GBytes *raw, size_t size, int64_t arrived,
                        GError **error)
{
    ParsedMail *parsed = parsed_mail_read(raw, size, charset, error);
    return parsed ? arrival_new(raw, parsed, arrived) : NULL;
}

Arrival *read_arrival(const GPtrArray *contexts, GBytes *raw, size_t size, int64_t arrived,
                      GError **error)
{
    const char *first = charset_of(contexts->len > 0 ? contexts->pdata[0] : NULL);
    Arrival *arrival = read_as(first, raw, size, arrived, error);
    const char *own =
        arrival && contexts->len > 1 ? charset_of(route_arrival(contexts, arrival).context) : first;
    if (g_strcmp0(own, first) == 0)
        return arrival;
    arrival_free(arrival);
    return read_as(own, raw, size, arrived, error);
}
