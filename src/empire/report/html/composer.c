/* The composer's forms. Each option's value is a whole order that the judge accepts. */
#include "catalogs/composer.h"
#include "base/array.h"
#include "base/order_block.h"
#include "catalogs/report.h"
#include "empire/model/names.h"
#include "empire/orders/judge.h"
#include "empire/orders/orders.h"
#include "empire/orders/terms.h"
#include "empire/report/html/parts.h"
#include "empire/report/words.h"
#include "render/html.h"
#include "render/text_layout.h"

typedef struct {
    ReportWriter *writer;
    const View *view;
    GString *out;
    Judge *judge;
} Composer;

static const char *word(const Composer *composer, const Message *message)
{
    return message->text[composer->view->language];
}

static void open_fold(const Composer *composer, const char *id, const Message *title)
{
    html_attribute(html_markup(composer->out, "<details"), "id", id);
    html_element(g_string_append_c(composer->out, '>'), "summary", word(composer, title));
}

static void write_button(const Composer *composer, const char *attributes, const Message *label)
{
    g_string_append_c(g_string_append(html_markup(composer->out, "<button "), attributes), '>');
    html_text(composer->out, word(composer, label));
    html_markup(composer->out, "</button>");
}

static void write_order_attribute(const Composer *composer, const char *name, const Order *order)
{
    GString *text = g_string_truncate(composer->writer->list, 0);
    order_write(text, composer->view, order);
    html_attribute(composer->out, name, text->str);
}

/* Of the options that share a `group`, the composer keeps one. */
static void write_option(const Composer *composer, const Order *order, const char *group,
                         const Message *label)
{
    if (judge_objection(composer->judge, order))
        return;
    html_markup(composer->out, "<option");
    write_order_attribute(composer, "value", order);
    if (group)
        html_attribute(composer->out, "data-group", group);
    html_text(g_string_append_c(composer->out, '>'), word(composer, label));
}

static void open_choice(const Composer *composer, const char *name, const char *detail)
{
    html_text(html_markup(composer->out, "<label class=choice><span>"), name);
    html_element(g_string_append_c(composer->out, ' '), "small", detail);
    html_markup(composer->out, "</span><select");
}

/* Its options are in the order of the postures; the one in force gives no order. */
static void write_directive(const Composer *composer, const KnownSector *sector)
{
    GString *out = composer->out;
    open_choice(composer, fleet_id(sector).text, sector->name);
    layout_number(html_markup(out, " data-sector="), sector - composer->view->sectors, 0);
    g_string_append_c(out, '>');
    for (Posture posture = 0; posture < POSTURE_COUNT; posture++) {
        if (posture == sector->fleet->directive)
            html_text(html_markup(out, "<option value=\"\" selected>"),
                      word(composer, posture_words[posture]));
        else
            write_option(
                composer,
                &(Order){.kind = ORDER_DIRECTIVE, .sector = sector->id, .posture = posture}, NULL,
                posture_words[posture]);
    }
    html_markup(out, "</select></label>\n");
}

static void write_scope(const Composer *composer, BudgetKind kind, const KnownSector *sector)
{
    const View *view = composer->view;
    GString *out = composer->out;
    const Budget *budget =
        sector ? view_planetary_budget(view, sector) : &view->treasury.budgets[kind];
    Order order = {.kind = ORDER_BUDGET, .budget_kind = kind, .sector = sector ? sector->id : NONE};
    html_markup(out, "<option");
    write_order_attribute(composer, "value", &order);
    if (sector && sector->fleet->has_budget) {
        order.kind = ORDER_BUDGET_RESET;
        write_order_attribute(composer, "data-reset", &order);
    }
    html_markup(out, " data-shares=\"");
    for (int line = 0; line < budget_line_counts[kind]; line++)
        layout_number(line ? g_string_append_c(out, ' ') : out, budget->share[line], 0);
    html_text(html_markup(out, "\">"),
              sector ? sector->name : word(composer, &COMPOSER_EVERYWHERE));
}

static void write_budget(const Composer *composer, BudgetKind kind, const GPtrArray *fleets)
{
    GString *out = composer->out;
    html_element(html_markup(out, "<fieldset>"), "legend", word(composer, budget_words[kind]));
    html_attribute(html_markup(out, "<select"), "aria-label", word(composer, &REPORT_SECTOR));
    g_string_append(out, kind == BUDGET_PLANETARY ? ">" : " hidden>");
    write_scope(composer, kind, NULL);
    for (guint i = 0; kind == BUDGET_PLANETARY && i < fleets->len; i++)
        write_scope(composer, kind, fleets->pdata[i]);
    html_markup(out, "</select>");
    for (int line = 0; line < budget_line_counts[kind]; line++) {
        html_text(html_markup(out, "<label class=choice>"),
                  word(composer, budget_line_words[kind][line]));
        html_attribute(html_markup(out, "<input type=number min=0 max=100"), "name",
                       budget_line_text(kind, line, composer->view->language));
        html_markup(out, "></label>");
    }
    html_markup(out, "<output></output>");
    write_button(composer, "class=main", &COMPOSER_ADD);
    write_button(composer, "hidden", &COMPOSER_RESET_BUDGET);
    html_markup(out, "</fieldset>\n");
}

