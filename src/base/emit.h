/* Writes a tree of values as JSON or YAML, with its keys in the order that they were set. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdint.h>
#include <stdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* A number in units of 10^-places: an integer where it is whole. Exact up to 15 digits. */
json_t *json_decimal(int64_t number, int places);

void emit_json(GString *out, const json_t *tree);
/* Compact, and safe inside an HTML script element. */
void emit_script_json(GString *out, const json_t *tree);
void emit_yaml(GString *out, const json_t *tree);

/* For a tree with lazy lists (see lazy_list.h). Ask ferror whether all was written. */
void emit_json_file(FILE *file, const json_t *tree, const GArray *lazy);
void emit_yaml_file(FILE *file, const json_t *tree, const GArray *lazy);
