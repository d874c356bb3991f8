#include "mail/sorting.h"

#include <string.h>

#include "base/text.h"
#include "mail/address.h"
#include "mail/answer/confirm.h"
#include "mail/answer/intake.h"
#include "mail/seats.h"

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

static bool is_recipient(const Office *office, const Letter *letter)
{
    for (char **recipient = letter->recipients; *recipient; recipient++)
        if (address_equal(*recipient, office->settings.address))
            return true;
    return false;
}

static unsigned clues_of_names(const Office *office, const Arrival *arrival)
{
    g_autofree char *name = text_fold(office->folder->setup.name);
    g_autofree char *tag = g_strconcat("[", name, "]", NULL);
    g_autofree char *subject = text_fold(arrival->letter->subject);
    return (strstr(subject, tag) ? CLUE_SUBJECT : 0U) |
           (arrival->block && g_strcmp0(arrival->block->game, name) == 0 ? CLUE_GAME_LINE : 0U);
}

static unsigned clues_for(const Office *office, const Arrival *arrival, const Request *request)
{
    const char *sender = arrival->letter->sender;
    unsigned clues = clues_of_names(office, arrival);
    if (request && request_admits_stranger(request, office, sender) &&
        seat_first_open(office) != NO_SEAT)
        clues |= CLUE_ADMITS_STRANGERS;
    if (seat_reader_at(office, sender).seat != NO_SEAT && !(request && request_is_join(request)))
        clues |= CLUE_SENDER;
    if (is_recipient(office, arrival->letter))
        clues |= CLUE_RECIPIENT;
    if (queue_find_quoted(office, arrival->raw) > 0)
        clues |= CLUE_THREAD;
    if ((arrival->block && intake_trust(office, arrival->block) != TRUST_STRANGER) ||
        (request && confirmation_matches(office, sender, request)))
        clues |= CLUE_SECRET;
    return clues;
}

Sorting sort_arrival(const GPtrArray *offices, const Arrival *arrival)
{
    const Block *block = arrival->block;
    g_autoptr(Request) request = request_of_letter(arrival->letter);
    Sorting sorting = {0};
    unsigned best = 0;
    for (guint i = 0; i < offices->len; i++) {
        unsigned clues = clues_for(offices->pdata[i], arrival, request);
        if (!sorting.office || clues > best) {
            sorting.office = offices->pdata[i];
            best = clues;
        }
    }
    /* Orders are often sent in reply to another game's mail, and a password may serve twice. */
    bool named_elsewhere = block && block->game && !(best & CLUE_GAME_LINE);
    sorting.sure = best >= (block ? CLUE_GAME_LINE : CLUE_THREAD) && !named_elsewhere;
    sorting.foreign = named_elsewhere && !(best & CLUE_SECRET);
    return sorting;
}

static const char *charset_of(const Office *office)
{
    return office ? language_charset(office->folder->game->languages[0]) : NULL;
}

static Arrival *read_as(const char *charset, GBytes *raw, size_t size, int64_t arrived,
                        GError **error)
{
    Letter *letter = letter_read(raw, size, charset, error);
    return letter ? arrival_new(raw, letter, arrived) : NULL;
}

Arrival *read_arrival(const GPtrArray *offices, GBytes *raw, size_t size, int64_t arrived,
                      GError **error)
{
    const char *first = charset_of(offices->len > 0 ? offices->pdata[0] : NULL);
    Arrival *arrival = read_as(first, raw, size, arrived, error);
    const char *own =
        arrival && offices->len > 1 ? charset_of(sort_arrival(offices, arrival).office) : first;
    if (g_strcmp0(own, first) == 0)
        return arrival;
    arrival_free(arrival);
    return read_as(own, raw, size, arrived, error);
}
