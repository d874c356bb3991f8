/* The names that an IMAP server has for the folders that the game uses. */
#pragma once

#include "mail/transport/imap_session.h"

typedef struct {
    char *inbox;
    char *processed; /* NULL until it exists */
    GPtrArray *junk; /* names */
    char delimiter;  /* between the levels of a name */
} ImapFolders;

bool imap_folders_find(ImapFolders *folders, ImapSession *session, const MailSettings *settings,
                       GError **error);
ServerResult imap_folders_make_processed(ImapFolders *folders, ImapSession *session,
                                         const MailSettings *settings, GError **error);
void imap_folders_clear(ImapFolders *folders);
