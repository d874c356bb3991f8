#include "host/schedule/schedule.h"

#include <string.h>

#include "base/array.h"

enum { WEEK_DAYS = 7, EVERY_DAY = (1 << WEEK_DAYS) - 1, LEEWAY = 2 * HOUR, HOLIDAY_MAX_DAYS = 366 };

static unsigned read_day(Node *node)
{
    static const char *const names[] = {"monday",   "tuesday", "wednesday", "thursday", "friday",
                                        "saturday", "sunday",  "mon",       "tue",      "wed",
                                        "thu",      "fri",     "sat",       "sun",      "daily"};
    int choice = node_choice(node, names, G_N_ELEMENTS(names), 0);
    return choice == 2 * WEEK_DAYS ? EVERY_DAY : 1U << (choice % WEEK_DAYS);
}

static unsigned read_days(Node *node)
{
    if (!node_is_list(node))
        return node ? read_day(node) : 0;
    unsigned days = 0;
    for (Node *item = node_items(node); item; item = node_next(item))
        days |= read_day(item);
    if (days == 0)
        node_complain(node, "expected at least one day");
    return days;
}

static bool parse_hour(const char *text, int *hour, int *minute)
{
    if (!g_regex_match_simple("^([01]?[0-9]|2[0-3])(h|[:h][0-5][0-9])?\\z", text, 0, 0))
        return false;
    char *rest = NULL;
    *hour = (int)g_ascii_strtoll(text, &rest, 10);
    *minute = *rest ? (int)g_ascii_strtoll(rest + 1, NULL, 10) : 0;
    return true;
}

static int64_t shortest_gap(const Schedule *schedule)
{
    unsigned fortnight = schedule->days | schedule->days << WEEK_DAYS;
    int64_t gap = 1;
    while (gap < WEEK_DAYS && !(fortnight & fortnight >> gap))
        gap++;
    return gap * DAY;
}

static GDate date_of(GDateTime *time)
{
    GDate date = {0};
    g_date_set_dmy(&date, (GDateDay)g_date_time_get_day_of_month(time),
                   (GDateMonth)g_date_time_get_month(time), (GDateYear)g_date_time_get_year(time));
    return date;
}

/* "2027-03-01" */
static bool parse_date(const char *text, GDate *date)
{
    g_autofree char *noon = g_strconcat(text, "T12:00:00Z", NULL);
    g_autoptr(GDateTime) day = g_date_time_new_from_iso8601(noon, NULL);
    if (day)
        *date = date_of(day);
    return day != NULL;
}

static void read_holiday(Node *node, Schedule *schedule)
{
    g_auto(GStrv) ends =
        g_regex_split_simple("\\s*\\.\\.\\s*|\\s+(?:to|-)\\s+", node_text(node, ""), 0, 0);
    guint count = g_strv_length(ends);
    GDate first, last;
    if (count < 1 || count > 2 || !parse_date(ends[0], &first) ||
        !parse_date(ends[count - 1], &last))
        node_complain(
            node, "expected a date such as 2027-04-05, or two such as 2027-07-10 to 2027-08-20");
    else if (g_date_days_between(&first, &last) < 0 ||
             g_date_days_between(&first, &last) > HOLIDAY_MAX_DAYS)
        node_complain(node, "the second date must follow the first, by a year at most");
    else
        g_array_append_vals(schedule->holidays,
                            &(Holiday){g_date_get_julian(&first), g_date_get_julian(&last)}, 1);
}

static void read_holidays(Node *node, Schedule *schedule)
{
    if (node && !node_is_list(node))
        read_holiday(node, schedule);
    else
        for (Node *item = node_items(node); item; item = node_next(item))
            read_holiday(item, schedule);
}