static void write_pacts(const Composer *composer, const Contact *contact)
{
    static const struct {
        OrderKind kind;
        const char *group;
        const Message *label;
    } pacts[] = {
        {ORDER_WAR, NULL, &COMPOSER_WAR},
        {ORDER_PEACE, NULL, &COMPOSER_PEACE},
        {ORDER_ALLIANCE_PROPOSE, NULL, &COMPOSER_PROPOSE},
        {ORDER_ALLIANCE_ACCEPT, "alliance", &COMPOSER_ACCEPT},
        {ORDER_ALLIANCE_REFUSE, NULL, &COMPOSER_REFUSE},
        {ORDER_ALLIANCE_LEAVE, "alliance", &COMPOSER_LEAVE},
        {ORDER_ALLEGIANCE, "allegiance", &COMPOSER_ALLEGIANCE},
    };
    const PublicDomain *domain = &composer->view->domains[contact->domain];
    open_choice(composer, domain->name, domain->id);
    html_markup(composer->out, "><option value=\"\">—");
    for (size_t i = 0; i < G_N_ELEMENTS(pacts); i++) {
        bool pointless =
            (pacts[i].kind == ORDER_ALLIANCE_LEAVE && !contact->ally) ||
            (pacts[i].kind == ORDER_WAR && contact->at_war && !contact->we_offer_peace);
        if (!pointless)
            write_option(composer, &(Order){.kind = pacts[i].kind, .other = contact->domain},
                         pacts[i].group, pacts[i].label);
    }
    html_markup(composer->out, "</select></label>\n");
}

static void write_letter(const Composer *composer)
{
    const View *view = composer->view;
    GString *out = composer->out;
    html_attribute(html_markup(out, "<div id=letter><select id=recipient"), "aria-label",
                   word(composer, &COMPOSER_RECIPIENT));
    g_string_append_c(out, '>');
    EACH_IN (const Contact, contact, view->contacts, view->contact_count) {
        const Order order = {.kind = ORDER_MESSAGE, .other = contact->domain, .text = "."};
        if (judge_objection(composer->judge, &order))
            continue;
        html_markup(out, "<option");
        write_order_attribute(composer, "value", &order);
        html_text(g_string_append_c(out, '>'), view->domains[contact->domain].name);
    }
    html_attribute(html_markup(out, "</select><textarea id=message rows=3"), "aria-label",
                   word(composer, &COMPOSER_MESSAGE));
    html_attribute(out, "placeholder", word(composer, &COMPOSER_MESSAGE));
    html_attribute(out, "data-end", keyword_text(KEYWORD_END_MESSAGE, view->language));
    html_markup(out, "></textarea>");
    write_button(composer, "id=post class=main", &COMPOSER_ADD);
    html_markup(out, "</div>");
}

static void write_forms(const Composer *composer)
{
    const View *view = composer->view;
    g_autoptr(GPtrArray) fleets = fleets_in_order(view);
    open_fold(composer, "directives", &COMPOSER_DIRECTIVES);
    for (guint i = 0; i < fleets->len; i++)
        write_directive(composer, fleets->pdata[i]);
    html_markup(composer->out, "</details>");

    open_fold(composer, "budgets", &COMPOSER_BUDGETS);
    html_markup(composer->out, "<div>");
    for (BudgetKind kind = 0; kind < BUDGET_KINDS; kind++)
        write_budget(composer, kind, fleets);
    html_markup(composer->out, "</div></details>");

    if (view->contact_count == 0)
        return;
    open_fold(composer, "pacts", &REPORT_DIPLOMACY);
    EACH_IN (const Contact, contact, view->contacts, view->contact_count)
        if (!view->domains[contact->domain].rank.out)
            write_pacts(composer, contact);
    write_letter(composer);
    html_markup(composer->out, "</details>");
}

/* The block's frame is in attributes, so that the page itself holds no line that opens one. */
static void write_block(const Composer *composer)
{
    const View *view = composer->view;
    const ReportContext *context = composer->writer->context;
    GString *out = composer->out;
    GString *text = composer->writer->list;
    html_text(html_markup(out, "<label class=choice>"), word(composer, &COMPOSER_PASSWORD));
    html_markup(out, "<input id=password autocomplete=off autocapitalize=none spellcheck=false>"
                     "</label><textarea id=block readonly");
    html_attribute(out, "aria-label", word(composer, &COMPOSER_BLOCK));
    g_string_printf(text, "%s %s", keyword_text(KEYWORD_GAME, view->language), context->game_name);
    html_attribute(out, "data-game", text->str);
    g_string_printf(text, "%s %s", keyword_text(KEYWORD_DOMAIN, view->language),
                    view->domains[view->self].id);
    html_attribute(out, "data-domain", text->str);
    g_string_printf(text, "%s %d", keyword_text(KEYWORD_TURN, view->language), view->turn + 1);
    html_attribute(out, "data-turn", text->str);
    html_attribute(out, "data-end", keyword_text(KEYWORD_END, view->language));
    html_markup(out, "></textarea>");
    write_button(composer, "id=copy class=main", &COMPOSER_COPY);
    html_attribute(html_markup(out, " <a id=mail"), "data-address",
                   context->address ? context->address : "");
    html_text(g_string_append_c(out, '>'), word(composer, &COMPOSER_MAIL));
    html_markup(out, "</a> <span id=copied role=status></span>");
}

void write_composer(ReportWriter *writer)
{
    g_autoptr(Judge) judge = judge_new(writer->view);
    const Composer composer = {writer, writer->view, writer->out, judge};
    html_markup(writer->out, "</section>\n<section id=orders hidden>");
    html_element(writer->out, "h2", word(&composer, &COMPOSER_TITLE));
    writer_say(writer, TONE_NOTE, &COMPOSER_HOW_TO);
    html_markup(writer->out, "<ul id=draft></ul>");
    write_forms(&composer);
    write_block(&composer);
}
