/* The composer's forms. Each option's value is a whole order that the judge accepts. */
#include "base/array.h"
#include "catalogs/empire_page.h"
#include "catalogs/report.h"
#include "empire/model/names.h"
#include "empire/orders/advice.h"
#include "empire/orders/judge.h"
#include "empire/orders/orders.h"
#include "empire/orders/terms.h"
#include "empire/report/html/parts.h"
#include "empire/report/words.h"
#include "render/composer.h"
#include "render/html.h"
#include "render/text_layout.h"

typedef struct {
    ReportWriter *writer;
    const View *view;
    GString *out;
    Judge *judge;
} Forms;

static const char *word(const Forms *forms, const Message *message)
{
    return message->text[forms->view->language];
}

/* It lasts until the next call. */
static const char *text_of(const Forms *forms, const Order *order)
{
    GString *text = g_string_truncate(forms->writer->list, 0);
    order_write(text, forms->view, order);
    return text->str;
}

/* `only_one` says why the draft may hold one order of its group, or is NULL. */
static void write_option(const Forms *forms, const Order *order, const char *label,
                         const Message *only_one)
{
    if (judge_objection(forms->judge, order))
        return;
    g_autoptr(GString) advice = g_string_new(NULL);
    order_advise(advice, forms->judge, order);
    composer_option(forms->writer,
                    &(ComposerOption){.order = text_of(forms, order),
                                      .label = label,
                                      .advice = advice->str,
                                      .group = only_one ? only_one->key : NULL,
                                      .group_reason = only_one ? word(forms, only_one) : NULL});
}

/* Its options are in the order of the postures; the one in force gives no order. */
static void write_directive(const Forms *forms, const KnownSector *sector)
{
    UnitId id = fleet_id(sector);
    composer_open_choice(forms->writer, id.text, id.text, sector->name);
    for (Posture posture = 0; posture < POSTURE_COUNT; posture++) {
        const Order order = {.kind = ORDER_DIRECTIVE, .sector = sector->id, .posture = posture};
        const char *label = word(forms, posture_words[posture]);
        if (posture == sector->fleet->directive)
            composer_option(forms->writer, &(ComposerOption){.order = "", .label = label});
        else
            write_option(forms, &order, label, NULL);
    }
    composer_close_choice(forms->writer);
}

static void write_scope(const Forms *forms, BudgetKind kind, const KnownSector *sector)
{
    const View *view = forms->view;
    GString *out = forms->out;
    const Budget *budget =
        sector ? view_planetary_budget(view, sector) : &view->treasury.budgets[kind];
    Order order = {.kind = ORDER_BUDGET, .budget_kind = kind, .sector = sector ? sector->id : NONE};
    html_markup(out, "<option");
    html_attribute(out, "value", text_of(forms, &order));
    if (sector && sector->fleet->has_budget) {
        order.kind = ORDER_BUDGET_RESET;
        html_attribute(out, "data-reset", text_of(forms, &order));
    }
    html_markup(out, " data-shares=\"");
    for (int line = 0; line < budget_line_counts[kind]; line++)
        layout_number(line ? g_string_append_c(out, ' ') : out, budget->share[line], 0);
    html_text(html_markup(out, "\">"),
              sector ? sector->name : word(forms, &EMPIRE_PAGE_EVERYWHERE));
}

static void write_budget(const Forms *forms, BudgetKind kind, const GPtrArray *fleets)
{
    GString *out = forms->out;
    html_element(html_markup(out, "<fieldset>"), "legend", word(forms, budget_words[kind]));
    html_attribute(html_markup(out, "<select"), "aria-label", word(forms, &REPORT_SECTOR));
    g_string_append(out, kind == BUDGET_PLANETARY ? ">" : " hidden>");
    write_scope(forms, kind, NULL);
    for (guint i = 0; kind == BUDGET_PLANETARY && i < fleets->len; i++)
        write_scope(forms, kind, fleets->pdata[i]);
    html_markup(out, "</select>");
    for (int line = 0; line < budget_line_counts[kind]; line++) {
        html_text(html_markup(out, "<label class=choice>"),
                  word(forms, budget_line_words[kind][line]));
        html_attribute(html_markup(out, "<input type=number min=0 max=100"), "name",
                       budget_line_text(kind, line, forms->view->language));
        html_markup(out, "></label>");
    }
    html_text(html_markup(out, "<output></output><button hidden>"),
              word(forms, &EMPIRE_PAGE_RESET_BUDGET));
    html_markup(out, "</button></fieldset>\n");
}

