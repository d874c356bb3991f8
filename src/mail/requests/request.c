#include "mail/requests/request.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "catalogs/club.h"
#include "catalogs/request.h"
#include "host/orders/letters.h"
#include "mail/outbox/seats.h"
#include "mail/requests/confirm.h"
#include "mail/requests/games.h"
#include "mail/requests/services.h"
#include "mail/requests/status.h"
#include "mail/requests/talk.h"

enum { MANY_WORDS = 100, LINE_MAX_BYTES = 1000, GREETING_MAX_WORDS = 4 };

/* A line with another count of words is no request: "Report" may also be a star. The word
 * FULL after it is not counted. */
struct RequestKind {
    const Message *keyword;
    size_t min_words, max_words;
    Trust trust;
    RequestScope scope;
    void (*serve)(const Request *request, Reply *reply);
};

static const RequestKind kinds[] = {
    {&REQUEST_HELP, 0, 0, TRUST_STRANGER, SCOPE_OWN_GAMES, serve_help},
    {&REQUEST_RULES, 0, 0, TRUST_STRANGER, SCOPE_OWN_GAMES, serve_rules},
    {&CLUB_GAMES, 0, 0, TRUST_STRANGER, SCOPE_ANY_GAME, serve_games},
    {&REQUEST_JOIN, 0, MANY_WORDS, TRUST_STRANGER, SCOPE_NEW_GAME, serve_join},
    {&REQUEST_CONFIRM, 1, 1, TRUST_STRANGER, SCOPE_ANY_GAME, serve_confirm},
    {&REQUEST_PASSWORD, 0, 0, TRUST_ADDRESS, SCOPE_OWN_GAMES, serve_password},
    {&CLUB_STATUS, 0, 0, TRUST_ADDRESS, SCOPE_OWN_GAMES, serve_status},
    {&REQUEST_REPORT, 0, 1, TRUST_ADDRESS, SCOPE_OWN_GAMES, serve_report},
    {&REQUEST_ODDS, 0, MANY_WORDS, TRUST_ADDRESS, SCOPE_OWN_GAMES, serve_odds},
    {&REQUEST_ADDRESS, 1, 2, TRUST_PLAYER, SCOPE_OWN_GAMES, serve_address},
    {&REQUEST_ABSENCE, 1, 1, TRUST_PLAYER, SCOPE_OWN_GAMES, serve_absence},
    {&REQUEST_SUBSTITUTE, 1, 3, TRUST_PLAYER, SCOPE_OWN_GAMES, serve_substitute},
    {&REQUEST_RESIGN, 0, 0, TRUST_PLAYER, SCOPE_OWN_GAMES, serve_resign},
    {&REQUEST_HTML, 1, 1, TRUST_PLAYER, SCOPE_OWN_GAMES, serve_html},
    {&REQUEST_LANGUAGE, 1, 1, TRUST_PLAYER, SCOPE_OWN_GAMES, serve_language},
};

static const RequestKind letter_kind = {&REQUEST_NOW,    2,           2, TRUST_SUBSTITUTE,
                                        SCOPE_OWN_GAMES, serve_letter};
static const RequestKind master_kind = {
    &CLUB_MASTER, 1, 2, TRUST_SUBSTITUTE, SCOPE_OWN_GAMES, serve_letter_to_master};
static const RequestKind last_word_kind = {&CLUB_ALL,      1, 2, TRUST_SUBSTITUTE, SCOPE_OWN_GAMES,
                                           serve_last_word};

