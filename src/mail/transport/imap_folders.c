#include "mail/transport/imap_folders.h"

#include <string.h>

#include "mail/transport/mailbox.h"

#define INBOX "INBOX"

/* Some servers keep every folder under the inbox, as in "INBOX.Processed". */
static char *server_name(const char *name, char delimiter, bool under_inbox)
{
    g_autofree char *path = g_strconcat(under_inbox ? INBOX "/" : "", name, NULL);
    return mailbox_encode_name(g_strdelimit(path, "/", delimiter));
}

/* `name` is as the game master wrote it, which may be just as the server has it. */
static bool is_named(const char *listed, const char *name, char delimiter)
{
    g_autofree char *at_top = server_name(name, delimiter, false);
    g_autofree char *under_inbox = server_name(name, delimiter, true);
    return g_ascii_strcasecmp(listed, name) == 0 || g_ascii_strcasecmp(listed, at_top) == 0 ||
           g_ascii_strcasecmp(listed, under_inbox) == 0;
}

static bool is_junk(const struct mailimap_mailbox_list *folder, char delimiter)
{
    const clist *flags = folder->mb_flag ? folder->mb_flag->mbf_oflags : NULL;
    EACH_CELL (cell, flags) {
        const char *flag = ((const struct mailimap_mbx_list_oflag *)cell->data)->of_flag_ext;
        if (flag &&
            (g_ascii_strcasecmp(flag, "Junk") == 0 || g_ascii_strcasecmp(flag, "Spam") == 0))
            return true;
    }
    for (const char *const *name = junk_folder_names; *name; name++)
        if (is_named(folder->mb_name, *name, delimiter))
            return true;
    return false;
}

static char *inbox_in_url(const char *url)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_NONE, NULL);
    g_autofree char *path = g_utf8_make_valid(g_uri_get_path(uri), -1);
    if (g_str_has_suffix(path, "/"))
        path[strlen(path) - 1] = '\0';
    return g_strdup(*path ? path + 1 : INBOX);
}

static void sort_folder(ImapFolders *folders, const struct mailimap_mailbox_list *folder,
                        const char *inbox, const char *processed)
{
    if (folder->mb_delimiter)
        folders->delimiter = folder->mb_delimiter;
    if (folder->mb_flag && folder->mb_flag->mbf_type == MAILIMAP_MBX_LIST_FLAGS_SFLAG &&
        folder->mb_flag->mbf_sflag == MAILIMAP_MBX_LIST_SFLAG_NOSELECT)
        return;
    if (!folders->inbox && is_named(folder->mb_name, inbox, folders->delimiter))
        folders->inbox = g_strdup(folder->mb_name);
    else if (!folders->processed && is_named(folder->mb_name, processed, folders->delimiter))
        folders->processed = g_strdup(folder->mb_name);
    else if (is_junk(folder, folders->delimiter))
        g_ptr_array_add(folders->junk, g_strdup(folder->mb_name));
}

bool imap_folders_find(ImapFolders *folders, ImapSession *session, const MailSettings *settings,
                       GError **error)
{
    g_autofree char *inbox = inbox_in_url(settings->imap.url);
    *folders = (ImapFolders){.junk = g_ptr_array_new_with_free_func(g_free), .delimiter = '/'};
    if (g_ascii_strcasecmp(inbox, INBOX) == 0)
        folders->inbox = g_strdup(INBOX);
    clist *listed = NULL;
    g_autoptr(GError) cause = NULL;
    int code = mailimap_list(session->imap, "", "*", &listed);
    if (imap_session_result(session, code, &cause) == SERVER_FAILED) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return false;
    }
    EACH_CELL (cell, listed)
        sort_folder(folders, cell->data, inbox, settings->processed);
    g_clear_pointer(&listed, mailimap_list_result_free);
    if (!folders->inbox)
        folders->inbox = server_name(inbox, folders->delimiter, false);
    return true;
}

static ServerResult create(ImapFolders *folders, ImapSession *session, const char *wanted,
                           bool under_inbox, GError **error)
{
    g_autofree char *name = server_name(wanted, folders->delimiter, under_inbox);
    ServerResult result = imap_session_result(session, mailimap_create(session->imap, name), error);
    if (result == SERVER_DONE)
        folders->processed = g_steal_pointer(&name);
    return result;
}

ServerResult imap_folders_make_processed(ImapFolders *folders, ImapSession *session,
                                         const MailSettings *settings, GError **error)
{
    if (folders->processed ||
        create(folders, session, settings->processed, false, NULL) == SERVER_DONE)
        return SERVER_DONE;
    return create(folders, session, settings->processed, true, error);
}

void imap_folders_clear(ImapFolders *folders)
{
    g_clear_pointer(&folders->inbox, g_free);
    g_clear_pointer(&folders->processed, g_free);
    g_clear_pointer(&folders->junk, g_ptr_array_unref);
}
