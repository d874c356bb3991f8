/* compile_catalog SOURCES OUTPUTS NAME: turns SOURCES/NAME.LANGUAGE.yaml into OUTPUTS/NAME.h and
 * NAME.c, so that a missing translation or value stops the build and no turn parses a catalog. */
#include <stdlib.h>
#include <string.h>

#include "base/catalog.h"
#include "base/text.h"
#include "base/yaml_reader.h"

typedef struct {
    char *prefix;
    YamlReader *documents[LANGUAGE_COUNT]; /* NULL for a language that the catalog lacks */
    GString *header, *source, *list;
} Catalog;

static int form_count(Language language)
{
    int count = 0;
    for (int number = 0; number < 100; number++)
        count = MAX(count, language_plural_form(language, number) + 1);
    return count;
}

/* A bit for each value that the text uses. */
static unsigned values_used(Node *entry, Language language)
{
    unsigned used = 0;
    for (const char *at = node_text(entry, ""); (at = strchr(at, '{')); at++) {
        const char *end = strchr(at, '}');
        int forms = 0;
        for (const char *letter = at; end && letter < end; letter++)
            forms += *letter == '|';
        if (!end || at[1] < '0' || at[1] >= '0' + PHRASE_VALUES || !strchr("|#}", at[2]))
            node_complain(entry, "expected {0}, {0#} or {0|form|forms}");
        else if (forms > 0 && forms != form_count(language))
            node_complain(entry, "expected %d plural forms", form_count(language));
        else
            used |= 1U << (at[1] - '0');
    }
    return used;
}

static void compile_message(Catalog *catalog, Node *english)
{
    const char *key = node_key(english);
    g_autofree char *upper = g_ascii_strup(key, -1);
    g_autofree char *name = g_strconcat(catalog->prefix, "_", upper, NULL);
    g_string_append_printf(catalog->header, "extern const Message %s;\n", name);
    g_string_append_printf(catalog->list, "&%s,\n", name);
    g_string_append_printf(catalog->source, "const Message %s = {\"%s\", {", name, key);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        YamlReader *yaml = catalog->documents[language];
        Node *entry = yaml ? node_need(yaml_reader_root(yaml), key) : english;
        if (yaml && values_used(entry, language) != values_used(english, LANGUAGE_EN))
            node_complain(entry, "does not use the same values as the English text");
        g_autofree char *escaped = g_strescape(node_text(entry, ""), NULL);
        g_string_append_printf(catalog->source, "\"%s\", ", escaped);
    }
    g_string_append(catalog->source, "}};\n");
}

static void compile_messages(Catalog *catalog)
{
    Node *english = yaml_reader_root(catalog->documents[LANGUAGE_EN]);
    for (Node *entry = node_entries(english); entry; entry = node_next(entry))
        compile_message(catalog, entry);
    g_string_append_printf(catalog->header, "extern const Message *const %s_MESSAGES[];\n",
                           catalog->prefix);
    g_string_append_printf(catalog->source, "const Message *const %s_MESSAGES[] = {\n%sNULL};\n",
                           catalog->prefix, catalog->list->str);
}

/* An unchanged file keeps its date, so that nothing is compiled again. */
static bool write_output(const char *folder, const char *name, const char *suffix,
                         const GString *text, GError **error)
{
    g_autofree char *path = g_strconcat(folder, "/", name, suffix, NULL);
    g_autofree char *old = NULL;
    if (g_file_get_contents(path, &old, NULL, NULL) && g_str_equal(old, text->str))
        return true;
    return g_file_set_contents(path, text->str, -1, error);
}

static bool compile(Catalog *catalog, const char *sources, const char *outputs, const char *name,
                    GError **error)
{
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        g_autofree char *path =
            g_strdup_printf("%s/%s.%s.yaml", sources, name, language_codes[language]);
        if (language != LANGUAGE_EN && !g_file_test(path, G_FILE_TEST_EXISTS))
            continue;
        /* Not yaml_reader_load, which would take the no-break spaces for slips. */
        g_autofree char *text = text_load(path, YAML_READER_MAX_BYTES, error);
        catalog->documents[language] = text ? yaml_reader_parse(path, text, error) : NULL;
        if (!catalog->documents[language])
            return false;
    }
    compile_messages(catalog);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        if (catalog->documents[language] &&
            !yaml_reader_finish(catalog->documents[language], error))
            return false;
    return write_output(outputs, name, ".h", catalog->header, error) &&
           write_output(outputs, name, ".c", catalog->source, error);
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        g_printerr("usage: compile_catalog SOURCES OUTPUTS NAME\n");
        return EXIT_FAILURE;
    }
    g_autofree char *prefix = g_strdelimit(g_ascii_strup(argv[3], -1), "-", '_');
    g_autoptr(GString) header = g_string_new("#pragma once\n#include \"base/catalog.h\"\n");
    g_autoptr(GString) source = g_string_new("#include \"base/catalog.h\"\n");
    g_autoptr(GString) list = g_string_new(NULL);
    g_autoptr(GError) error = NULL;
    Catalog catalog = {.prefix = prefix, .header = header, .source = source, .list = list};
    if (!compile(&catalog, argv[1], argv[2], argv[3], &error))
        g_printerr("%s\n", error->message);
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        g_clear_pointer(&catalog.documents[language], yaml_reader_free);
    return error ? EXIT_FAILURE : EXIT_SUCCESS;
}
