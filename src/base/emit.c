#include "base/emit.h"

#include <string.h>
#include <yaml.h>

#include "base/fixed.h"
#include "base/lazy_list.h"

enum { EXACT_DIGITS = 15, YAML_LINE_WIDTH = 100, FLOW_DEPTH = 2 };

json_t *json_decimal(int64_t number, int places)
{
    int64_t unit = power_of_ten(places);
    return number % unit ? json_real((double)number / (double)unit) : json_integer(number / unit);
}

static int append_json(const char *text, size_t size, void *out)
{
    g_string_append_len(out, text, (gssize)size);
    return 0;
}

static void dump(void *out, const json_t *tree, json_dump_callback_t append, size_t layout)
{
    json_dump_callback(tree, append, out,
                       layout | JSON_ENCODE_ANY | JSON_REAL_PRECISION(EXACT_DIGITS));
}

void emit_json(GString *out, const json_t *tree)
{
    dump(out, tree, append_json, JSON_INDENT(1));
    g_string_append_c(out, '\n');
}

/* Where JSON goes whose lines are indented by `depth` more. */
typedef struct {
    FILE *file;
    int depth;
} JsonFile;

static int print_json(const char *text, size_t size, void *out)
{
    const JsonFile *json = out;
    for (const char *end = text + size; text < end; text++) {
        (void)putc_unlocked(*text, json->file);
        for (int space = 0; *text == '\n' && space < json->depth; space++)
            (void)putc_unlocked(' ', json->file);
    }
    return 0;
}

static void print_marks(JsonFile out, const char *marks)
{
    print_json(marks, strlen(marks), &out);
}

/* The same text as emit_json gives. No lazy list lies within a list. */
static void print_lazy_json(JsonFile out, json_t *value, const GArray *lazy)
{
    JsonFile inner = {out.file, out.depth + 1};
    LazyList list = lazy_list_of(lazy, value);
    if (list.count > 0) {
        for (size_t index = 0; index < list.count; index++) {
            g_autoptr(json_t) item = list.make(list.source, index);
            print_marks(inner, index == 0 ? "[\n" : ",\n");
            dump(&inner, item, print_json, JSON_INDENT(1));
        }
        print_marks(out, "\n]");
    } else if (json_object_size(value) > 0) {
        for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at)) {
            g_autoptr(json_t) key = json_string(json_object_iter_key(at));
            print_marks(inner, at == json_object_iter(value) ? "{\n" : ",\n");
            dump(&inner, key, print_json, 0);
            print_marks(inner, ": ");
            print_lazy_json(inner, json_object_iter_value(at), lazy);
        }
        print_marks(out, "\n}");
    } else {
        dump(&out, value, print_json, 0);
    }
}

void emit_json_file(FILE *file, const json_t *tree, const GArray *lazy)
{
    print_lazy_json((JsonFile){file, 0}, (json_t *)tree, lazy);
    (void)putc('\n', file);
}

/* In JSON a "<" can only be inside a string, where its escape means the same. */
static int append_script_json(const char *text, size_t size, void *out)
{
    for (const char *end = text + size; text < end; text++) {
        if (*text == '<')
            g_string_append(out, "\\u003c");
        else
            g_string_append_c((GString *)out, *text);
    }
    return 0;
}

void emit_script_json(GString *out, const json_t *tree)
{
    dump(out, tree, append_script_json, JSON_COMPACT);
}

/* Whether some YAML reader would take the bare text for a number, a flag or null. */
static bool needs_quotes(const char *text)
{
    static const char *const words[] = {"null", "true", "false", "yes", "no", "on", "off"};
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_ascii_strcasecmp(text, words[i]) == 0)
            return true;
    return !g_ascii_isalpha(*text) && (unsigned char)*text < 0x80;
}

