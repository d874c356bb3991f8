/* Which of the games that share an address a mail is for. */
#pragma once

#include "mail/context/mail_context.h"
#include "mail/inbox/crash_guard.h"
#include "mail/parse/arrival.h"

typedef struct {
    /* MailContext: each game for which it has a block of its own, or else the likeliest. */
    GPtrArray *takers;
    bool sure;      /* no game that is missing from the list could have a better claim */
    bool ambiguous; /* it is a request that several of them could be meant by */
    bool leftover;  /* it also has a block with orders that is for none of them */
    bool foreign;   /* it has one that names a game which is not in the list */
    bool has_password;
} Routing;

Routing route_arrival(const GPtrArray *contexts, const Arrival *arrival);
/* Tells the mail what its takers must know of the other games. `contexts` must outlast the taking.
 */
void routing_mark(const Routing *routing, const GPtrArray *contexts, Arrival *arrival);
void routing_clear(Routing *routing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Routing, routing_clear)

/* Reads a mail as the game that it is for would: see parsed_mail_read. It enters `guard`, which the
 * caller leaves once the mail has been dealt with. */
Arrival *read_arrival(const GPtrArray *contexts, GBytes *raw, size_t size, int64_t arrived,
                      CrashGuard *guard, GError **error);
