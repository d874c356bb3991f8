#include "mail/inbox/reread_mail.h"

#include "base/array.h"
#include "base/error.h"
#include "mail/requests/request.h"

static FoundBlock *block_with(const GArray *found, const char *fingerprint)
{
    EACH (FoundBlock, item, found)
        if (!item->block->quoted && g_strcmp0(item->block->fingerprint, fingerprint) == 0)
            return item;
    return NULL;
}

RereadMail *reread_mail(const MailContext *context, int64_t number, GError **error)
{
    g_auto(StoredMail) stored = mail_log_load(context, number);
    if (!db_ok(context->db, error) ||
        (!stored.raw && !fail(error, "no mail has the number %" G_GINT64_FORMAT, number)))
        return NULL;
    ParsedMail *parsed = parsed_mail_read(stored.raw, g_bytes_get_size(stored.raw),
                                          folder_charset(context->folder), error);
    if (!parsed)
        return NULL;
    RereadMail *mail = g_new(RereadMail, 1);
    mail->arrival = arrival_new(stored.raw, parsed, stored.received_at);
    mail->found = arrival_blocks(mail->arrival, context->folder);
    FoundBlock *read = block_with(mail->found, stored.block);
    mail->block = read ? read : found_blocks_best(mail->found);
    mail->proven = read || (mail->block && mail->block->owner.proven);
    return mail;
}

RereadMail *reread_mail_orders(const MailContext *context, int64_t number, GError **error)
{
    g_autoptr(RereadMail) mail = reread_mail(context, number, error);
    if (mail && (!mail->block || mail->block->block->quoted)) {
        fail(error, "mail %" G_GINT64_FORMAT " holds no order block", number);
        return NULL;
    }
    if (mail)
        g_ptr_array_unref(requests_take(mail->block->block, context->folder));
    return g_steal_pointer(&mail);
}

void reread_mail_free(RereadMail *mail)
{
    g_array_unref(mail->found);
    arrival_free(mail->arrival);
    g_free(mail);
}
