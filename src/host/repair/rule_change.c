#include "host/repair/rule_change.h"

#include <string.h>

#include "base/array.h"
#include "base/emit.h"
#include "base/error.h"
#include "base/text.h"
#include "catalogs/club.h"
#include "host/folder/turn_log.h"
#include "host/repair/edit.h"
#include "host/turn/rule_list.h"
#include "host/turn/scenario.h"

static void change_clear(void *data)
{
    RuleChange *change = data;
    g_free(change->key);
    g_free(change->before);
    g_free(change->after);
}

static bool fail_unknown(json_t *known, const char *key, GError **error)
{
    g_autofree char *typed = text_fold(key);
    Speller speller = speller_for(typed);
    for (void *at = json_object_iter(known); at; at = json_object_iter_next(known, at)) {
        g_autofree char *folded = text_fold(json_object_iter_key(at));
        speller_offer(&speller, folded, json_object_iter_key(at));
    }
    return speller.best
               ? fail(error, "no rule has the key \"%s\": did you mean %s?", key, speller.best)
               : fail(error, "no rule has the key \"%s\": `stellaire rules DIR` lists them", key);
}

static bool apply(json_t *rules, json_t *known, const char *setting, GError **error)
{
    g_autofree char *line = text_line_of_bytes(setting);
    g_auto(GStrv) halves = g_strsplit(line, "=", 2);
    if (g_strv_length(halves) < 2 || !*g_strstrip(halves[1]))
        return fail_as(error, FAILURE_USAGE, "expected KEY=VALUE, not \"%s\"", line);
    if (!json_object_get(known, g_strstrip(halves[0])))
        return fail_unknown(known, halves[0], error);
    g_autoptr(json_t) value = json_loads(halves[1], JSON_DECODE_ANY, NULL);
    if (!value || json_is_null(value))
        value = json_string(halves[1]);
    rule_list_set(rules, halves[0], value);
    return true;
}

/* As the game has read them, which may differ from what was typed. */
static void list_changes(RuleEdit *edit, json_t *before)
{
    g_autoptr(json_t) tree = edit->edited->folder->game->write_rules(edit->edited->state);
    g_autoptr(json_t) after = rule_list_of(tree);
    for (void *at = json_object_iter(before); at; at = json_object_iter_next(before, at)) {
        const char *key = json_object_iter_key(at);
        const json_t *was = json_object_iter_value(at), *is = json_object_get(after, key);
        if (is && !json_equal(was, is))
            g_array_append_vals(
                edit->changes,
                &(RuleChange){g_strdup(key), rule_value_text(was), rule_value_text(is)}, 1);
    }
}

RuleEdit *rule_edit_new(Folder *folder, char *const *settings, const char *reason, GError **error)
{
    g_autoptr(LoadedState) latest =
        folder_is_running(folder, error)
            ? loaded_state_load_checked(folder, folder->latest, WITH_CHRONICLE, error)
            : NULL;
    if (!latest)
        return NULL;
    g_autoptr(GArray) lazy = ARRAY_OF(LazyList);
    g_autoptr(StateTree) tree = state_tree_new(latest, lazy);
    json_t *rules = json_object_get(tree->root, "rules");
    g_autoptr(json_t) before = rule_list_of(rules);
    for (; *settings; settings++)
        if (!apply(rules, before, *settings, error))
            return NULL;
    LoadedState *edited = edit_read_tree(folder, tree->root, lazy, error);
    if (!edited)
        return NULL;
    RuleEdit *edit = g_new(RuleEdit, 1);
    *edit = (RuleEdit){ARRAY_OF(RuleChange), edited, reason};
    g_array_set_clear_func(edit->changes, change_clear);
    list_changes(edit, before);
    return edit;
}

void rule_edit_free(RuleEdit *edit)
{
    g_array_unref(edit->changes);
    loaded_state_free(edit->edited);
    g_free(edit);
}

bool rule_edit_store(const RuleEdit *edit, GError **error)
{
    const Folder *folder = edit->edited->folder;
    g_autoptr(Notices) notices = notices_new();
    g_autoptr(GString) logged = g_string_new("");
    EACH (const RuleChange, change, edit->changes) {
        g_string_append_printf(logged, "%s from %s to %s; ", change->key, change->before,
                               change->after);
        for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
            notices_add(notices, folder, seat,
                        PHRASE(&CLUB_RULE_CHANGED, change->key, change->before, change->after));
    }
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        notices_add(notices, folder, seat, PHRASE(&CLUB_REASON, edit->reason));
    notices_store(notices, folder->db, folder->latest.turn);
    return edit_store(edit->edited, g_string_append(logged, edit->reason)->str, NULL, error);
}
