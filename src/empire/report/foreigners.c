/* Other domains' ships, where they were last seen. */
#include "base/array.h"
#include "base/text.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/sections.h"
#include "empire/report/ship_table.h"
#include "empire/report/words.h"

typedef struct {
    const ShipSighting *sighting;
    bool recent;
    int64_t attack;
    Rating rating;
} Foreigner;

/* Those that were seen lately, then the others; the strongest first. */
static int by_concern(const void *one, const void *other)
{
    const Foreigner *first = one;
    const Foreigner *second = other;
    if (first->recent != second->recent)
        return first->recent ? -1 : 1;
    return COMPARE(second->attack, first->attack);
}

/* Puts the first `count` in their places, and leaves the rest unsorted: they may be thousands. */
static void sort_first(GArray *foreigners, guint count)
{
    Foreigner *items = ITEMS(Foreigner, foreigners);
    for (guint next = 1; next < foreigners->len; next++) {
        Foreigner moved = items[next];
        guint place = MIN(next, count);
        for (; place > 0 && by_concern(&items[place - 1], &moved) > 0; place--)
            items[place == count ? next : place] = items[place - 1];
        if (place < count)
            items[place] = moved;
    }
}

/* An array of Foreigner. */
static GArray *foreigners_on(const View *view, Side side)
{
    GArray *foreigners = ARRAY_OF(Foreigner);
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        EACH_IN (const ShipSighting, sighting, star->sighted, star->sighted_count) {
            if (domain_side(view, sighting->owner) != side)
                continue;
            Rating rating = rating_of(view, sighting->owner);
            int64_t attack = ships_attack(view->rules, &sighting->ships);
            Foreigner foreigner = {sighting, is_recent(view, sighting->seen),
                                   scale_down(attack, rating.percent, PERCENT), rating};
            g_array_append_val(foreigners, foreigner);
        }
    }
    return foreigners;
}

static void write_foreigner(ReportWriter *writer, const Foreigner *foreigner)
{
    const View *view = writer->view;
    const ShipSighting *sighting = foreigner->sighting;
    const KnownStar *star = view_star(view, sighting->star);
    GString *texts = g_string_truncate(writer->list, 0);
    append_rated_attack(texts, view->language, foreigner->attack, foreigner->rating);
    size_t date = g_string_append_c(texts, '\0')->len;
    append_date(texts, view, sighting->seen, sighting->source);
    const Value cells[AROUND_SHIPS] = {VALUE(star->name), VALUE(view->domains[sighting->owner].id),
                                       VALUE(texts->str), VALUE(texts->str + date)};
    ship_table_row(writer, star, &sighting->ships, cells);
}

static void write_side(ReportWriter *writer, Side side, const Message *title, guint short_rows)
{
    g_autoptr(GArray) foreigners = foreigners_on(writer->view, side);
    if (foreigners->len == 0)
        return;
    guint rows = is_short(writer) ? MIN(foreigners->len, short_rows) : foreigners->len;
    if (rows < foreigners->len)
        sort_first(foreigners, rows);
    else
        g_array_sort(foreigners, by_concern);
    ShipTable table = {.writer = writer};
    int owner_width = 0;
    EACH_IN (const Foreigner, foreigner, ITEMS(Foreigner, foreigners), rows) {
        ship_table_fit(&table, &foreigner->sighting->ships);
        int width = text_width(view_of(writer)->domains[foreigner->sighting->owner].id);
        owner_width = MAX(owner_width, width);
    }
    const Header columns[] = {{&REPORT_STAR, CELL_TEXT, writer->place_width},
                              {&REPORT_DOMAIN, CELL_TEXT, owner_width},
                              {&REPORT_ATTACK, CELL_INTEGER, 8},
                              {&REPORT_KNOWN, CELL_TEXT, 0}};
    writer_subheading(writer, NULL,
                      PHRASE(rows < foreigners->len ? &REPORT_STRONGEST_OF : &REPORT_NOTICE, title,
                             rows, foreigners->len));
    ship_table_open(&table, columns, G_N_ELEMENTS(columns));
    EACH_IN (const Foreigner, foreigner, ITEMS(Foreigner, foreigners), rows)
        write_foreigner(writer, foreigner);
    writer_close_table(writer);
}

void write_foreigners(ReportWriter *writer)
{
    enum { ENEMY_ROWS = 6, STARS_FOR_A_ROW = 20, NEUTRAL_ROWS = 4 };
    guint more = (guint)view_of(writer)->stars_owned / STARS_FOR_A_ROW;
    write_side(writer, SIDE_ENEMY, &REPORT_ENEMY_SHIPS, ENEMY_ROWS + more);
    write_side(writer, SIDE_NEUTRAL, &REPORT_NEUTRAL_SHIPS, NEUTRAL_ROWS);
    if (!is_short(writer))
        write_side(writer, SIDE_FRIEND, &REPORT_FRIENDLY_SHIPS, 0);
}
