#include "cli/post.h"

#include "mail/herald.h"

typedef struct {
    OfficeTask task;
    const void *data;
} Change;

int64_t cli_now(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}

bool cli_at_office(Call *call, Access access, OfficeTask task, const void *data, GError **error)
{
    g_autoptr(Folder) folder = folder_open(call->operands[0], access, cli_games, error);
    g_autoptr(Office) office = folder ? office_open(folder, cli_now(), error) : NULL;
    return office && task(office, call, data, error) && db_ok(office->db, error);
}

static bool make_change(Office *office, Call *call, const void *data, GError **error)
{
    const Change *change = data;
    if (!herald_catch_up(office, error))
        return false;
    db_begin(office->db);
    if (change->task(office, call, change->data, error) && office_commit(office, error))
        return herald_catch_up(office, error);
    g_string_truncate(call->out, 0);
    return false;
}

bool cli_change_office(Call *call, OfficeTask task, const void *data, GError **error)
{
    return cli_at_office(call, ACCESS_WAIT, make_change, &(Change){task, data}, error);
}