void request_free(Request *request)
{
    g_strfreev(request->words);
    g_free(request->body);
    g_free(request->other_game);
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

static Request *parse_words(char **words)
{
    const Spelling *keyword = words[0] ? find_keyword(words[0]) : NULL;
    if (keyword)
        return request_new(keyword->kind, keyword->language, words + 1);
    g_autofree char *phrase = g_strjoinv(" ", words);
    keyword = find_keyword(phrase);
    return keyword ? request_new(keyword->kind, keyword->language, (char *[]){NULL}) : NULL;
}

/* Reads the words without those from `start` on that spell the game's name, if they do. */
static Request *parse_without_name(char **words, size_t start, char **name)
{
    g_autoptr(GPtrArray) rest = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    size_t length = g_strv_length(name), matched = 0;
    for (size_t i = 0; words[i]; i++) {
        g_autofree char *folded = text_fold(words[i]);
        if (i < start || i >= start + length)
            g_ptr_array_add(rest, words[i]);
        else
            matched += g_str_equal(g_strstrip(g_strdelimit(folded, "[]:,", ' ')), name[i - start]);
    }
    Request *request =
        matched == length && rest->len > 0 ? parse_words((char **)rest->pdata) : NULL;
    if (request)
        request->names_game = true;
    return request;
}

/* "STATUS lyra", but not "Help me". */
static Request *parse_for_other_game(char **words)
{
    g_autofree char *capitals = g_utf8_strup(words[0], -1);
    if (g_strv_length(words) != 2 || !g_str_equal(capitals, words[0]))
        return NULL;
    Request *request = parse_words((char *[]){words[0], NULL});
    if (request)
        request->other_game = g_strdup(words[1]);
    return request;
}

/* The game's name may follow the keyword or, but for a name to sign up with, end the line. */
static Request *parse_line(const char *line, const Folder *folder)
{
    g_auto(GStrv) words = split_words(line);
    g_autofree char *folded = text_fold(folder->setup.name);
    g_auto(GStrv) name = split_words(g_strdelimit(folded, "[]:,", ' '));
    size_t count = g_strv_length(words), length = g_strv_length(name);
    if (count == 0)
        return NULL;
    Request *request = count > length ? parse_without_name(words, 1, name) : NULL;
    const Spelling *first = find_keyword(words[0]);
    if (!request && count > length + 1 && !(first && first->kind->scope == SCOPE_NEW_GAME))
        request = parse_without_name(words, count - length, name);
    if (!request)
        request = parse_words(words);
    return request ? request : parse_for_other_game(words);
}

static Request *parse_letter(const OrderLine *line, const Folder *folder)
{
    Addressee addressee = letter_addressee(folder, line);
    if (addressee == TO_ALL && !folder->latest.over)
        return NULL;
    const RequestKind *kind = addressee == TO_ALL      ? &last_word_kind
                              : addressee == TO_MASTER ? &master_kind
                                                       : &letter_kind;
    g_auto(GStrv) words = split_words(line->typed);
    g_autoptr(Request) letter = request_new(kind, LANGUAGE_EN, words + 1);
    if (!letter || (kind == &letter_kind && !word_is(letter->words[1], &REQUEST_NOW)))
        return NULL;
    letter->body = g_strdup(line->body);
    return g_steal_pointer(&letter);
}

static Request *parse_order_line(const OrderLine *line, const Folder *folder)
{
    if (strlen(line->typed) > LINE_MAX_BYTES)
        return NULL;
    if (line->body)
        return parse_letter(line, folder);
    /* One who has a password has joined already: the line is the game's. */
    g_auto(GStrv) words = split_words(line->typed);
    g_autoptr(Request) request = parse_words(words);
    return request && request->kind->scope != SCOPE_NEW_GAME ? g_steal_pointer(&request) : NULL;
}

GPtrArray *requests_take(Block *block, const Folder *folder)
{
    GPtrArray *requests = g_ptr_array_new_with_free_func((GDestroyNotify)request_free);
    guint kept = 0;
    EACH (OrderLine, line, block->lines) {
        Request *request = parse_order_line(line, folder);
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
Request *request_of_line(const char *text, const Folder *folder)
{
    if (strlen(text) > LINE_MAX_BYTES)
        return NULL;
    static GOnce once = G_ONCE_INIT;
    const GRegex *dressing = g_once(&once, compile_dressing, NULL);
    g_autofree char *line = text_line(text);
    g_autofree char *bare = g_regex_replace_literal(dressing, line, -1, 0, "", 0, NULL);
    return bare ? parse_line(bare, folder) : NULL;
}

/* The first line that is not blank; "" if it is too long. `*text` moves past it. */
static char *take_line(const char **text)
{
    const char *start = *text + strspn(*text, " \t\n");
    size_t length = strcspn(start, "\n");
    *text = start + length;
    return g_strndup(start, length <= LINE_MAX_BYTES ? length : 0);
}

static Request *parse_opening(const char *text, const Folder *folder)
{
    g_autofree char *first = take_line(&text);
    g_autofree char *second = take_line(&text);
    g_auto(GStrv) words = split_words(first);
    bool may_greet = words[0] && g_strv_length(words) <= GREETING_MAX_WORDS;
    Request *request = request_of_line(first, folder);
    return request || !may_greet ? request : request_of_line(second, folder);
}

/* Where those write who answer below the mail that they quote. */
static const char *below_quote(const char *body)
{
    const char *quoted = g_strrstr(body, "\n>");
    return quoted ? quoted + 1 + strcspn(quoted + 1, "\n") : "";
}

Request *request_of_mail(const ParsedMail *parsed, const Folder *folder)
{
    Request *request = parse_opening(parsed->body, folder);
    if (!request)
        request = parse_opening(below_quote(parsed->body), folder);
    return request ? request : request_of_line(parsed->subject, folder);
}

RequestScope request_scope(const Request *request)
{
    return request->kind->scope;
}

bool request_admits_stranger(const Request *request, const MailContext *context, const char *sender)
{
    if (request->kind->serve == serve_confirm)
        return confirmation_awaited(context, sender);
    return request->kind->trust == TRUST_STRANGER;
}

void request_serve(const Request *request, Reply *reply)
{
    const RequestKind *kind = request->kind;
    reply->request = kind->keyword;
    if (kind->serve != serve_confirm && !queue_allows(reply->context, reply_charge(reply)))
        reply->reason = &REQUEST_TOO_MANY;
    else if (request->other_game || reply->arrival->ambiguous)
        ask_which_game(request, reply);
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
