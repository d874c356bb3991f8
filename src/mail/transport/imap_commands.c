#include "mail/transport/imap_commands.h"

#include <time.h>

#include "mail/parse/parsed_mail.h"

typedef struct mailimap_msg_att_static Attribute;

enum { DAY_SECONDS = 24 * 60 * 60 };

static const Attribute *attribute_of(const struct mailimap_msg_att *mail, int type)
{
    EACH_CELL (cell, mail->att_list) {
        const struct mailimap_msg_att_item *item = cell->data;
        if (item->att_type == MAILIMAP_MSG_ATT_ITEM_STATIC &&
            item->att_data.att_static->att_type == type)
            return item->att_data.att_static;
    }
    return NULL;
}

/* Takes the two attributes that are asked for beside the UID; `second` may be NULL. */
static int fetch(mailimap *imap, struct mailimap_set *uids, struct mailimap_fetch_att *first,
                 struct mailimap_fetch_att *second, clist **answers)
{
    struct mailimap_fetch_type *wanted = mailimap_fetch_type_new_fetch_att_list_empty();
    mailimap_fetch_type_new_fetch_att_list_add(wanted, mailimap_fetch_att_new_uid());
    mailimap_fetch_type_new_fetch_att_list_add(wanted, first);
    if (second)
        mailimap_fetch_type_new_fetch_att_list_add(wanted, second);
    int code = mailimap_uid_fetch(imap, uids, wanted, answers);
    if (code != MAILIMAP_NO_ERROR) /* libetpan has freed them */
        *answers = NULL;
    mailimap_fetch_type_free(wanted);
    mailimap_set_free(uids);
    return code;
}

/* The zone is a number such as -330, for 3 h 30 behind UTC. */
static int64_t time_of(const struct mailimap_date_time *date)
{
    struct tm fields = {.tm_year = date->dt_year - 1900,
                        .tm_mon = date->dt_month - 1,
                        .tm_mday = date->dt_day,
                        .tm_hour = date->dt_hour - date->dt_zone / 100,
                        .tm_min = date->dt_min - date->dt_zone % 100,
                        .tm_sec = date->dt_sec};
    return timegm(&fields);
}

/* SINCE takes a day in the server's own zone, so it starts a day early. */
static int search(mailimap *imap, bool all, int64_t since, clist **uids)
{
    struct mailimap_search_key *keys = mailimap_search_key_new_multiple_empty();
    struct mailimap_search_key *undeleted = mailimap_search_key_new_all();
    undeleted->sk_type = MAILIMAP_SEARCH_KEY_UNDELETED;
    mailimap_search_key_multiple_add(keys, undeleted);
    struct tm day;
    if (!all && gmtime_r(&(time_t){since - DAY_SECONDS}, &day))
        mailimap_search_key_multiple_add(
            keys, mailimap_search_key_new_since(
                      mailimap_date_new(day.tm_mday, day.tm_mon + 1, day.tm_year + 1900)));
    int code = mailimap_uid_search(imap, NULL, keys, uids);
    if (code != MAILIMAP_NO_ERROR)
        *uids = NULL;
    mailimap_search_key_free(keys);
    return code;
}

/* The dates, by UID. They belong to the answers. */
static GHashTable *index_dates(const clist *answers)
{
    GHashTable *dates = g_hash_table_new(g_int_hash, g_int_equal);
    EACH_CELL (cell, answers) {
        const Attribute *uid = attribute_of(cell->data, MAILIMAP_MSG_ATT_UID);
        const Attribute *date = attribute_of(cell->data, MAILIMAP_MSG_ATT_INTERNALDATE);
        if (uid && date)
            g_hash_table_insert(dates, (void *)&uid->att_data.att_uid,
                                date->att_data.att_internal_date);
    }
    return dates;
}

/* The search says what is there, since a server may leave a damaged mail out of a FETCH. The sizes
 * are not asked for, since that mail would then fail the whole listing. */
int imap_list(mailimap *imap, const Waiting *model, int64_t since, GArray *waiting)
{
    clist *uids = NULL;
    clist *answers = NULL;
    int code = search(imap, model->place == PLACE_INBOX, since, &uids);
    uint32_t first = UINT32_MAX;
    EACH_CELL (cell, uids)
        first = MIN(first, *(const uint32_t *)cell->data);
    if (first < UINT32_MAX)
        code = fetch(imap, mailimap_set_new_interval(first, 0),
                     mailimap_fetch_att_new_internaldate(), NULL, &answers);
    g_autoptr(GHashTable) dates = index_dates(answers);
    EACH_CELL (cell, uids) {
        Waiting mail = *model;
        mail.uid = *(const uint32_t *)cell->data;
        const struct mailimap_date_time *date = g_hash_table_lookup(dates, &mail.uid);
        mail.arrived = date ? time_of(date) : time(NULL);
        if (mail.place != PLACE_INBOX && mail.arrived < since)
            continue;
        mail.location = g_strdup(model->location);
        mail.key = g_strdup_printf("%s/%u/%u", mail.location, mail.validity, mail.uid);
        g_array_append_val(waiting, mail);
    }
    g_clear_pointer(&uids, mailimap_search_result_free);
    g_clear_pointer(&answers, mailimap_fetch_list_free);
    return code == MAILIMAP_ERROR_UID_FETCH ? MAILIMAP_NO_ERROR : code;
}

int imap_fetch(mailimap *imap, uint32_t uid, GBytes **raw, size_t *size)
{
    clist *answers = NULL;
    int code = fetch(imap, mailimap_set_new_single(uid), mailimap_fetch_att_new_rfc822_size(),
                     mailimap_fetch_att_new_body_peek_section_partial(mailimap_section_new(NULL), 0,
                                                                      MAIL_MAX_BYTES + 1),
                     &answers);
    *raw = NULL;
    EACH_CELL (cell, answers) {
        const Attribute *body = attribute_of(cell->data, MAILIMAP_MSG_ATT_BODY_SECTION);
        const Attribute *whole = attribute_of(cell->data, MAILIMAP_MSG_ATT_RFC822_SIZE);
        const struct mailimap_msg_att_body_section *text =
            body ? body->att_data.att_body_section : NULL;
        /* An empty text for a mail that has a size is a refusal too. */
        if (*raw || !text || !text->sec_body_part ||
            (text->sec_length == 0 && whole && whole->att_data.att_rfc822_size > 0))
            continue;
        *raw = g_bytes_new(text->sec_body_part, text->sec_length);
        *size = text->sec_length;
    }
    g_clear_pointer(&answers, mailimap_fetch_list_free);
    return code;
}

static int mark_deleted(mailimap *imap, struct mailimap_set *uids)
{
    struct mailimap_flag_list *flags = mailimap_flag_list_new_empty();
    mailimap_flag_list_add(flags, mailimap_flag_new_deleted());
    struct mailimap_store_att_flags *change = mailimap_store_att_flags_new_add_flags_silent(flags);
    int code = mailimap_uid_store(imap, uids, change);
    mailimap_store_att_flags_free(change);
    return code;
}

int imap_move(mailimap *imap, struct mailimap_set *uids, const char *folder)
{
    if (mailimap_has_extension(imap, "MOVE"))
        return mailimap_uid_move(imap, uids, folder);
    int code = mailimap_uid_copy(imap, uids, folder);
    if (code == MAILIMAP_NO_ERROR)
        code = mark_deleted(imap, uids);
    if (code != MAILIMAP_NO_ERROR)
        return code;
    return mailimap_has_uidplus(imap) ? mailimap_uid_expunge(imap, uids) : mailimap_expunge(imap);
}
