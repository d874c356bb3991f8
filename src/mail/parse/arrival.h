/* A mail that came, and the order blocks that a game finds in it. */
#pragma once

#include "host/orders/identify.h"
#include "mail/parse/parsed_mail.h"

/* It owns all that it points to. */
typedef struct {
    GBytes *raw;
    char *hash;      /* of those bytes */
    char *text_hash; /* of what it says */
    int64_t arrived;
    ParsedMail *parsed;
    bool shared;            /* several games take it, each for its own block */
    bool ambiguous;         /* it is a request that several of them could be meant by */
    const GPtrArray *games; /* the MailContext of each game at its address, while it is taken */
    bool reread;            /* the game dealt with it once, before a backup was restored */
    bool too_late;          /* and it came after that backup's deadline */
} Arrival;

/* A new text: what Arrival.hash would be. */
char *arrival_hash(GBytes *raw);
/* Takes the parsed mail. */
Arrival *arrival_new(GBytes *raw, ParsedMail *parsed, int64_t arrived);
void arrival_free(Arrival *arrival);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Arrival, arrival_free)

/* Its own date, unless that shows a wrong clock; else when it arrived. Never after `now`. */
int64_t arrival_sent_at(const Arrival *arrival, int64_t now);
/* FoundBlock, identified: those of attached files, then of the body, then of attached mails. */
GArray *arrival_blocks(const Arrival *arrival, const Folder *folder);
