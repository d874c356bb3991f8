#include "mail/requests/request.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "catalogs/request.h"
#include "mail/outbox/seats.h"
#include "mail/requests/confirm.h"
#include "mail/requests/services.h"

enum { MANY_WORDS = 100, LINE_MAX_BYTES = 1000, GREETING_MAX_WORDS = 4 };

/* A line with another count of words is no request: "Report" may also be a star. The word
 * FULL after it is not counted. */
struct RequestKind {
    const Message *keyword;
    size_t min_words, max_words;
    Trust trust;
    void (*serve)(const Request *request, Reply *reply);
};

static const RequestKind kinds[] = {
    {&REQUEST_HELP, 0, 0, TRUST_STRANGER, serve_help},
    {&REQUEST_RULES, 0, 0, TRUST_STRANGER, serve_rules},
    {&REQUEST_JOIN, 0, MANY_WORDS, TRUST_STRANGER, serve_join},
    {&REQUEST_CONFIRM, 1, 1, TRUST_STRANGER, serve_confirm},
    {&REQUEST_PASSWORD, 0, 0, TRUST_ADDRESS, serve_password},
    {&REQUEST_REPORT, 0, 1, TRUST_ADDRESS, serve_report},
    {&REQUEST_ODDS, 0, MANY_WORDS, TRUST_ADDRESS, serve_odds},
    {&REQUEST_ADDRESS, 1, 2, TRUST_PLAYER, serve_address},
    {&REQUEST_ABSENCE, 1, 1, TRUST_PLAYER, serve_absence},
    {&REQUEST_SUBSTITUTE, 1, 3, TRUST_PLAYER, serve_substitute},
    {&REQUEST_RESIGN, 0, 0, TRUST_PLAYER, serve_resign},
    {&REQUEST_HTML, 1, 1, TRUST_PLAYER, serve_html},
    {&REQUEST_LANGUAGE, 1, 1, TRUST_PLAYER, serve_language},
};

static const RequestKind letter_kind = {&REQUEST_NOW, 2, 2, TRUST_SUBSTITUTE, serve_letter};

void request_free(Request *request)
{
    g_strfreev(request->words);
    g_free(request->body);
    g_free(request);
}

static GStrv split_words(const char *line)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_auto(GStrv) pieces = g_strsplit_set(line, " *", -1);
    for (char **piece = pieces; *piece; piece++)
        if (**piece)
            g_strv_builder_add(words, *piece);
    return g_strv_builder_end(words);
}

/* Folded, with "_" between words, as "MOT DE PASSE" and "MOT_DE_PASSE" are the same. */
static char *spelling_of(const char *text)
{
    return g_strdelimit(text_fold(text), " ", '_');
}

typedef struct {
    const RequestKind *kind;
    Language language;
    char *spelling;
} Spelling;

enum { SPELLING_COUNT = G_N_ELEMENTS(kinds) * LANGUAGE_COUNT };

static void *spell_keywords(void *unused G_GNUC_UNUSED)
{
    Spelling *spellings = g_new(Spelling, SPELLING_COUNT);
    for (size_t i = 0; i < SPELLING_COUNT; i++) {
        const RequestKind *kind = &kinds[i / LANGUAGE_COUNT];
        Language language = (Language)(i % LANGUAGE_COUNT);
        spellings[i] = (Spelling){kind, language, spelling_of(kind->keyword->text[language])};
    }
    return spellings;
}

static const Spelling *find_keyword(const char *typed)
{
    static GOnce once = G_ONCE_INIT;
    const Spelling *spellings = g_once(&once, spell_keywords, NULL);
    g_autofree char *spelling = spelling_of(typed);
    EACH_IN (const Spelling, known, spellings, SPELLING_COUNT)
        if (g_str_equal(spelling, known->spelling))
            return known;
    return NULL;
}

static Request *request_new(const RequestKind *kind, Language language, char **words)
{
    size_t count = 0;
    for (char **word = words; *word; word++)
        count += kind->serve != serve_report || !word_is(*word, &REQUEST_FULL);
    if (count < kind->min_words || count > kind->max_words)
        return NULL;
    Request *request = g_new0(Request, 1);
    *request = (Request){.kind = kind, .language = language, .words = g_strdupv(words)};
    return request;
}

static Request *parse_line(const char *line)
{
    g_auto(GStrv) words = split_words(line);
    if (!words[0])
        return NULL;
    const Spelling *keyword = find_keyword(words[0]);
    if (keyword)
        return request_new(keyword->kind, keyword->language, words + 1);
    keyword = find_keyword(line);
    return keyword ? request_new(keyword->kind, keyword->language, (char *[]){NULL}) : NULL;
}

bool word_is(const char *typed, const Message *keyword)
{
    g_autofree char *spelling = spelling_of(typed);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        g_autofree char *known = spelling_of(keyword->text[language]);
        if (g_str_equal(spelling, known))
            return true;
    }
    return false;
}