static void read_slots(Node *node, Schedule *schedule)
{
    schedule->days = read_days(node_need(node, "days"));
    Node *hour = node_need(node, "hour");
    if (hour && !parse_hour(node_text(hour, ""), &schedule->hour, &schedule->minute))
        node_complain(hour, "expected an hour from 0:00 to 23:59");

    Node *zone = node_need(node, "zone");
    const char *name = node_text(zone, "UTC");
    /* GLib also takes offsets and POSIX rules: "UTC+1" would be an hour west, all year. */
    if (g_regex_match_simple("^[A-Za-z_/-]+\\z", name, 0, 0))
        schedule->zone = g_time_zone_new_identifier(name);
    if (!schedule->zone)
        node_complain(zone, "expected the name of a time zone, such as Europe/Paris");

    int64_t gap = shortest_gap(schedule);
    schedule->reminder =
        HOUR * node_int64(node_get(node, "remind"), 0, gap / HOUR - 1, MIN(DAY, gap / 3) / HOUR);
    schedule->grace = HOUR * node_int64(node_get(node, "grace"), 0, gap / 2 / HOUR, 0);
    read_holidays(node_get(node, "holidays"), schedule);
}

Schedule *schedule_read(Node *node)
{
    Schedule *schedule = g_new0(Schedule, 1);
    schedule->holidays = ARRAY_OF(Holiday);
    schedule->early = node_flag(node_get(node, "early"), false);
    if (node && !(schedule->early && node_count(node) == 1))
        read_slots(node, schedule);
    if (!schedule->zone)
        schedule->zone = g_time_zone_new_utc();
    return schedule;
}

void schedule_free(Schedule *schedule)
{
    g_time_zone_unref(schedule->zone);
    g_array_unref(schedule->holidays);
    g_free(schedule);
}

GDateTime *schedule_local_time(const Schedule *schedule, int64_t time)
{
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(time);
    return g_date_time_to_timezone(utc, schedule->zone);
}

/* An hour that summer time skips becomes the moment of the change. */
static int64_t time_on(const Schedule *schedule, const GDate *date, int hour, int minute)
{
    g_autoptr(GDateTime) time =
        g_date_time_new(schedule->zone, g_date_get_year(date), (int)g_date_get_month(date),
                        g_date_get_day(date), hour, minute, 0);
    return g_date_time_to_unix(time);
}

static bool is_turn_day(const Schedule *schedule, const GDate *date)
{
    EACH (const Holiday, holiday, schedule->holidays)
        if (holiday->first <= g_date_get_julian(date) && g_date_get_julian(date) <= holiday->last)
            return false;
    return schedule->days & 1U << (g_date_get_weekday(date) - G_DATE_MONDAY);
}

int64_t schedule_slot_from(const Schedule *schedule, int64_t earliest)
{
    if (schedule->days == 0)
        return 0;
    g_autoptr(GDateTime) local = schedule_local_time(schedule, earliest);
    for (GDate date = date_of(local);; g_date_add_days(&date, 1)) {
        int64_t slot = time_on(schedule, &date, schedule->hour, schedule->minute);
        if (slot >= earliest && is_turn_day(schedule, &date))
            return slot;
    }
}

int64_t schedule_slot_leaving(const Schedule *schedule, int64_t now, int64_t seconds)
{
    return schedule_slot_from(schedule,
                              now + MAX(MIN(seconds, shortest_gap(schedule)) - LEEWAY, 1));
}

int64_t schedule_next_deadline(const Schedule *schedule, int64_t now)
{
    return schedule_slot_leaving(schedule, now, shortest_gap(schedule) - schedule->grace);
}

bool schedule_parse_time(const Schedule *schedule, const char *text, int64_t *time)
{
    g_auto(GStrv) parts = g_strsplit_set(text, " T", 2);
    int hour = schedule->hour;
    int minute = schedule->minute;
    GDate date;
    if (!parts[0] || (parts[1] && !parse_hour(parts[1], &hour, &minute)) ||
        !parse_date(parts[0], &date))
        return false;
    *time = time_on(schedule, &date, hour, minute);
    return true;
}

char *schedule_signature(const Schedule *schedule)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%02x %02d:%02d %s", schedule->days, schedule->hour, schedule->minute,
                    g_time_zone_get_identifier(schedule->zone));
    EACH (const Holiday, holiday, schedule->holidays)
        g_string_append_printf(text, " %u-%u", holiday->first, holiday->last);
    return g_string_free(text, FALSE);
}
