#include "mail/outbox/direct_mail.h"

#include <string.h>
#include <sys/stat.h>
#include <utime.h>

#include "catalogs/mail.h"
#include "host/folder/files.h"
#include "mail/outbox/compose.h"
#include "mail/outbox/queue.h"
#include "render/text_layout.h"

/* Its date is that of the last alert. */
#define ALERT_STAMP ".alerted"

static Carriage send_text(Carrier *carrier, const MailSettings *settings, MailDraft draft,
                          GError **error)
{
    g_autofree char *path = g_canonicalize_filename(settings->folder, NULL);
    g_autofree char *game = g_path_get_basename(path);
    g_autofree char *id = queue_new_message_id(&(MailContext){.settings = *settings});
    g_autofree char *name = g_strndup(id, strcspn(id, "@"));
    draft.from_name = game;
    draft.from = mail_settings_sender(settings);
    draft.message_id = id;
    g_autoptr(GBytes) mail = compose(&draft);
    return carrier_deliver(carrier, draft.to, name, mail, error);
}

Carriage direct_mail_test(Carrier *carrier, const MailSettings *settings, const char *to,
                          int64_t now, GError **error)
{
    MailDraft draft = {.to = to,
                       .date = now,
                       .subject = "Test of the mail settings",
                       .body = "This game can send mail.\n"};
    return send_text(carrier, settings, draft, error);
}

static bool set_stamp(const char *stamp, int64_t time)
{
    return file_replace(stamp, "", WRITE_CACHED, NULL) &&
           utime(stamp, &(struct utimbuf){time, time}) == 0;
}

void direct_mail_alert(const char *folder, const char *problem, int64_t now)
{
    g_autofree char *stamp = g_build_filename(folder, ALERT_STAMP, NULL);
    g_autofree char *file = g_build_filename(folder, SETTINGS_FILE, NULL);
    struct stat status;
    if (stat(stamp, &status) == 0 && ABS(now - status.st_mtime) < DAY)
        return;
    g_autoptr(YamlReader) yaml = yaml_reader_load(file, NULL);
    Node *root = yaml ? yaml_reader_root(yaml) : NULL;
    MailSettings settings = mail_settings_read(root, folder);
    /* With no stamp, he would be mailed at every run. */
    if (!settings.master || node_failed(root) || !folder_admits_user(folder, NULL) ||
        !set_stamp(stamp, now))
        return;
    g_autoptr(GString) body = g_string_new("");
    layout_paragraph(body, LANGUAGE_EN, PHRASE(&MAIL_MASTER_ALERT, problem));
    MailDraft draft = {.to = settings.master,
                       .date = now,
                       .subject = MAIL_SUBJECT_ALERT.text[LANGUAGE_EN],
                       .body = body->str};
    g_autoptr(Carrier) carrier = carrier_open(&settings, NULL);
    if (!carrier || send_text(carrier, &settings, draft, NULL) != CARRIAGE_DONE)
        set_stamp(stamp, now - DAY + HOUR); /* to try again in an hour */
}
