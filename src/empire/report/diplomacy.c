/* Relations, messages, espionage and titles. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/events.h"
#include "empire/report/sections.h"
#include "empire/report/words.h"

static void append_relation(GString *out, Language language, const Contact *contact)
{
    const struct {
        bool holds;
        const Message *word;
    } ties[] = {
        {contact->at_war, &REPORT_AT_WAR},
        {contact->ally, &REPORT_ALLY},
        {contact->vassal, &REPORT_VASSAL},
        {contact->suzerain, &REPORT_SUZERAIN},
        {!contact->at_war && !contact->ally && !contact->vassal && !contact->suzerain,
         side_words[SIDE_NEUTRAL]},
        {contact->we_offer_peace, &REPORT_WE_OFFER_PEACE},
        {contact->they_offer_peace, &REPORT_THEY_OFFER_PEACE},
        {contact->we_offer_alliance, &REPORT_WE_OFFER_ALLIANCE},
        {contact->they_offer_alliance, &REPORT_THEY_OFFER_ALLIANCE},
    };
    const char *separator = "";
    for (size_t i = 0; i < G_N_ELEMENTS(ties); i++) {
        if (!ties[i].holds)
            continue;
        g_string_append(g_string_append(out, separator), ties[i].word->text[language]);
        separator = ", ";
    }
}

static void append_past(GString *out, const View *view, const Contact *contact)
{
    const Dealings *past = contact->past;
    if (view_peace_binds(view, contact))
        say(out, view->language, &REPORT_PEACE_BINDS, war_allowed_from(view->rules, past));
    if (past->ship_efficiency > 0)
        say(out, view->language, &REPORT_SHIPS_SEEN_AT, past->ship_efficiency,
            past->efficiency_seen);
}

static void write_contact(ReportWriter *writer, const Contact *contact)
{
    const View *view = writer->view;
    const Rank *rank = &view->domains[contact->domain].rank;
    GString *texts = g_string_truncate(writer->list, 0);
    append_domain(texts, view, contact->domain);
    size_t relation = g_string_append_c(texts, '\0')->len;
    append_relation(texts, view->language, contact);
    append_past(texts, view, contact);
    Side side = rank->out ? SIDE_NEUTRAL : domain_side(view, contact->domain);
    Tone friendly = side == SIDE_FRIEND ? TONE_GOOD : TONE_NEWS;
    writer_say(writer, side == SIDE_ENEMY ? TONE_BAD : friendly,
               rank->out ? &REPORT_CONTACT_OUT : &REPORT_CONTACT, texts->str,
               title_words[rank->title_with_vassals], texts->str + relation);
}

static void write_messages(ReportWriter *writer)
{
    const View *view = writer->view;
    EACH_IN (const Event, event, view->events, view->event_count) {
        if (event->kind != EVENT_MESSAGE)
            continue;
        append_domain(g_string_truncate(writer->list, 0), view, event->other);
        writer_subheading(writer, NULL, PHRASE(&REPORT_MESSAGE_FROM, writer->list->str));
        writer->printer->paragraph(writer, TONE_QUOTE, NULL, event->text ? event->text : "");
    }
}

/* One sentence for a domain's detachments, which come strongest first; returns the next event. */
static guint write_spied_forces(ReportWriter *writer, const GPtrArray *events, guint first)
{
    const Event *strongest = events->pdata[first];
    int64_t ships = 0;
    guint end = first;
    for (; end < events->len; end++) {
        const Event *event = events->pdata[end];
        if (event->kind != EVENT_SPIED_FORCE || event->other != strongest->other)
            break;
        ships += ships_total(&event->ships);
    }
    writer_say(writer, TONE_NEWS, &REPORT_SPIED_FORCES,
               view_of(writer)->domains[strongest->other].id, ships, end - first, strongest->text,
               ships_total(&strongest->ships));
    return end;
}

static void write_espionage(ReportWriter *writer)
{
    g_autoptr(GPtrArray) events = events_on(writer->view, TOPIC_ESPIONAGE);
    if (events->len == 0)
        return;
    writer_subheading(writer, NULL, PHRASE(&REPORT_ESPIONAGE));
    for (guint next = 0; next < events->len;) {
        const Event *event = events->pdata[next];
        next = event->kind == EVENT_SPIED_FORCE && is_short(writer)
                   ? write_spied_forces(writer, events, next)
                   : write_run(writer, events, next);
    }
}

