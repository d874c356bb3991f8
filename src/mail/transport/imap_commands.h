/* The IMAP commands that the mailbox needs, on the folder that is selected. They give libetpan's
 * codes. */
#pragma once

#include "mail/transport/imap_session.h"
#include "mail/transport/mailbox.h"

/* Appends a copy of `model` for each mail, with its own key, UID and arrival. `since` limits the
 * listing outside the inbox. */
int imap_list(mailimap *imap, const Waiting *model, int64_t since, GArray *waiting);
/* Leaves `*raw` NULL if the server gives no text. The mail is not marked as seen. */
int imap_fetch(mailimap *imap, uint32_t uid, GBytes **raw, size_t *size);
int imap_move(mailimap *imap, struct mailimap_set *uids, const char *folder);
