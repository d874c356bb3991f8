/* A mailbox on an IMAP server. */
#include "mail/transport/mailbox.h"

#include <string.h>

#include "base/error.h"
#include "mail/transport/imap_commands.h"
#include "mail/transport/imap_folders.h"

enum { MAX_CONNECTIONS = 30 };

typedef struct {
    Mailbox mailbox;
    const MailSettings *settings;
    ImapSession *session; /* NULL once it has broken */
    int connections;
    char *selected; /* or NULL */
    ImapFolders folders;
} Imap;

static bool connect_if_needed(Imap *imap, GError **error)
{
    if (imap->session)
        return true;
    if (++imap->connections > MAX_CONNECTIONS)
        return fail_as(error, FAILURE_TRY_LATER, "%s keeps cutting the connection",
                       imap->settings->imap.url);
    g_clear_pointer(&imap->selected, g_free);
    imap->session = imap_session_open(imap->settings, error);
    return imap->session != NULL;
}

static ServerResult result_of(Imap *imap, int code, GError **error)
{
    ServerResult result = imap_session_result(imap->session, code, error);
    if (result == SERVER_FAILED)
        g_clear_pointer(&imap->session, imap_session_close);
    return result;
}

static const struct mailimap_selection_info *selection(const Imap *imap)
{
    return imap->session->imap->imap_selection_info;
}

static ServerResult select_folder(Imap *imap, const char *name, GError **error)
{
    if (!connect_if_needed(imap, error))
        return SERVER_FAILED;
    if (g_strcmp0(imap->selected, name) == 0)
        return SERVER_DONE;
    g_clear_pointer(&imap->selected, g_free);
    ServerResult result = result_of(imap, mailimap_select(imap->session->imap, name), error);
    if (result == SERVER_DONE)
        imap->selected = g_strdup(name);
    else
        g_prefix_error(error, "cannot open the folder %s: ", name);
    return result;
}

static ServerResult select_folder_of(Imap *imap, const Waiting *mail, GError **error)
{
    ServerResult result = select_folder(imap, mail->location, error);
    if (result != SERVER_DONE || selection(imap)->sel_uidvalidity == mail->validity)
        return result;
    fail_as(error, FAILURE_TRY_LATER, "the server has renumbered the folder %s", mail->location);
    return SERVER_FAILED;
}

/* Only the inbox is needed: another folder that the server will not list is left out. */
static bool list_folder(Imap *imap, char *name, MailPlace place, int64_t since, GArray *waiting,
                        GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_clear_pointer(&imap->selected, g_free); /* selecting it again brings its count up to date */
    ServerResult result = select_folder(imap, name, &cause);
    if (result == SERVER_DONE && selection(imap)->sel_exists > 0) {
        Waiting model = {
            .place = place, .location = name, .validity = selection(imap)->sel_uidvalidity};
        result = result_of(imap, imap_list(imap->session->imap, &model, since, waiting), &cause);
    }
    if (result == SERVER_DONE)
        return true;
    bool fatal = result == SERVER_FAILED || place == PLACE_INBOX;
    g_clear_error(&imap->mailbox.unlisted);
    g_propagate_error(fatal ? error : &imap->mailbox.unlisted, g_steal_pointer(&cause));
    return !fatal;
}

/* The processed mail comes last, and its folder is looked for after the inbox has been listed, so
 * that a mail which another cron puts away meanwhile is not missed. */
static bool list(Mailbox *mailbox, int64_t since, GArray *waiting, GError **error)
{
    Imap *imap = (Imap *)mailbox;
    ImapFolders *folders = &imap->folders;
    if (!list_folder(imap, folders->inbox, PLACE_INBOX, since, waiting, error))
        return false;
    for (guint i = 0; i < folders->junk->len; i++)
        if (!list_folder(imap, folders->junk->pdata[i], PLACE_JUNK, since, waiting, error))
            return false;
    if (!folders->processed) {
        imap_folders_clear(folders);
        if (!imap_folders_find(folders, imap->session, imap->settings, error))
            return false;
    }
    return !folders->processed ||
           list_folder(imap, folders->processed, PLACE_PROCESSED, since, waiting, error);
}

static ServerResult fetch(Mailbox *mailbox, const Waiting *mail, GBytes **raw, size_t *size,
                          GError **error)
{
    Imap *imap = (Imap *)mailbox;
    ServerResult result = select_folder_of(imap, mail, error);
    if (result != SERVER_DONE)
        return result;
    result = result_of(imap, imap_fetch(imap->session->imap, mail->uid, raw, size), error);
    if (result == SERVER_DONE && !*raw) {
        fail_as(error, FAILURE_TRY_LATER, "%s gave no text", imap->settings->imap.url);
        return SERVER_REFUSED;
    }
    /* Dovecot, for one, hangs up when it cannot read a mail. */
    return result == SERVER_FAILED && connect_if_needed(imap, NULL) ? SERVER_REFUSED : result;
}

static bool is_writable(const Imap *imap, GError **error)
{
    return selection(imap)->sel_perm != MAILIMAP_MAILBOX_READONLY ||
           fail_as(error, FAILURE_TRY_LATER, "the folder %s is read-only", imap->selected);
}

/* Moves the mails from `*next` on that are in one folder, and steps over them. */
static bool move_run(Imap *imap, const GPtrArray *mails, guint *next, GError **error)
{
    const Waiting *first = mails->pdata[*next];
    if (select_folder_of(imap, first, error) != SERVER_DONE || !is_writable(imap, error))
        return false;
    struct mailimap_set *uids = mailimap_set_new_empty();
    for (; *next < mails->len; ++*next) {
        const Waiting *mail = mails->pdata[*next];
        if (strcmp(mail->location, first->location) != 0)
            break;
        mailimap_set_add_single(uids, mail->uid);
    }
    int code = imap_move(imap->session->imap, uids, imap->folders.processed);
    mailimap_set_free(uids);
    return result_of(imap, code, error) == SERVER_DONE;
}

static bool put_away(Mailbox *mailbox, const GPtrArray *mails, GError **error)
{
    Imap *imap = (Imap *)mailbox;
    bool moved = select_folder(imap, imap->folders.inbox, error) == SERVER_DONE &&
                 is_writable(imap, error) &&
                 imap_folders_make_processed(&imap->folders, imap->session, imap->settings,
                                             error) == SERVER_DONE;
    for (guint next = 0; moved && next < mails->len;)
        moved = move_run(imap, mails, &next, error);
    if (!moved)
        g_prefix_error(error, "cannot move mail to the folder %s (the setting `processed`): ",
                       imap->settings->processed);
    return moved;
}

static void close_imap(Mailbox *mailbox)
{
    Imap *imap = (Imap *)mailbox;
    g_clear_pointer(&imap->session, imap_session_close);
    imap_folders_clear(&imap->folders);
    g_free(imap->selected);
    g_free(imap);
}

Mailbox *imap_open(const MailSettings *settings, GError **error)
{
    Imap *imap = g_new(Imap, 1);
    *imap = (Imap){.mailbox = {list, fetch, put_away, close_imap, NULL}, .settings = settings};
    if (connect_if_needed(imap, error) &&
        imap_folders_find(&imap->folders, imap->session, settings, error))
        return &imap->mailbox;
    close_imap(&imap->mailbox);
    return NULL;
}
