#include "host/turn/render.h"

#include "base/array.h"
#include "catalogs/club.h"
#include "catalogs/host.h"
#include "host/folder/press.h"
#include "render/text_layout.h"

const char *const report_format_names[REPORT_FORMAT_COUNT] = {"text", "html", "json"};

/* A ReportContext and what it borrows. */
typedef struct {
    ReportContext context;
    SeedHex commitment, seed;
    Notices *notices;
    GArray *sentences;
    Verdicts *verdicts;
    GArray *milestones;
    GArray *press;
} LoadedReportContext;

static Notices *load_notices(const LoadedState *loaded, int32_t seat)
{
    const Folder *folder = loaded->folder;
    const Revision *revision = &loaded->revision;
    Notices *notices = notices_new();
    if (revision->replaces)
        notices_add(notices, folder, seat,
                    revision->cause == CAUSE_EDIT ? PHRASE(&HOST_CORRECTED, revision->turn)
                                                  : PHRASE(&HOST_RERUN, revision->turn));
    /* A player who gets no mail has his first report for a welcome. */
    if (folder->public_letters && revision->turn == revision_get(folder->db, 1).turn)
        notices_add(notices, folder, seat, PHRASE(&HOST_PUBLIC_LETTERS));
    notices_load(notices, folder->db, revision->turn, seat);
    if (revision->over && folder->address)
        notices_add(notices, folder, seat, PHRASE(&CLUB_LAST_WORD_HOW));
    return notices;
}

/* A notice is worded before its turn runs, when nobody knows that no other will follow. */
static const char *sentence_of(const Notice *notice, const LoadedState *loaded)
{
    if (loaded->revision.over && g_str_equal(notice->key, HOST_REGENT_NEXT.key))
        return HOST_NO_ORDERS.text[reader_language(loaded->folder, notice->seat)];
    return notice->text;
}

static LoadedReportContext *report_context_load(const LoadedState *loaded, int32_t seat,
                                                ReportFormat format)
{
    const Folder *folder = loaded->folder;
    int32_t turn = loaded->revision.turn;
    LoadedReportContext *loaded_context = g_new(LoadedReportContext, 1);
    *loaded_context = (LoadedReportContext){
        .commitment = seed_commitment(&folder->setup.seed),
        .seed = seed_reveal(&folder->setup.seed),
        .notices = load_notices(loaded, seat),
        .sentences = g_array_new(TRUE, FALSE, sizeof(const char *)),
        .verdicts = turn_log_verdicts(folder, turn, seat),
        .press = press_load(folder, turn),
        .milestones = format == REPORT_TEXT ? ARRAY_OF(Milestone)
                                            : turn_log_milestones(folder->db, turn, seat),
    };
    EACH (const Notice, notice, loaded_context->notices->items) {
        const char *sentence = sentence_of(notice, loaded);
        g_array_append_val(loaded_context->sentences, sentence);
    }
    loaded_context->context = (ReportContext){
        .game_name = folder->setup.name,
        .seed_commitment = loaded_context->commitment.digits,
        .seed = loaded->revision.over ? loaded_context->seed.digits : NULL,
        .address = folder->address,
        .notices = ITEMS(const char *, loaded_context->sentences),
        .verdicts = loaded_context->verdicts,
        .by_regent = turn_log_source(folder->db, turn, seat) == SOURCE_REGENT,
        .press = ITEMS(PressItem, loaded_context->press),
        .press_count = loaded_context->press->len,
        .history = ITEMS(Milestone, loaded_context->milestones),
        .history_count = loaded_context->milestones->len,
    };
    return loaded_context;
}

static void report_context_free(LoadedReportContext *loaded_context)
{
    notices_free(loaded_context->notices);
    g_array_unref(loaded_context->sentences);
    verdicts_free(loaded_context->verdicts);
    g_array_unref(loaded_context->milestones);
    g_array_unref(loaded_context->press);
    g_free(loaded_context);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LoadedReportContext, report_context_free)

static bool render(const LoadedState *loaded, int32_t seat, const GameView *view,
                   ReportFormat format, bool full, const LivePage *live, GString *out,
                   GError **error)
{
    g_autoptr(LoadedReportContext) loaded_context = report_context_load(loaded, seat, format);
    if (!db_ok(loaded->folder->db, error))
        return false;
    loaded_context->context.full = full;
    loaded_context->context.live = live;
    loaded->folder->game->report(view, &loaded_context->context, format, out);
    return true;
}

bool render_report(const LoadedState *loaded, int32_t seat, const GameView *view,
                   ReportFormat format, GString *out, GError **error)
{
    return render(loaded, seat, view, format, false, NULL, out, error);
}

bool render_full_report(const LoadedState *loaded, int32_t seat, const GameView *view, GString *out,
                        GError **error)
{
    return render(loaded, seat, view, REPORT_TEXT, true, NULL, out, error);
}

bool render_live_page(const LoadedState *loaded, int32_t seat, const GameView *view,
                      const LivePage *live, GString *out, GError **error)
{
    return render(loaded, seat, view, REPORT_HTML, false, live, out, error);
}

static void open_block(const LoadedState *loaded, const Player *player, GString *out)
{
    Language language = player->language;
    g_string_append_printf(out, "%s %s\n%s %s %s\n%s %d\n", keyword_text(KEYWORD_GAME, language),
                           loaded->folder->setup.name, keyword_text(KEYWORD_DOMAIN, language),
                           player->id, player->password, keyword_text(KEYWORD_TURN, language),
                           loaded->revision.turn + 1);
}

static void close_block(const Player *player, GString *out)
{
    g_string_append(out, keyword_text(KEYWORD_END, player->language));
    g_string_append_c(out, '\n');
}

void render_order_block(const LoadedState *loaded, int32_t seat, const GameView *view, GString *out)
{
    const Player *player = folder_player(loaded->folder, seat);
    if (loaded->revision.over) {
        layout_wrap_phrase(out, "; ", "; ", player->language, PHRASE(&HOST_GAME_OVER));
        return;
    }
    open_block(loaded, player, out);
    loaded->folder->game->order_examples(view, out);
    close_block(player, out);
}

void render_computer_block(const LoadedState *loaded, int32_t seat, const GameView *view,
                           const char *character, GString *out)
{
    const Player *player = folder_player(loaded->folder, seat);
    open_block(loaded, player, out);
    loaded->folder->game->think(view, character, out);
    close_block(player, out);
}
