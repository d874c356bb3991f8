#include "render/composer.h"

#include "base/array.h"
#include "base/order_block.h"
#include "catalogs/club.h"
#include "catalogs/composer.h"
#include "catalogs/composer_script.h"
#include "render/html.h"
#include "render/page_data.h"

static const char *word(const ReportWriter *writer, const Message *message)
{
    return message->text[writer->language];
}

void composer_open_page(ReportWriter *writer, const char *title, const char *const *stylesheets)
{
    if (writer->context->live)
        html_open_served_page(writer->out, writer->language, title, stylesheets);
    else
        html_open_page(writer->out, writer->language, title, stylesheets);
}

void composer_header(ReportWriter *writer)
{
    const LivePage *live = writer->context->live;
    if (live && live->header)
        g_string_append(writer->out, live->header);
}

void composer_footer(ReportWriter *writer)
{
    const LivePage *live = writer->context->live;
    if (live && live->footer)
        g_string_append(writer->out, live->footer);
}

bool composer_is_closed(const ReportContext *context)
{
    return context->live && context->live->closed;
}

void composer_words(GString *out, Language language)
{
    page_data_words(out, language, COMPOSER_SCRIPT_MESSAGES);
}

void composer_search(GString *out, const char *label)
{
    html_markup(out, "<div id=search role=search><input type=search autocomplete=off "
                     "spellcheck=false aria-keyshortcuts=/");
    html_attribute(out, "aria-label", label);
    html_attribute(out, "placeholder", label);
    html_markup(out, "><div></div></div>");
}

void composer_open(ReportWriter *writer, const Message *how_to)
{
    GString *out = writer->out;
    html_element(html_markup(out, "</section>\n<section id=orders hidden>"), "h2",
                 word(writer, &COMPOSER_TITLE));
    writer_say(writer, TONE_NOTE, how_to);
    html_text(html_markup(out, "<p id=not-kept class=\"item alert\">"),
              word(writer, &COMPOSER_NOT_KEPT));
    html_text(html_markup(out, "</p><p id=no-orders>"), word(writer, &COMPOSER_NO_ORDERS));
    html_markup(out, "</p><ul id=draft tabindex=-1></ul><div id=notice role=status></div>\n");
}

void composer_open_fold(ReportWriter *writer, const char *id, const Message *title)
{
    html_attribute(html_markup(writer->out, "<details"), "id", id);
    html_element(g_string_append_c(writer->out, '>'), "summary", word(writer, title));
}

void composer_close_fold(ReportWriter *writer)
{
    html_markup(writer->out, "</details>\n");
}

void composer_open_choice(ReportWriter *writer, const char *slot, const char *name,
                          const char *detail)
{
    GString *out = writer->out;
    html_text(html_markup(out, "<label class=choice><span>"), name);
    html_element(g_string_append_c(out, ' '), "small", detail);
    html_attribute(html_markup(out, "</span><select"), "name", slot);
    g_string_append_c(out, '>');
}

void composer_option(ReportWriter *writer, const ComposerOption *option)
{
    GString *out = writer->out;
    html_attribute(html_markup(out, "<option"), "value", option->order);
    if (option->advice && *option->advice)
        html_attribute(out, "data-advice", option->advice);
    if (option->group) {
        html_attribute(out, "data-group", option->group);
        html_attribute(out, "data-why", option->group_reason);
    }
    html_text(g_string_append_c(out, '>'), option->label);
}

void composer_close_choice(ReportWriter *writer)
{
    html_markup(writer->out, "</select></label>\n");
}

void composer_open_letters(ReportWriter *writer)
{
    composer_open_fold(writer, "letters", &COMPOSER_LETTERS);
    html_text(html_markup(writer->out, "<label class=choice>"), word(writer, &COMPOSER_RECIPIENT));
    html_markup(writer->out, "<select id=recipient>");
}

void composer_close_letters(ReportWriter *writer)
{
    g_autofree char *press = g_strjoin(" ", keyword_text(KEYWORD_MESSAGE, writer->language),
                                       word(writer, &CLUB_ALL), NULL);
    composer_option(writer,
                    &(ComposerOption){.order = press, .label = word(writer, &COMPOSER_EVERYBODY)});
    composer_close_choice(writer);
    html_attribute(html_markup(writer->out, "<textarea id=message rows=4"), "aria-label",
                   word(writer, &COMPOSER_MESSAGE));
    html_attribute(writer->out, "placeholder", word(writer, &COMPOSER_MESSAGE));
    html_markup(writer->out, "></textarea>");
    composer_close_fold(writer);
}

static void write_typing(ReportWriter *writer)
{
    GString *out = writer->out;
    composer_open_fold(writer, "typing", &COMPOSER_TYPING);
    html_markup(out, "<div class=row><input id=typed autocomplete=off spellcheck=false");
    html_attribute(out, "aria-label", word(writer, &COMPOSER_TYPING));
    html_text(html_markup(out, "><button id=add-typed>"), word(writer, &COMPOSER_SCRIPT_ADD));
    html_markup(out, "</button></div>");
    composer_close_fold(writer);
}

