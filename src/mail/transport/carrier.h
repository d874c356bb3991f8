/* How mail leaves: by SMTP, by a sendmail command or, with neither, as files in outbox/. */
#pragma once

#include <glib.h>

#include "mail/context/settings.h"
#include "mail/transport/server.h"

typedef struct Carrier Carrier;

/* The settings must outlive it. */
Carrier *carrier_open(const MailSettings *settings, GError **error);
void carrier_close(Carrier *carrier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Carrier, carrier_close)

/* `name` is the mail's file in outbox/, less ".eml". After SERVER_REFUSED other mail may still go.
 */
ServerResult carrier_deliver(Carrier *carrier, const char *to, const char *name, GBytes *mail,
                             GError **error);
