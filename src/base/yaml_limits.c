#include "base/yaml_limits.h"

#include <stdio.h>
#include <sys/stat.h>
#include <yaml.h>

#include "base/error.h"
#include "base/yaml_reader.h"

/* A smaller file cannot fill much memory, and is not worth reading twice. */
enum { LARGE_BYTES = 1 << 20, CHUNK_BYTES = 16 << 10 };

/* Nearly every value follows a comma or a line break, and counting those is far quicker than
 * parsing. */
static bool check_separators(FILE *file, const char *path, GError **error)
{
    for (unsigned separators = 0; separators <= YAML_READER_MAX_NODES;) {
        char chunk[CHUNK_BYTES] = {0};
        if (feof(file) || ferror(file) || fread(chunk, 1, sizeof chunk, file) == 0)
            return true;
        for (size_t i = 0; i < sizeof chunk; i++)
            separators += chunk[i] == ',' || chunk[i] == '\n';
    }
    return fail(error, "%s has too many values: the limit is %d", path, YAML_READER_MAX_NODES);
}

/* Only ASCII gives a document its shape, so any encoding will do: other bytes are read as a letter,
 * and the zeros of UTF-16 are left out. */
static int read_as_ascii(void *file, unsigned char *bytes, size_t room, size_t *size)
{
    *size = 0;
    for (size_t read = 0; *size == 0 && (read = fread(bytes, 1, room, file)) > 0;)
        for (size_t i = 0; i < read; i++)
            if (bytes[i])
                bytes[(*size)++] =
                    g_ascii_isprint(bytes[i]) || g_ascii_isspace(bytes[i]) ? bytes[i] : 'x';
    return true;
}

static void skip_byte_order_mark(FILE *file)
{
    int byte = getc(file);
    while (byte > SCHAR_MAX)
        byte = getc(file);
    (void)ungetc(byte, file);
}

static bool check_depth(FILE *file, const char *path, GError **error)
{
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    skip_byte_order_mark(file);
    yaml_parser_set_input(&parser, read_as_ascii, file);
    int depth = 0;
    bool sound = true;
    for (yaml_event_t event; sound && yaml_parser_parse(&parser, &event) && event.type;) {
        if (event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT)
            depth--;
        else if (depth > YAML_READER_MAX_DEPTH)
            sound = fail(error, "%s:%zu: " YAML_TOO_DEEP, path, event.start_mark.line + 1);
        depth += event.type == YAML_SEQUENCE_START_EVENT || event.type == YAML_MAPPING_START_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return sound;
}

bool yaml_limits_check(const char *path, GError **error)
{
    struct stat status;
    bool large = stat(path, &status) == 0 && status.st_size >= LARGE_BYTES &&
                 status.st_size <= YAML_READER_MAX_BYTES;
    FILE *file = large ? fopen(path, "re") : NULL;
    if (!file)
        return true;
    bool sound = check_separators(file, path, error) &&
                 (fseek(file, 0, SEEK_SET) != 0 || check_depth(file, path, error));
    (void)fclose(file);
    return sound;
}
