#include "host/turn/summary.h"

#include "base/array.h"
#include "base/digits.h"
#include "base/enum_names.h"
#include "base/text.h"
#include "render/text_layout.h"

static int compare_seats(const void *left, const void *right, void *data)
{
    const SeatSummary *seats = data;
    const Standing *a = &seats[*(const int32_t *)left].standing;
    const Standing *b = &seats[*(const int32_t *)right].standing;
    int order = COMPARE(a->out, b->out);
    for (int measure = 0; order == 0 && measure < MEASURE_MAX; measure++)
        order = COMPARE(b->measures[measure], a->measures[measure]);
    return order;
}

static SeatSummary read_seat(Query *row, GStringChunk *texts)
{
    SeatSummary seat = {
        .source = (Source)name_index(source_names, SOURCE_COUNT, query_text(row, 0)),
        .accepted = query_int(row, 1),
        .refused = query_int(row, 2),
        .missed_turns = query_int(row, 3),
        .standing.rank = g_string_chunk_insert_const(texts, query_text(row, 4)),
        .standing.out = query_int(row, 5) != 0,
    };
    for (int measure = 0; measure < MEASURE_MAX; measure++)
        seat.standing.measures[measure] = query_int64(row, 6 + measure);
    return seat;
}

Summary *summary_load(const Folder *folder, Revision revision)
{
    int32_t count = folder->setup.seat_count;
    Summary *summary = g_new(Summary, 1);
    *summary =
        (Summary){revision, g_new0(SeatSummary, (size_t)count), ARRAY_OF(int32_t), notices_new()};
    notices_load(summary->remarks, folder->db, revision.turn, GAME_MASTER);
    g_autoptr(Query) row = db_query(
        folder->db,
        "SELECT source, accepted, refused, missed_turns, coalesce(rank, ''), out, measure_1, "
        "measure_2, measure_3, measure_4 FROM standings LEFT JOIN turn_orders USING (turn, seat) "
        "WHERE turn = ? ORDER BY seat",
        DB_INT(revision.turn));
    for (int32_t seat = 0; seat < count; seat++) {
        summary->seats[seat] = query_next(row) ? read_seat(row, summary->remarks->texts)
                                               : (SeatSummary){.standing.rank = ""};
        g_array_append_val(summary->ranking, seat);
    }
    g_array_sort_with_data(summary->ranking, compare_seats, summary->seats);
    return summary;
}

void summary_free(Summary *summary)
{
    g_free(summary->seats);
    g_array_unref(summary->ranking);
    notices_free(summary->remarks);
    g_free(summary);
}

/* Each column's width, with the space that parts it from the next. */
typedef struct {
    int id, rank;
    int measures[MEASURE_MAX];
} Widths;

static Widths measure_columns(const Summary *summary, const Folder *folder)
{
    Widths widths = {.id = text_width("Player"), .rank = text_width("Rank")};
    int64_t largest[MEASURE_MAX] = {0};
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        const Standing *standing = &summary->seats[seat].standing;
        widths.id = MAX(widths.id, text_width(folder_player(folder, seat)->id));
        widths.rank = MAX(widths.rank, text_width(standing->rank));
        for (int measure = 0; measure < MEASURE_MAX; measure++)
            largest[measure] = MAX(largest[measure], standing->measures[measure]);
    }
    widths.id += 2;
    for (int measure = 0; measure < MEASURE_MAX && folder->game->measures[measure]; measure++) {
        const char *title = folder->game->measures[measure]->text[LANGUAGE_EN];
        widths.measures[measure] = 2 + MAX(text_width(title), digits_width(largest[measure]));
    }
    return widths;
}

static void print_header(const Game *game, const Widths *widths, GString *out)
{
    layout_left(out, "Player", widths->id);
    layout_left(out, "Rank", widths->rank);
    for (int measure = 0; measure < MEASURE_MAX && widths->measures[measure]; measure++)
        layout_right(out, game->measures[measure]->text[LANGUAGE_EN], widths->measures[measure]);
    g_string_append(out, "  Orders\n");
}

void summary_print_table(const Summary *summary, const Folder *folder, const char *const *orders,
                         GString *out)
{
    Widths widths = measure_columns(summary, folder);
    print_header(folder->game, &widths, out);
    EACH (const int32_t, seat, summary->ranking) {
        const Standing *standing = &summary->seats[*seat].standing;
        layout_left(out, folder_player(folder, *seat)->id, widths.id);
        layout_left(out, standing->out ? "out" : standing->rank, widths.rank);
        for (int measure = 0; measure < MEASURE_MAX && widths.measures[measure]; measure++)
            layout_number(out, standing->measures[measure], widths.measures[measure]);
        g_string_append(out, "  ");
        g_string_append(out, orders[*seat]);
        layout_end_line(out);
    }
    int32_t winner = summary->revision.winner;
    if (summary->revision.over && winner == NO_SEAT)
        g_string_append(out, "\nThe game is over, with no winner.\n");
    else if (summary->revision.over)
        g_string_append_printf(out, "\nThe game is over: %s (%s) has won.\n",
                               folder_player(folder, winner)->name,
                               folder_player(folder, winner)->id);
}

static char *describe_orders(const SeatSummary *seat)
{
    GString *text = g_string_new(source_names[seat->source]);
    if (seat->source != SOURCE_NONE)
        g_string_append_printf(text, ", %d run", seat->accepted);
    if (seat->refused > 0)
        g_string_append_printf(text, ", %d refused", seat->refused);
    if (seat->missed_turns > 0)
        g_string_append_printf(text, " (missed %d)", seat->missed_turns);
    return g_string_free(text, FALSE);
}

void summary_print(const Summary *summary, const Folder *folder, GString *out)
{
    g_auto(GStrv) orders = g_new0(char *, (size_t)folder->setup.seat_count + 1);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++)
        orders[seat] = describe_orders(&summary->seats[seat]);
    summary_print_table(summary, folder, (const char *const *)orders, out);
}
