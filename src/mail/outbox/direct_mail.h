/* Short mails about the host itself, which pass by the queue and the database. */
#pragma once

#include "mail/transport/carrier.h"

/* Sends a mail whose only use is to show that mail can be sent. */
Carriage direct_mail_test(Carrier *carrier, const MailSettings *settings, const char *to,
                          int64_t now, GError **error);
/* Tells the master of the game in that folder of a problem that its database cannot hold, once a
 * day at most, and if game.yaml says how. */
void direct_mail_alert(const char *folder, const char *problem, int64_t now);
