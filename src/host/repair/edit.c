#include "host/repair/edit.h"

#include <string.h>

#include "base/emit.h"
#include "base/error.h"
#include "host/turn/folder_sync.h"
#include "host/turn/report_files.h"
#include "host/turn/scenario.h"
#include "storage/history.h"

bool edit_store(LoadedState *edited, const char *reason, const int32_t *missed_turns,
                GError **error)
{
    Folder *folder = edited->folder;
    g_autofree int32_t *unchanged = turn_log_missed_turns(folder, folder->latest.turn);
    if (edited->revision.number == 0)
        history_read(folder->db, folder->latest.number, true, edited->stored);
    return loaded_state_store(edited, CAUSE_EDIT, reason, missed_turns ? missed_turns : unchanged,
                              error) &&
           report_files_write(edited, error) && folder_sync_withdraw_reports(folder, error);
}

static YamlReader *document_of(const json_t *tree, const GArray *lazy, GError **error)
{
    g_autofree char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    if (file)
        emit_json_file(file, tree, lazy);
    if (file && fclose(file) == 0)
        return yaml_reader_parse("", text, error);
    fail_errno(error, "write", "the edited state");
    return NULL;
}

LoadedState *edit_read_tree(Folder *folder, const json_t *tree, const GArray *lazy, GError **error)
{
    g_autoptr(YamlReader) yaml = document_of(tree, lazy, error);
    if (!yaml)
        return NULL;
    Node *root = yaml_reader_root(yaml);
    for (Node *domain = node_items(node_get(root, "domains")); domain; domain = node_next(domain))
        node_get(domain, "id");
    g_autoptr(LoadedState) loaded = scenario_read_state(folder, root);
    g_autoptr(GError) complaint = NULL;
    if (yaml_reader_finish(yaml, &complaint))
        return g_steal_pointer(&loaded);
    /* The line is that of a text which nobody has seen. */
    fail(error, "%s", complaint->message + strspn(complaint->message, ":0123456789 "));
    return NULL;
}

bool edit_award(Folder *folder, int32_t seat, int32_t points, const char *reason, GError **error)
{
    if (!folder->game->award)
        return fail(error, "%s has no points to award: see `stellaire import`", folder->game->name);
    if (!folder_is_running(folder, error))
        return false;
    g_autoptr(LoadedState) loaded =
        loaded_state_load_checked(folder, folder->latest, WITH_CHRONICLE, error);
    if (!loaded || !folder->game->award(loaded->state, seat, points, error))
        return false;
    g_autofree char *logged =
        g_strdup_printf("%+d points to %s: %s", points, folder_player(folder, seat)->id, reason);
    db_begin(folder->db);
    return folder_sync_conclude(folder, edit_store(loaded, logged, NULL, error), error);
}
