/* The short report's one table of the player's stars and detachments. */
#include "base/array.h"
#include "catalogs/report.h"
#include "empire/model/formulas.h"
#include "empire/report/sections.h"
#include "empire/report/ship_table.h"
#include "empire/report/words.h"

enum {
    ROWS_IN_DETAIL = 30, /* in a longer table, a constellation's quiet stars share a row */
    STRONG_RATIO = 4,    /* a detachment stands out with a quarter of the strongest's attack */
    BEFORE = 4,
};

typedef struct {
    ReportWriter *writer;
    const View *view;
    bool sums_up;
    int64_t strong; /* an attack, at 100 % */
} Listing;

static bool has_row(const View *view, const KnownStar *star)
{
    return star->detachment || is_own(view, star);
}

static bool is_quiet(const Listing *listing, const KnownStar *star)
{
    const View *view = listing->view;
    const Detachment *unit = star->detachment;
    if (!listing->sums_up || !has_row(view, star) || star->won == view->turn ||
        has_enemy(view, star))
        return false;
    return !unit || (!detachment_is_attacking(unit) &&
                     unit->fatigue <= view->rules->fatigue.limit[MISSION_MOVE] &&
                     ships_attack(view->rules, &unit->ships) < listing->strong);
}

/* `cells` has those before the ships. `unit` is NULL for a sum, or a star without ships. */
static void write_row(const Listing *listing, const KnownStar *star, Value *cells,
                      const Ships *ships, const Detachment *unit)
{
    if (ships_total(ships) > 0) {
        Value *after = ship_cells(&cells[BEFORE], ships);
        after[0] = VALUE(own_attack(listing->view, ships));
        after[1] = unit && unit->fatigue ? VALUE(unit->fatigue) : BLANK;
        after[2] = unit && (unit->mission || unit->operation) ? VALUE(task_word(unit)) : BLANK;
    }
    writer_row(listing->writer, star, cells);
}

static void write_star(const Listing *listing, const KnownStar *star)
{
    const View *view = listing->view;
    Value cells[MAX_COLUMNS] = {
        VALUE(star->name), VALUE(star->at.x), VALUE(star->at.y),
        is_own(view, star) ? VALUE(production_capacity(view->rules, &star->works)) : VALUE("-")};
    write_row(listing, star, cells, star->detachment ? &star->detachment->ships : &(Ships){0},
              star->detachment);
}

/* Named by their letters, which take the room of the coordinates. */
static void write_quiet_stars(const Listing *listing, const KnownConstellation *constellation)
{
    GString *letters = g_string_truncate(listing->writer->list, 0);
    const KnownStar *last = NULL;
    int32_t count = 0;
    int64_t production = 0;
    Ships ships = {0};
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count) {
        if (!is_quiet(listing, star) || !is_own(listing->view, star))
            continue;
        g_string_append(letters, count++ ? "," : "");
        g_string_append_c(letters, (char)('a' + star->letter));
        production += production_capacity(listing->view->rules, &star->works);
        if (star->detachment)
            ships_add(&ships, &star->detachment->ships);
        last = star;
    }
    Value cells[MAX_COLUMNS] = {VALUE(letters->str), BLANK, BLANK, VALUE(production)};
    if (count == 1)
        write_star(listing, last);
    else if (count > 1)
        write_row(listing, last, cells, &ships, NULL);
}

static void write_caption(const Listing *listing, const KnownConstellation *constellation)
{
    Language language = listing->view->language;
    const Squadron *squadron = constellation->squadron;
    const KnownConstellation *supplied =
        view_constellation(listing->view, squadron->standing_target);
    int32_t missing = stars_to_control(constellation);
    GString *text = g_string_truncate(listing->writer->list, 0);
    say(text, language, missing > 0 ? &REPORT_TO_CONTROL : &REPORT_IN_CONTROL, constellation->name,
        constellation->owned, constellation->size, missing);
    if (squadron->mode != POSTURE_STANDARD)
        say(text, language, &REPORT_IN_MODE, posture_words[squadron->mode]);
    if (supplied)
        say(text, language, &REPORT_SUPPLYING, squadron->standing_percent, supplied->name);
    UnitId id = squadron_id(constellation);
    writer_group(listing->writer, false, PHRASE(&REPORT_SQUADRON_AND_STARS, id.text, text->str));
}

