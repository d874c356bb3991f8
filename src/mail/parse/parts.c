#include "mail/parse/parts.h"

#include <stdbool.h>
#include <string.h>

#include "base/array.h"
#include "base/order_lines.h"
#include "base/text.h"
#include "mail/parse/flowed.h"
#include "mail/parse/html.h"

enum { FILE_NAME_MAX_LETTERS = 60 };

typedef struct {
    const char *charset; /* of a text with no label */
    GStrvBuilder *attachments, *attachment_names, *attached_mails;
    bool in_attached_mail;
    char *unreadable;
    Flaw flaw;
    int depth, parts;
    size_t bytes, lines;
} Walk;

static void read_object(Walk *walk, GMimeObject *object, GString *body);

static bool has_type(GMimeObject *object, const char *type, const char *subtype)
{
    return g_mime_content_type_is_type(g_mime_object_get_content_type(object), type, subtype);
}

static bool has_parameter(GMimeObject *object, const char *name, const char *value)
{
    const char *found = g_mime_object_get_content_type_parameter(object, name);
    return found && g_ascii_strcasecmp(found, value) == 0;
}

static size_t count_lines(const char *text)
{
    size_t count = 0;
    for (; (text = strchr(text, '\n')); text++)
        count++;
    return count;
}

/* Not g_mime_text_part_get_text, which drops the bytes that contradict the label. */
static char *decode(Walk *walk, GMimePart *part)
{
    GMimeDataWrapper *content = g_mime_part_get_content(part);
    g_autoptr(GMimeStream) stream = g_mime_stream_mem_new();
    if (content)
        g_mime_data_wrapper_write_to_stream(content, stream);
    const GByteArray *bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream));
    walk->bytes += bytes->len;
    if (bytes->len == 0 || walk->bytes > MAIL_MAX_TEXT_BYTES)
        return g_strdup("");
    const char *label = g_mime_object_get_content_type_parameter(GMIME_OBJECT(part), "charset");
    const char *data = (const char *)bytes->data;
    if (memchr(data, '\0', bytes->len)) /* a file saved as UTF-16, which GMime would cut short */
        return text_decode(data, bytes->len, walk->charset);
    const char *usual = walk->charset ? walk->charset : "windows-1252";
    GMimeParserOptions *options = g_mime_parser_options_new();
    g_mime_parser_options_set_fallback_charsets(
        options, (const char *[]){"UTF-8", label ? label : usual, usual, NULL});
    g_autofree char *text = g_mime_utils_decode_8bit(options, data, bytes->len);
    g_mime_parser_options_free(options);
    return text_tidy(text, strlen(text));
}

static void append_text(Walk *walk, GMimePart *part, GString *out)
{
    GMimeObject *object = GMIME_OBJECT(part);
    g_autofree char *text = decode(walk, part);
    walk->lines += count_lines(text);
    if (walk->bytes > MAIL_MAX_TEXT_BYTES || walk->lines > MAIL_MAX_LINES)
        walk->flaw = FLAW_TOO_MUCH_TEXT;
    else if (has_type(object, "text", "html"))
        html_append_text(out, text);
    else if (has_parameter(object, "format", "flowed"))
        flowed_append_text(out, text, has_parameter(object, "delsp", "yes"));
    else
        g_string_append(out, text);
    if (out->len > 0 && out->str[out->len - 1] != '\n')
        g_string_append_c(out, '\n');
}

static bool is_named(const char *name, const char *pattern)
{
    return name && g_regex_match_simple(pattern, name, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static char *shown_name(const char *name)
{
    g_autofree char *line = text_line_of_bytes(name);
    return g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), FILE_NAME_MAX_LETTERS));
}

static void note_unreadable(Walk *walk, GMimeObject *object, const char *name)
{
    g_autofree char *type =
        g_mime_content_type_get_mime_type(g_mime_object_get_content_type(object));
    g_free(walk->unreadable);
    walk->unreadable = shown_name(name                                         ? name
                                  : has_type(object, "application", "ms-tnef") ? "winmail.dat"
                                                                               : type);
}

