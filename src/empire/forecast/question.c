#include "empire/forecast/question.h"

#include <string.h>

#include "base/array.h"
#include "base/error.h"
#include "base/text.h"
#include "catalogs/forecast.h"
#include "empire/model/formulas.h"

/* The first ones are the ShipClasses. */
typedef enum {
    MEANS_DEFENSES = SHIP_CLASS_COUNT,
    MEANS_PERCENT,
    MEANS_AGAINST,
    MEANS_NOTHING,
    MEANINGS
} Meaning;

/* Folded, with a space on each side. A final "s" may be added to any. */
static const char *const spellings[MEANINGS] = {
    [SHIP_TO] = " to torpilleur torpedo ",
    [SHIP_ES] = " es escorteur escort ",
    [SHIP_CR] = " cr croiseur cruiser ",
    [SHIP_CU] = " cu cuirasse battleship ",
    [SHIP_BA] = " ba battlestar ",
    [MEANS_DEFENSES] = " def defense defence ",
    [MEANS_PERCENT] = " % ",
    [MEANS_AGAINST] = " contre vs versus against ",
    [MEANS_NOTHING] = " et and a at boat point de of ",
};

typedef struct {
    Question *question;
    const Rules *rules;
    const View *view;
    Language language;
    GError **error;
    Contender side;
    int64_t number; /* that waits for its word, or NONE */
} QuestionReader;

static bool object(const QuestionReader *reader, const Phrase *objection)
{
    g_autofree char *reason = phrase_text(reader->language, objection);
    g_autofree char *text = said(reader->language, &FORECAST_NOT_UNDERSTOOD, reason);
    return fail(reader->error, "%s", text);
}

static Meaning meaning_of(const char *word)
{
    int length = (int)strlen(word);
    g_autofree char *whole = g_strdup_printf(" %s ", word);
    g_autofree char *singular =
        g_strdup_printf(" %.*s ", length - g_str_has_suffix(word, "s"), word);
    Meaning meaning = 0;
    while (meaning < MEANINGS && !strstr(spellings[meaning], whole) &&
           !strstr(spellings[meaning], singular))
        meaning++;
    return meaning;
}

static bool take_efficiency(QuestionReader *reader, int64_t number)
{
    int32_t *efficiency = &reader->question->efficiencies[reader->side];
    if (*efficiency || number < 1 || number > MAX_EFFICIENCY)
        return object(reader, PHRASE(&FORECAST_BAD_EFFICIENCY, MAX_EFFICIENCY));
    *efficiency = (int32_t)number;
    return true;
}

static bool take_troops(QuestionReader *reader, Meaning meaning, int64_t number, const char *word)
{
    Troops *troops = &reader->question->troops[reader->side];
    bool ground = meaning == MEANS_DEFENSES;
    if (ground && reader->side == CONTENDER_FIRST)
        return object(reader, PHRASE(&FORECAST_DEFENSES_FIRST));
    int64_t *count = ground ? &troops->points : &troops->ships.count[meaning];
    int64_t most = ground ? reader->rules->defenses.ceiling : MAX_SHIPS;
    if (number > most - *count)
        return object(reader, PHRASE(&FORECAST_TOO_MANY, word, most));
    *count += number;
    return true;
}

static bool expect_no_number(const QuestionReader *reader)
{
    return reader->number == NONE || object(reader, PHRASE(&FORECAST_LONE_NUMBER, reader->number));
}

static bool take_word(QuestionReader *reader, const char *word)
{
    if (g_ascii_isdigit(*word)) {
        if (!expect_no_number(reader))
            return false;
        reader->number = 0;
        for (const char *digit = word; *digit; digit++)
            if (g_ascii_isdigit(*digit))
                reader->number = MIN(reader->number * 10 + (*digit - '0'), MAX_SHIPS + 1);
        return true;
    }
    Meaning meaning = meaning_of(word);
    if (meaning == MEANINGS)
        return object(reader, PHRASE(&FORECAST_UNKNOWN_WORD, word));
    if (meaning == MEANS_NOTHING)
        return true;
    if (meaning == MEANS_AGAINST) {
        if (reader->side == CONTENDER_SECOND)
            return object(reader, PHRASE(&FORECAST_TWO_SIDES));
        reader->side = CONTENDER_SECOND;
        return expect_no_number(reader);
    }
    int64_t number = reader->number;
    reader->number = NONE;
    if (number == NONE)
        return object(reader, PHRASE(&FORECAST_NO_NUMBER, word));
    return meaning == MEANS_PERCENT ? take_efficiency(reader, number)
                                    : take_troops(reader, meaning, number, word);
}