static void write_constellation(const Listing *listing, const KnownConstellation *constellation)
{
    write_caption(listing, constellation);
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (has_row(listing->view, star) && !is_quiet(listing, star))
            write_star(listing, star);
    write_quiet_stars(listing, constellation);
}

static bool has_caption(const Listing *listing, const KnownConstellation *constellation)
{
    if (constellation->owned > 0 || constellation->squadron->standing_target != NONE)
        return true;
    EACH_IN (const KnownStar, star, constellation->stars, constellation->star_count)
        if (star->detachment && !is_quiet(listing, star))
            return true;
    return false;
}

/* The quiet detachments at other domains' stars, most of them scouts. */
static void write_outposts(const Listing *listing)
{
    const View *view = listing->view;
    GString *text = g_string_truncate(listing->writer->list, 0);
    EACH_IN (const KnownStar, star, view->stars, view->star_count)
        if (!is_own(view, star) && is_quiet(listing, star))
            say(g_string_append(text, text->len ? ", " : ""), view->language, &REPORT_OUTPOST,
                star->name, ships_total(&star->detachment->ships));
    if (text->len > 0)
        writer_say(listing->writer, TONE_NEWS, &REPORT_OUTPOSTS, text->str);
}

static void write_sector(const Listing *listing, const KnownSector *sector)
{
    g_autoptr(GPtrArray) squadrons = squadrons_in_order(sector);
    int32_t written = 0;
    for (guint i = 0; i < squadrons->len; i++) {
        const KnownConstellation *constellation = squadrons->pdata[i];
        if (!has_caption(listing, constellation))
            continue;
        if (written++ == 0)
            write_fleet_caption(listing->writer, sector);
        write_constellation(listing, constellation);
    }
}

static void open_table(Listing *listing)
{
    const View *view = listing->view;
    ShipTable table = {.writer = listing->writer};
    int32_t rows = 0;
    int64_t production = 0;
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count) {
        Ships ships = squadron_ships(constellation);
        int64_t produced = constellation_production(view, constellation);
        ship_table_fit(&table, &ships);
        production = MAX(production, produced);
    }
    EACH_IN (const KnownStar, star, view->stars, view->star_count) {
        int64_t attack = star->detachment ? ships_attack(view->rules, &star->detachment->ships) : 0;
        listing->strong = MAX(listing->strong, attack / STRONG_RATIO);
        rows += has_row(view, star);
    }
    listing->sums_up = rows > ROWS_IN_DETAIL;
    Header columns[MAX_COLUMNS] = {
        {&REPORT_STAR, CELL_TEXT, listing->writer->place_width},
        {&REPORT_X, CELL_INTEGER, 3},
        {&REPORT_Y, CELL_INTEGER, 3},
        {&REPORT_PRODUCTION, CELL_INTEGER, column_width_for(production)}};
    Header *after = ship_columns(&table, &columns[BEFORE]);
    after[0] = (Header){&REPORT_ATTACK, CELL_INTEGER, 7};
    after[1] = (Header){&REPORT_FATIGUE, CELL_INTEGER, 0};
    after[2] = (Header){&REPORT_TASK, CELL_TEXT, 0};
    writer_open_table(listing->writer, columns, MAX_COLUMNS);
}

void write_stars_and_ships(ReportWriter *writer)
{
    Listing listing = {.writer = writer, .view = writer->view};
    open_table(&listing);
    g_autoptr(GPtrArray) sectors = fleets_in_order(writer->view);
    for (guint i = 0; i < sectors->len; i++)
        write_sector(&listing, sectors->pdata[i]);
    writer_close_table(writer);
    write_outposts(&listing);
    writer_say(writer, TONE_NOTE, listing.sums_up ? &REPORT_QUIET_LEGEND : &REPORT_JOINED_LEGEND);
}