static bool has_only_war_or_nothing(const Contact *contact)
{
    return !contact->ally && !contact->vassal && !contact->suzerain && !contact->we_offer_peace &&
           !contact->they_offer_peace && !contact->we_offer_alliance &&
           !contact->they_offer_alliance;
}

static void write_crowd(ReportWriter *writer, bool at_war)
{
    const View *view = writer->view;
    GString *ids = g_string_truncate(writer->list, 0);
    EACH_IN (const Contact, contact, view->contacts, view->contact_count) {
        const PublicDomain *domain = &view->domains[contact->domain];
        if (has_only_war_or_nothing(contact) && contact->at_war == at_war && !domain->rank.out)
            g_string_append(g_string_append(ids, ids->len ? ", " : ""), domain->id);
    }
    if (ids->len > 0)
        writer_say(writer, at_war ? TONE_BAD : TONE_NEWS,
                   at_war ? &REPORT_ENEMIES : &REPORT_NEUTRALS, ids->str);
}

static void write_contacts(ReportWriter *writer)
{
    enum { CROWD = 24 };
    const View *view = writer->view;
    bool is_crowd = view->contact_count > CROWD && is_short(writer);
    EACH_IN (const Contact, contact, view->contacts, view->contact_count)
        if (!is_crowd || !has_only_war_or_nothing(contact))
            write_contact(writer, contact);
    if (is_crowd) {
        write_crowd(writer, true);
        write_crowd(writer, false);
    }
}

void write_diplomacy(ReportWriter *writer)
{
    const View *view = writer->view;
    if (view->contact_count == 0)
        return;
    writer_section(writer, &REPORT_DIPLOMACY);
    write_contacts(writer);
    write_messages(writer);
    write_espionage(writer);
}

static void write_holders(ReportWriter *writer, Title title)
{
    const View *view = writer->view;
    NameList ids = name_list_in(writer->list);
    EACH_IN (const PublicDomain, domain, view->domains, view->domain_count)
        if (domain->rank.title_with_vassals == title && !domain->rank.out)
            name_list_add(&ids, domain->id);
    writer_say(writer, TONE_NEWS, &REPORT_HOLDERS, title_words[title],
               name_list_end(&ids, view->language));
}

static void write_own_title(ReportWriter *writer)
{
    const View *view = writer->view;
    const Rank *rank = &view->domains[view->self].rank;
    if (view->constellations_with_vassals > view->constellations_controlled)
        writer_say(writer, TONE_PLAIN, &REPORT_WITH_VASSALS, view->constellations_with_vassals,
                   view->rules->titles[REAL_TITLES - 1], title_words[rank->title]);
    if (takes_orders(view) && rank->title < TITLE_EMPEROR)
        writer_say(writer, TONE_PLAIN, &REPORT_NEXT_TITLE, view->constellations_controlled,
                   view->rules->titles[rank->title], title_words[rank->title + 1]);
    if (takes_orders(view) && view->rules->victory.last_turn > 0)
        writer_say(writer, TONE_PLAIN, &REPORT_LAST_TURN, view->rules->victory.last_turn);
}

void write_titles(ReportWriter *writer)
{
    static const Title precedence[TITLE_KINDS] = {
        TITLE_EMPEROR,     TITLE_KING_EMPEROR, TITLE_PRINCE_EMPEROR, TITLE_KING,
        TITLE_PRINCE_KING, TITLE_PRINCE,       TITLE_DUKE,           TITLE_MARQUIS,
        TITLE_COUNT,       TITLE_VISCOUNT,     TITLE_BARON,          TITLE_NONE};
    bool held[TITLE_KINDS] = {0};
    EACH_IN (const PublicDomain, domain, view_of(writer)->domains, view_of(writer)->domain_count)
        held[domain->rank.title_with_vassals] |= !domain->rank.out;
    writer_section(writer, &REPORT_TITLES);
    for (int i = 0; i < TITLE_KINDS; i++)
        if (held[precedence[i]])
            write_holders(writer, precedence[i]);
    write_own_title(writer);
}
