/* What the player should deal with before sending orders. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/orders/judge.h"
#include "empire/orders/orders.h"
#include "empire/report/events.h"
#include "empire/report/facts.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

/* How far above the threshold of revolt a star is worth a warning. */
enum { UNREST_MARGIN = 5 };

typedef struct {
    ReportWriter *writer;
    bool titled;
} Alerts;

static void alert(Alerts *alerts, const KnownStar *star, const Phrase *phrase)
{
    if (!alerts->titled)
        writer_section(alerts->writer, &REPORT_ATTENTION);
    alerts->titled = true;
    writer_paragraph(alerts->writer, TONE_ALERT, star, phrase);
}

static void alert_to_orders(Alerts *alerts)
{
    const ReportContext *context = alerts->writer->context;
    for (const char *const *notice = context->notices; notice && *notice; notice++)
        alert(alerts, NULL, PHRASE(&REPORT_NOTICE, *notice));
    int64_t refused = (int64_t)verdicts_refused(context->verdicts);
    if (refused > 0)
        alert(alerts, NULL, PHRASE(&REPORT_ORDERS_REFUSED, refused));
    if (count_events(alerts->writer->view, TOPIC_ORDERS) > 0)
        alert(alerts, NULL, PHRASE(&REPORT_ORDERS_FAILED));
}

static void alert_to_coronation(Alerts *alerts)
{
    const View *view = alerts->writer->view;
    for (DomainId domain = 0; domain < view->domain_count; domain++) {
        const Rank *rank = &view->domains[domain].rank;
        if (rank->imperial_since == NEVER)
            continue;
        append_domain(g_string_truncate(alerts->writer->list, 0), view, domain);
        alert(alerts, NULL,
              PHRASE(domain == view->self ? &REPORT_OWN_CORONATION : &REPORT_CORONATION,
                     alerts->writer->list->str, title_words[rank->title_with_vassals],
                     coronation_turn(view, rank)));
    }
}

static void alert_to_offer(Alerts *alerts, const Message *message, OrderKind answer, DomainId other)
{
    const View *view = alerts->writer->view;
    const Order order = {.kind = answer, .other = other};
    g_autoptr(Judge) judge = judge_new(view);
    if (judge_objection(judge, &order))
        return;
    GString *text = g_string_truncate(alerts->writer->list, 0);
    order_write(text, view, &order);
    alert(alerts, NULL, PHRASE(message, view->domains[other].id, text->str));
}

static void alert_to_offers(Alerts *alerts)
{
    const View *view = alerts->writer->view;
    EACH_IN (const Contact, contact, view->contacts, view->contact_count) {
        if (contact->they_offer_alliance)
            alert_to_offer(alerts, &REPORT_ANSWER_ALLIANCE, ORDER_ALLIANCE_ACCEPT, contact->domain);
        if (contact->they_offer_peace)
            alert_to_offer(alerts, &REPORT_ANSWER_PEACE, ORDER_PEACE, contact->domain);
    }
}

static bool is_besieged(const View *view, const KnownStar *star)
{
    return is_own(view, star) && has_enemy(view, star);
}

static bool may_rebel(const View *view, const KnownStar *star)
{
    return is_own(view, star) && view->stars_owned > 1 &&
           star->works.environment >= view->rules->production.habitable &&
           star->works.stability < view->rules->stability.revolt_below + UNREST_MARGIN;
}

/* A siege goes on whatever the fatigue, so it calls for no warning. */
static bool is_exhausted(const View *view, const KnownStar *star)
{
    return star->detachment && star->detachment->mission != MISSION_CONQUER &&
           star->detachment->fatigue > view->rules->fatigue.limit[MISSION_CONQUER];
}

static void alert_to_stars(Alerts *alerts, bool (*concerned)(const View *, const KnownStar *),
                           const Message *message, int32_t threshold)
{
    const View *view = alerts->writer->view;
    NameList names = name_list_in(alerts->writer->list);
    const KnownStar *first = NULL;
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        if (!concerned(view, star))
            continue;
        name_list_add(&names, star->name);
        first = first ? first : star;
    }
    if (first)
        alert(alerts, first,
              PHRASE(message, names.count, name_list_end(&names, view->language), threshold));
}

static void alert_to_near_control(Alerts *alerts)
{
    const View *view = alerts->writer->view;
    NameList names = name_list_in(alerts->writer->list);
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count)
        if (constellation->owned > 0 && stars_to_control(constellation) == 1)
            name_list_add(&names, constellation->name);
    if (names.count > 0)
        alert(alerts, NULL, PHRASE(&REPORT_NEAR_CONTROL, name_list_end(&names, view->language)));
}

void write_attention(ReportWriter *writer)
{
    const Rules *rules = view_of(writer)->rules;
    Alerts alerts = {.writer = writer};
    alert_to_orders(&alerts);
    if (!takes_orders(writer->view))
        return;
    alert_to_coronation(&alerts);
    alert_to_offers(&alerts);
    alert_to_stars(&alerts, is_besieged, &REPORT_BESIEGED, 0);
    alert_to_stars(&alerts, may_rebel, &REPORT_UNREST, rules->stability.revolt_below);
    alert_to_stars(&alerts, is_exhausted, &REPORT_EXHAUSTED, rules->fatigue.limit[MISSION_CONQUER]);
    alert_to_near_control(&alerts);
}
