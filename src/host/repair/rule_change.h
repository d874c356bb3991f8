/* Changing a game's constants while it runs. The folder must be locked. */
#pragma once

#include "host/folder/loaded_state.h"

typedef struct {
    char *key, *before, *after;
} RuleChange;

typedef struct {
    GArray *changes;     /* RuleChange: those whose value is not what it was */
    LoadedState *edited; /* the latest state, with them */
    const char *reason;
} RuleEdit;

/* `settings` are "KEY=VALUE", NULL-ended. Nothing is stored yet. */
RuleEdit *rule_edit_new(Folder *folder, char *const *settings, const char *reason, GError **error);
void rule_edit_free(RuleEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RuleEdit, rule_edit_free)

/* As edit_store, with a notice of each change in every report. */
bool rule_edit_store(const RuleEdit *edit, GError **error);