static void write_pacts(const Forms *forms, const Contact *contact)
{
    static const struct {
        OrderKind kind;
        const Message *label, *only_one;
    } pacts[] = {
        {ORDER_WAR, &EMPIRE_PAGE_WAR, NULL},
        {ORDER_PEACE, &EMPIRE_PAGE_PEACE, NULL},
        {ORDER_ALLIANCE_PROPOSE, &EMPIRE_PAGE_PROPOSE, NULL},
        {ORDER_ALLIANCE_ACCEPT, &EMPIRE_PAGE_ACCEPT, &EMPIRE_PAGE_ONE_ALLIANCE},
        {ORDER_ALLIANCE_REFUSE, &EMPIRE_PAGE_REFUSE, NULL},
        {ORDER_ALLEGIANCE, &EMPIRE_PAGE_ALLEGIANCE, &EMPIRE_PAGE_ONE_SUZERAIN},
    };
    const PublicDomain *domain = &forms->view->domains[contact->domain];
    g_autofree char *slot = g_strconcat("pact ", domain->id, NULL);
    composer_open_choice(forms->writer, slot, domain->name, domain->id);
    composer_option(forms->writer, &(ComposerOption){.order = "", .label = "—"});
    for (size_t i = 0; i < G_N_ELEMENTS(pacts); i++)
        if (pacts[i].kind != ORDER_WAR || !contact->at_war || contact->we_offer_peace)
            write_option(forms, &(Order){.kind = pacts[i].kind, .other = contact->domain},
                         word(forms, pacts[i].label), pacts[i].only_one);
    composer_close_choice(forms->writer);
}

static void write_diplomacy_forms(const Forms *forms)
{
    const View *view = forms->view;
    ReportWriter *writer = forms->writer;
    composer_open_fold(writer, "pacts", &REPORT_DIPLOMACY);
    EACH_IN (const Contact, contact, view->contacts, view->contact_count)
        if (!view->domains[contact->domain].rank.out)
            write_pacts(forms, contact);
    if (view_has_allies(view)) {
        composer_open_choice(writer, "alliance", word(forms, &EMPIRE_PAGE_YOUR_ALLIANCE), "");
        composer_option(writer, &(ComposerOption){.order = "", .label = "—"});
        write_option(forms, &(Order){.kind = ORDER_ALLIANCE_LEAVE, .other = NONE},
                     word(forms, &EMPIRE_PAGE_LEAVE), NULL);
        composer_close_choice(writer);
    }
    composer_close_fold(writer);
}

static void write_letter_form(const Forms *forms)
{
    const View *view = forms->view;
    ReportWriter *writer = forms->writer;
    composer_open_letters(writer);
    EACH_IN (const Contact, contact, view->contacts, view->contact_count)
        write_option(forms, &(Order){.kind = ORDER_MESSAGE, .other = contact->domain, .text = "."},
                     view->domains[contact->domain].name, NULL);
    composer_close_letters(writer);
}

void write_composer(ReportWriter *writer)
{
    const View *view = writer->view;
    g_autoptr(Judge) judge = judge_new(view);
    g_autoptr(GPtrArray) fleets = fleets_in_order(view);
    const Forms forms = {writer, view, writer->out, judge};
    composer_open(writer, &EMPIRE_PAGE_HOW_TO);

    composer_open_fold(writer, "directives", &EMPIRE_PAGE_DIRECTIVES);
    for (guint i = 0; i < fleets->len; i++)
        write_directive(&forms, fleets->pdata[i]);
    composer_close_fold(writer);

    composer_open_fold(writer, "budgets", &EMPIRE_PAGE_BUDGETS);
    html_markup(writer->out, "<div>");
    for (BudgetKind kind = 0; kind < BUDGET_KINDS; kind++)
        write_budget(&forms, kind, fleets);
    html_markup(writer->out, "</div>");
    composer_close_fold(writer);

    if (view->contact_count > 0)
        write_diplomacy_forms(&forms);
    write_letter_form(&forms);
    composer_close(writer, view->domains[view->self].id, view->turn + 1);
}