static void write_waiting(ReportWriter *writer)
{
    composer_open_choice(writer, "wait", word(writer, &COMPOSER_EARLY_TURN), "");
    composer_option(writer, &(ComposerOption){.order = "", .label = word(writer, &COMPOSER_READY)});
    composer_option(writer, &(ComposerOption){.order = keyword_text(KEYWORD_WAIT, writer->language),
                                              .label = word(writer, &COMPOSER_WAIT)});
    composer_close_choice(writer);
}

static void write_block(ReportWriter *writer)
{
    GString *out = writer->out;
    html_text(html_markup(out, "<label class=choice>"), word(writer, &COMPOSER_PASSWORD));
    html_markup(out, "<input id=password autocomplete=off autocapitalize=none spellcheck=false>"
                     "</label><textarea id=block readonly");
    html_attribute(out, "aria-label", word(writer, &COMPOSER_BLOCK));
    html_text(html_markup(out, "></textarea><div class=row><button id=copy class=main>"),
              word(writer, &COMPOSER_COPY));
    html_text(html_markup(out, "</button><a id=mail>"), word(writer, &COMPOSER_MAIL));
    html_markup(out, "</a></div><p id=status role=status></p>\n");
}

static void write_sending(ReportWriter *writer, const LivePage *live)
{
    GString *out = writer->out;
    html_text(html_markup(out, "<div class=row><button id=send class=main>"),
              word(writer, live->solo ? &COMPOSER_END_TURN : &COMPOSER_SEND));
    html_markup(out, "</button><span id=held></span></div><p id=status role=status></p>"
                     "<pre id=receipt tabindex=-1 hidden></pre><div id=forecast></div>\n");
}

/* As the judge understood it, which is how the page's forms know it. */
static json_t *held_order(const OrderLine *line, const Verdict *verdict, Language language)
{
    const char *order = verdict->refusal ? line->typed : verdict->order;
    if (!line->body)
        return json_string(order);
    return json_sprintf("%s\n%s\n%s", order, line->body,
                        keyword_text(KEYWORD_END_MESSAGE, language));
}

static json_t *held_orders(const LivePage *live, Language language)
{
    json_t *orders = json_array();
    if (!live->held)
        return orders;
    if (live->held->waits)
        json_array_append_new(orders, json_string(keyword_text(KEYWORD_WAIT, language)));
    const GArray *lines = live->held->lines;
    EACH (const Verdict, verdict, live->held_verdicts->items) {
        const OrderLine *line = array_find(lines->data, lines->len, sizeof *line, verdict->line);
        json_array_append_new(orders, line ? held_order(line, verdict, language)
                                           : json_string(verdict->order));
    }
    return orders;
}

static json_t *spellings(const Keyword *keywords, size_t count)
{
    json_t *list = json_array();
    EACH_IN (const Keyword, keyword, keywords, count)
        for (Language language = 0; language < LANGUAGE_COUNT; language++)
            json_array_append_new(list, json_string(keyword_text(*keyword, language)));
    return list;
}

/* The ComposerData of composer.js. Being JSON, it holds no line that would open a block. */
static json_t *composer_data(const ReportWriter *writer, const char *seat_id, int32_t turn)
{
    static const Keyword of_letters[] = {KEYWORD_DOMAIN, KEYWORD_MESSAGE, KEYWORD_END_MESSAGE};
    static const Keyword of_frame[] = {KEYWORD_GAME, KEYWORD_DOMAIN, KEYWORD_TURN, KEYWORD_MESSAGE,
                                       KEYWORD_END};
    const ReportContext *context = writer->context;
    Language language = writer->language;
    return json_pack(
        "{so so so so ss ss ss so so}", "key",
        json_sprintf("stellaire %s %s %s %d", context->game_name, context->seed_commitment, seat_id,
                     turn),
        "game", json_sprintf("%s %s", keyword_text(KEYWORD_GAME, language), context->game_name),
        "seat", json_sprintf("%s %s", keyword_text(KEYWORD_DOMAIN, language), seat_id), "turn",
        json_sprintf("%s %d", keyword_text(KEYWORD_TURN, language), turn), "end",
        keyword_text(KEYWORD_END, language), "address", context->address ? context->address : "",
        "endOfLetter", keyword_text(KEYWORD_END_MESSAGE, language), "letterKeywords",
        spellings(of_letters, G_N_ELEMENTS(of_letters)), "frameKeywords",
        spellings(of_frame, G_N_ELEMENTS(of_frame)));
}

void composer_close(ReportWriter *writer, const char *seat_id, int32_t turn)
{
    const LivePage *live = writer->context->live;
    json_t *data = composer_data(writer, seat_id, turn);
    write_typing(writer);
    if (live ? !live->solo : writer->context->address != NULL)
        write_waiting(writer);
    if (live) {
        write_sending(writer, live);
        json_object_set_new(data, "live",
                            json_pack("{si sb sb so}", "turn", turn, "solo", live->solo, "hasHeld",
                                      live->held != NULL, "held",
                                      held_orders(live, writer->language)));
    } else {
        write_block(writer);
    }
    page_data(writer->out, "composer-data", data);
}