#define SEPARATORS " ,.;+()?\"'"
#define DIGITS "0123456789"

/* As a report writes it, "12,500" or "12 500" too. */
static size_t number_length(const char *text)
{
    size_t length = strspn(text, DIGITS);
    bool grouped = length <= 3;
    while (grouped && (text[length] == ',' || text[length] == ' ') &&
           strspn(text + length + 1, DIGITS) == 3)
        length += 1 + 3;
    return length;
}

/* A number, a "%", or a run of anything else: "10cr" is two words. */
static size_t word_length(const char *text)
{
    if (*text == '%')
        return 1;
    return g_ascii_isdigit(*text) ? number_length(text) : strcspn(text, SEPARATORS DIGITS "%");
}

/* The length of `name` if the text begins with it as whole words, or else 0. */
static size_t name_length(const char *text, const char *name)
{
    g_autofree char *folded = text_fold(name);
    size_t length = strlen(folded);
    bool opens = strncmp(text, folded, length) == 0;
    return opens && (!text[length] || strchr(SEPARATORS, text[length])) ? length : 0;
}

static void take_star(const QuestionReader *reader, const KnownStar *star)
{
    Troops *troops = &reader->question->troops[reader->side];
    if (reader->side == CONTENDER_FIRST) {
        if (star->detachment)
            ships_add(&troops->ships, &star->detachment->ships);
        return;
    }
    Opposition opposition = opposition_at(reader->view, star);
    ships_add(&troops->ships, &opposition.fleet.troops.ships);
    troops->points = opposition.ground.troops.points;
    reader->question->target = star;
}

/* Returns the length of the star's name or the domain's id that opens the text, or 0. */
static size_t take_name(const QuestionReader *reader, const char *text)
{
    const View *view = reader->view;
    if (!view || reader->number != NONE || g_ascii_isdigit(*text))
        return 0;
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        size_t length = name_length(text, star->name);
        if (length > 0) {
            take_star(reader, star);
            return length;
        }
    }
    EACH_IN (const Contact, contact, view->contacts, view->contact_count) {
        size_t length = name_length(text, view->domains[contact->domain].id);
        if (length > 0 && reader->side == CONTENDER_SECOND) {
            reader->question->enemy = contact->domain;
            return length;
        }
    }
    return 0;
}

bool question_read(Question *question, const char *text, const Rules *rules, const View *view,
                   Language language, GError **error)
{
    *question = (Question){.enemy = NONE};
    QuestionReader reader = {question, rules, view, language, error, CONTENDER_FIRST, NONE};
    if (strlen(text) > QUESTION_MAX_BYTES)
        return object(&reader, PHRASE(&FORECAST_TOO_LONG, QUESTION_MAX_BYTES));
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *folded = text_fold(valid);
    for (const char *at = folded + strspn(folded, SEPARATORS); *at; at += strspn(at, SEPARATORS)) {
        size_t name = take_name(&reader, at);
        g_autofree char *word = g_strndup(at, name ? name : word_length(at));
        at += strlen(word);
        if (!name && !take_word(&reader, word))
            return false;
    }
    if (!expect_no_number(&reader))
        return false;
    EACH_IN (const Troops, troops, question->troops, CONTENDERS)
        if (ships_total(&troops->ships) + troops->points == 0)
            return object(&reader, question->target && troops != question->troops
                                       ? PHRASE(&FORECAST_NOTHING_KNOWN, question->target->name)
                                       : PHRASE(&FORECAST_TWO_SIDES));
    return true;
}
