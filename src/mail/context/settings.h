/* What game.yaml says of mail. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "base/yaml_reader.h"

typedef enum { SECRET_NONE, SECRET_FILE, SECRET_COMMAND, SECRET_TOKEN_COMMAND } SecretSource;

typedef struct {
    const char *url; /* NULL if there is no such server */
    const char *user;
    SecretSource source;
    const char *secret_origin; /* a file or a command, never the secret */
    const char *ca_file;       /* or NULL for the system's authorities */
    bool tls;
} ServerSettings;

/* Its texts belong to the document, and are NULL where it is silent. */
typedef struct {
    const char *folder; /* where relative paths start and commands run */
    const char *address;
    const char *master;
    ServerSettings imap;
    const char *maildir;
    const char *processed; /* the mailbox's folder for mail that has been stored; never NULL */
    ServerSettings smtp;
    const char *sendmail;
    const char *web_url; /* where players reach `stellaire serve`; their mail then has a link */
} MailSettings;

/* Faults are complaints to the node's document. */
MailSettings mail_settings_read(Node *root, const char *folder);

/* The caller frees it. */
char *mail_settings_path(const MailSettings *settings, const char *path);
/* The address, or a stand-in for mail that only goes to outbox/. */
const char *mail_settings_sender(const MailSettings *settings);