static void emit_scalar(yaml_emitter_t *emitter, const char *text, bool quoted)
{
    yaml_event_t event;
    yaml_scalar_event_initialize(&event, NULL, NULL, (const yaml_char_t *)text, -1, true, true,
                                 quoted ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
    yaml_emitter_emit(emitter, &event);
}

static bool is_collection(const json_t *value)
{
    return json_is_array(value) || json_is_object(value);
}

/* A record of plain values, or of small records, reads best on one line. */
static bool is_record(json_t *map, int levels)
{
    for (void *at = json_object_iter(map); at; at = json_object_iter_next(map, at)) {
        json_t *value = json_object_iter_value(at);
        if (json_is_array(value) ||
            (json_is_object(value) && (levels == 1 || !is_record(value, levels - 1))))
            return false;
    }
    return true;
}

static void emit_value(yaml_emitter_t *emitter, json_t *value, const GArray *lazy, int depth);

static void emit_map(yaml_emitter_t *emitter, json_t *map, const GArray *lazy, int depth)
{
    bool flows = depth >= FLOW_DEPTH && is_record(map, 2);
    yaml_event_t event;
    yaml_mapping_start_event_initialize(&event, NULL, NULL, true,
                                        flows ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
    yaml_emitter_emit(emitter, &event);
    for (void *at = json_object_iter(map); at; at = json_object_iter_next(map, at)) {
        const char *key = json_object_iter_key(at);
        emit_scalar(emitter, key, needs_quotes(key));
        emit_value(emitter, json_object_iter_value(at), lazy, depth + 1);
    }
    yaml_mapping_end_event_initialize(&event);
    yaml_emitter_emit(emitter, &event);
}

static void emit_list(yaml_emitter_t *emitter, LazyList list, int depth)
{
    g_autoptr(json_t) first = list.count > 0 ? list.make(list.source, 0) : NULL;
    bool flows = !is_collection(first);
    yaml_event_t event;
    yaml_sequence_start_event_initialize(
        &event, NULL, NULL, true, flows ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
    yaml_emitter_emit(emitter, &event);
    for (size_t index = 0; index < list.count; index++) {
        g_autoptr(json_t) item = list.make(list.source, index);
        emit_value(emitter, item, NULL, depth + 1);
    }
    yaml_sequence_end_event_initialize(&event);
    yaml_emitter_emit(emitter, &event);
}

static void emit_value(yaml_emitter_t *emitter, json_t *value, const GArray *lazy, int depth)
{
    if (json_is_object(value)) {
        emit_map(emitter, value, lazy, depth);
    } else if (json_is_array(value)) {
        emit_list(emitter, lazy_list_of(lazy, value), depth);
    } else if (json_is_string(value)) {
        emit_scalar(emitter, json_string_value(value), needs_quotes(json_string_value(value)));
    } else if (json_is_integer(value)) {
        char text[G_ASCII_DTOSTR_BUF_SIZE];
        g_snprintf(text, sizeof text, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
        emit_scalar(emitter, text, false);
    } else {
        /* YAML spells decimals, flags and null as JSON does. */
        char text[G_ASCII_DTOSTR_BUF_SIZE] = "";
        json_dumpb(value, text, sizeof text - 1,
                   JSON_ENCODE_ANY | JSON_REAL_PRECISION(EXACT_DIGITS));
        emit_scalar(emitter, text, false);
    }
}

static int append_yaml(void *out, unsigned char *text, size_t size)
{
    return append_json((const char *)text, size, out) == 0;
}

static int print_yaml(void *file, unsigned char *text, size_t size)
{
    (void)fwrite(text, 1, size, file);
    return true;
}

static void write_yaml(yaml_write_handler_t *write, void *out, const json_t *tree,
                       const GArray *lazy)
{
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_output(&emitter, write, out);
    yaml_emitter_set_unicode(&emitter, true);
    yaml_emitter_set_width(&emitter, YAML_LINE_WIDTH);

    yaml_event_t event;
    yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING);
    yaml_emitter_emit(&emitter, &event);
    yaml_document_start_event_initialize(&event, NULL, NULL, NULL, true);
    yaml_emitter_emit(&emitter, &event);
    emit_value(&emitter, (json_t *)tree, lazy, 0);
    yaml_document_end_event_initialize(&event, true);
    yaml_emitter_emit(&emitter, &event);
    yaml_emitter_flush(&emitter);
    yaml_emitter_delete(&emitter);
}

void emit_yaml(GString *out, const json_t *tree)
{
    write_yaml(append_yaml, out, tree, NULL);
}

void emit_yaml_file(FILE *file, const json_t *tree, const GArray *lazy)
{
    write_yaml(print_yaml, file, tree, lazy);
}
