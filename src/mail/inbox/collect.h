/* Taking the mail that waits in the games' mailbox. */
#pragma once

#include "mail/inbox/inbox.h"

/* Takes all of the inbox, if the games have a mailbox. Each mail is stored before it is put away.
 * From the junk and from the processed mail, it takes what holds a right password and is new to the
 * game: a spam filter, another line of the crontab or a restored backup leaves orders there.
 *
 * It fails if orders may remain unread. What only needs the game master, such as one mail that
 * cannot be fetched or moved, goes in `*stuck`. */
bool collect_mail(Inbox *inbox, GError **stuck, GError **error);
