#include "mail/transport/mailbox.h"

#include "base/array.h"
#include "mail/parse/parsed_mail.h"

char *mailbox_identity(const MailSettings *settings)
{
    if (settings->imap.url)
        return g_strconcat(settings->imap.url, " ", settings->imap.user, NULL);
    return settings->maildir ? mail_settings_path(settings, settings->maildir) : NULL;
}

Mailbox *mailbox_open(const MailSettings *settings, GError **error)
{
    return settings->imap.url ? imap_open(settings, error) : maildir_open(settings);
}

void mailbox_close(Mailbox *mailbox)
{
    mailbox->close(mailbox);
}

static void clear_waiting(void *item)
{
    g_free(((Waiting *)item)->key);
}

static int by_arrival(const void *first, const void *second)
{
    return COMPARE(((const Waiting *)first)->arrived, ((const Waiting *)second)->arrived);
}

GArray *mailbox_list(Mailbox *mailbox, GError **error)
{
    g_autoptr(GArray) waiting = ARRAY_OF(Waiting);
    g_array_set_clear_func(waiting, clear_waiting);
    if (!mailbox->list(mailbox, waiting, error))
        return NULL;
    g_array_sort(waiting, by_arrival); /* stable, so ties keep the mailbox's own order */
    return g_steal_pointer(&waiting);
}

GBytes *mailbox_fetch(Mailbox *mailbox, const Waiting *mail, GError **error)
{
    size_t limit = mail->size > MAIL_MAX_BYTES ? MAIL_HEAD_BYTES : MAIL_MAX_BYTES;
    return mailbox->fetch(mailbox, mail, limit, error);
}