/* What clients add, or people attach, with no thought of orders. */
static bool is_ornament(GMimeObject *object)
{
    static const char *const types[][2] = {
        {"image", "*"},
        {"audio", "*"},
        {"video", "*"},
        {"text", "html"},
        {"text", "vcard"},
        {"text", "x-vcard"},
        {"text", "calendar"},
        {"text", "x-amp-html"},
        {"text", "watch-html"},
        {"application", "pgp-signature"},
        {"application", "pgp-keys"},
        {"application", "pkcs7-signature"},
        {"application", "x-pkcs7-signature"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        if (has_type(object, types[i][0], types[i][1]))
            return true;
    return false;
}

static void read_file(Walk *walk, GMimePart *part, const char *name)
{
    g_autoptr(GString) text = g_string_new("");
    append_text(walk, part, text);
    g_strv_builder_add(walk->in_attached_mail ? walk->attached_mails : walk->attachments,
                       text->str);
    g_autofree char *shown = shown_name(name ? name : "text/plain");
    if (!walk->in_attached_mail)
        g_strv_builder_add(walk->attachment_names, shown);
}

static void read_leaf(Walk *walk, GMimePart *part, GString *body)
{
    GMimeObject *object = GMIME_OBJECT(part);
    const char *name = g_mime_part_get_filename(part);
    bool attached = name || g_mime_part_is_attachment(part);
    bool plain = has_type(object, "text", "plain");

    if (!attached && (plain || has_type(object, "text", "html"))) {
        append_text(walk, part, body);
    } else if (is_named(name, "\\.te?xt$") ||
               (plain && !is_named(name, "\\.(dat|docx?|odt|rtf|pdf|pages|zip|asc|gpg)$"))) {
        read_file(walk, part, name);
    } else if (!is_ornament(object)) {
        note_unreadable(walk, object, name);
    }
}

static bool is_blank(const char *text)
{
    return text[strspn(text, " \t\n")] == '\0';
}

/* Quoted or not. */
static bool holds_block(const char *text)
{
    g_autoptr(GArray) lines = text_lines_split(text);
    EACH (const TextLine, line, lines) {
        const char *password = order_text_after_word(line->argument);
        if (line->keyword == KEYWORD_DOMAIN && *password && !*order_text_after_word(password))
            return true;
    }
    return false;
}

/* The first that holds a block is read, or else the first that is not blank: they come plainest
 * first, and the plainest marks its quotes most surely. */
static void read_alternatives(Walk *walk, GMimeMultipart *multipart, GString *body)
{
    g_autoptr(GString) chosen = g_string_new("");
    bool settled = false;
    for (int i = 0; i < g_mime_multipart_get_count(multipart); i++) {
        GMimeObject *part = g_mime_multipart_get_part(multipart, i);
        g_autoptr(GString) text = g_string_new("");
        /* Apple Mail puts attachments in the HTML branch. */
        if (!settled || GMIME_IS_MULTIPART(part))
            read_object(walk, part, text);
        if (settled)
            continue;
        settled = holds_block(text->str);
        if (settled || is_blank(chosen->str))
            g_string_assign(chosen, text->str);
    }
    g_string_append(body, chosen->str);
}

static void read_multipart(Walk *walk, GMimeMultipart *multipart, GString *body)
{
    if (has_type(GMIME_OBJECT(multipart), "multipart", "alternative"))
        read_alternatives(walk, multipart, body);
    else
        for (int i = 0; i < g_mime_multipart_get_count(multipart); i++)
            read_object(walk, g_mime_multipart_get_part(multipart, i), body);
}

static void read_attached_mail(Walk *walk, GMimeMessagePart *part)
{
    GMimeMessage *message = g_mime_message_part_get_message(part);
    g_autoptr(GString) body = g_string_new("");
    bool nested = walk->in_attached_mail;
    walk->in_attached_mail = true;
    read_object(walk, message ? g_mime_message_get_mime_part(message) : NULL, body);
    walk->in_attached_mail = nested;
    g_strv_builder_add(walk->attached_mails, body->str);
}

static void read_object(Walk *walk, GMimeObject *object, GString *body)
{
    if (!object || walk->flaw != FLAW_NONE)
        return;
    walk->depth++;
    walk->parts++;
    if (walk->depth > MAIL_MAX_DEPTH || walk->parts > MAIL_MAX_PARTS)
        walk->flaw = FLAW_TOO_INTRICATE;
    else if (GMIME_IS_MULTIPART(object))
        read_multipart(walk, GMIME_MULTIPART(object), body);
    else if (GMIME_IS_MESSAGE_PART(object))
        read_attached_mail(walk, GMIME_MESSAGE_PART(object));
    else if (GMIME_IS_PART(object))
        read_leaf(walk, GMIME_PART(object), body);
    walk->depth--;
}

void parts_read(GMimeMessage *message, const char *charset, ParsedMail *parsed)
{
    g_autoptr(GStrvBuilder) attachments = g_strv_builder_new();
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GStrvBuilder) mails = g_strv_builder_new();
    g_autoptr(GString) body = g_string_new("");
    Walk walk = {.charset = charset,
                 .attachments = attachments,
                 .attachment_names = names,
                 .attached_mails = mails,
                 .unreadable = g_strdup("")};
    read_object(&walk, g_mime_message_get_mime_part(message), body);

    bool whole = walk.flaw == FLAW_NONE;
    parsed->flaw = walk.flaw;
    parsed->body = g_strdup(whole ? body->str : "");
    parsed->attachments = whole ? g_strv_builder_end(attachments) : g_new0(char *, 1);
    parsed->attachment_names = whole ? g_strv_builder_end(names) : g_new0(char *, 1);
    parsed->attached_mails = whole ? g_strv_builder_end(mails) : g_new0(char *, 1);
    parsed->unreadable = walk.unreadable;
}
