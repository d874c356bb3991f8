/* How mail leaves: by SMTP, by a sendmail command or, with neither, as files in outbox/. */
#pragma once

#include <glib.h>

#include "mail/context/settings.h"

typedef struct Carrier Carrier;

typedef enum {
    CARRIAGE_DONE,
    CARRIAGE_REFUSED, /* for its recipient or its content: other mail may still go */
    CARRIAGE_FAILED,  /* the server is down, or refuses the game's account */
    CARRIAGE_UNCLEAR, /* refused, in words that could mean either */
} Carriage;

/* The settings must outlive it. */
Carrier *carrier_open(const MailSettings *settings, GError **error);
void carrier_close(Carrier *carrier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Carrier, carrier_close)

/* `name` is the mail's file in outbox/, less ".eml". */
Carriage carrier_deliver(Carrier *carrier, const char *to, const char *name, GBytes *mail,
                         GError **error);
