#include "mail/transport/mailbox.h"

#include "base/array.h"
#include "mail/parse/parsed_mail.h"

const char *const junk_folder_names[] = {"Junk", "Spam",      "Junk E-mail", "Junk Email",
                                         "Bulk", "Bulk Mail", NULL};

char *mailbox_encode_name(const char *name)
{
    return g_convert(name, -1, "UTF-7-IMAP", "UTF-8", NULL, NULL, NULL);
}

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
    g_clear_error(&mailbox->unlisted);
    mailbox->close(mailbox);
}

static void clear_waiting(void *item)
{
    g_free(((Waiting *)item)->key);
    g_free(((Waiting *)item)->location);
}

static int by_arrival(const void *first, const void *second)
{
    return COMPARE(((const Waiting *)first)->arrived, ((const Waiting *)second)->arrived);
}

GArray *mailbox_list(Mailbox *mailbox, int64_t since, GError **error)
{
    g_autoptr(GArray) waiting = ARRAY_OF(Waiting);
    g_array_set_clear_func(waiting, clear_waiting);
    g_clear_error(&mailbox->unlisted);
    if (!mailbox->list(mailbox, since, waiting, error))
        return NULL;
    g_array_sort(waiting, by_arrival); /* stable, so ties keep the mailbox's own order */
    return g_steal_pointer(&waiting);
}

ServerResult mailbox_fetch(Mailbox *mailbox, const Waiting *mail, GBytes **raw, size_t *size,
                           GError **error)
{
    ServerResult result = mailbox->fetch(mailbox, mail, raw, size, error);
    if (result == SERVER_DONE && *size > MAIL_MAX_BYTES) {
        g_autoptr(GBytes) whole = *raw;
        *raw = g_bytes_new(g_bytes_get_data(whole, NULL),
                           MIN(g_bytes_get_size(whole), MAIL_HEAD_BYTES));
    }
    return result;
}