static Request *parse_letter(const OrderLine *line)
{
    g_auto(GStrv) words = split_words(line->typed);
    Request *letter = request_new(&letter_kind, LANGUAGE_EN, words + 1);
    if (letter && !word_is(letter->words[1], &REQUEST_NOW))
        g_clear_pointer(&letter, request_free);
    if (letter)
        letter->body = g_strdup(line->body);
    return letter;
}

static Request *parse_order_line(const OrderLine *line)
{
    if (strlen(line->typed) > LINE_MAX_BYTES)
        return NULL;
    if (line->body)
        return parse_letter(line);
    /* One who has a password has joined already: the line is the game's. */
    g_autoptr(Request) request = parse_line(line->typed);
    return request && !request_is_join(request) ? g_steal_pointer(&request) : NULL;
}

GPtrArray *requests_take(Block *block)
{
    GPtrArray *requests = g_ptr_array_new_with_free_func((GDestroyNotify)request_free);
    guint kept = 0;
    EACH (OrderLine, line, block->lines) {
        Request *request = parse_order_line(line);
        if (request)
            g_ptr_array_add(requests, request);
        else
            g_array_index(block->lines, OrderLine, kept++) = *line;
    }
    g_array_set_size(block->lines, kept);
    return requests;
}

static void *compile_dressing(void *unused G_GNUC_UNUSED)
{
    return g_regex_new("^(\\[[^]]*\\]|\\s|(re|aw|отв\\w*) ?:)*[\\s\"«“]*|[\\s\"»”.!?]*$",
                       G_REGEX_CASELESS, 0, NULL);
}

/* People put quotes around what they were told to write, phones add a full stop, and a subject may
 * start with "Re:" and a game's name. */
static Request *parse_loose(const char *text)
{
    static GOnce once = G_ONCE_INIT;
    const GRegex *dressing = g_once(&once, compile_dressing, NULL);
    g_autofree char *line = text_line(text);
    g_autofree char *bare = g_regex_replace_literal(dressing, line, -1, 0, "", 0, NULL);
    return bare ? parse_line(bare) : NULL;
}

/* The first line that is not blank; "" if it is too long. `*text` moves past it. */
static char *take_line(const char **text)
{
    const char *start = *text + strspn(*text, " \t\n");
    size_t length = strcspn(start, "\n");
    *text = start + length;
    return g_strndup(start, length <= LINE_MAX_BYTES ? length : 0);
}

static Request *parse_opening(const char *text)
{
    g_autofree char *first = take_line(&text);
    g_autofree char *second = take_line(&text);
    g_auto(GStrv) words = split_words(first);
    bool may_greet = words[0] && g_strv_length(words) <= GREETING_MAX_WORDS;
    Request *request = parse_loose(first);
    return request || !may_greet ? request : parse_loose(second);
}

/* Where those write who answer below the mail that they quote. */
static const char *below_quote(const char *body)
{
    const char *quoted = g_strrstr(body, "\n>");
    return quoted ? quoted + 1 + strcspn(quoted + 1, "\n") : "";
}

Request *request_of_mail(const ParsedMail *parsed)
{
    Request *request = parse_opening(parsed->body);
    if (!request)
        request = parse_opening(below_quote(parsed->body));
    return request ? request : parse_loose(parsed->subject);
}

bool request_is_join(const Request *request)
{
    return request->kind->serve == serve_join;
}

bool request_admits_stranger(const Request *request, const MailContext *context, const char *sender)
{
    if (request->kind->serve == serve_confirm)
        return confirmation_awaited(context, sender);
    /* Those who come just too late are told so. */
    if (request_is_join(request) && context->folder->latest.turn == 0)
        return true;
    return request->kind->trust == TRUST_STRANGER && seat_first_open(context) != NO_SEAT;
}

void request_serve(const Request *request, Reply *reply)
{
    const RequestKind *kind = request->kind;
    reply->request = kind->keyword;
    if (kind->serve != serve_confirm && !queue_allows(reply->context, reply_charge(reply)))
        reply->reason = &REQUEST_TOO_MANY;
    else if (reply->trust >= kind->trust)
        kind->serve(request, reply);
    else if (reply->recipient.substitute)
        reply_refuse(reply, PHRASE(&REQUEST_NOT_FOR_SUBSTITUTE, kind->keyword));
    else
        reply_refuse(reply, PHRASE(&REQUEST_NEEDS_PASSWORD, kind->keyword));
}

bool request_number(const Request *request, Reply *reply, size_t index, int32_t low, int32_t high,
                    int32_t *number)
{
    gint64 value = 0;
    if (!g_ascii_string_to_signed(request->words[index], 10, low, high, &value, NULL)) {
        reply_refuse(reply, PHRASE(&REQUEST_BAD_NUMBER, request->kind->keyword, low, high));
        return false;
    }
    *number = (int32_t)value;
    return true;
}
