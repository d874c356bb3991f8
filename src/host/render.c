#include "host/render.h"

#include "base/array.h"
#include "base/page.h"
#include "catalogs/host.h"

const char *const report_format_names[REPORT_FORMAT_COUNT] = {"text", "html", "json"};

static Notices *load_notices(const Moment *moment, int32_t seat)
{
    const Folder *folder = moment->folder;
    const Revision *revision = &moment->revision;
    Notices *notices = notices_new();
    if (revision->replaces)
        notices_add(notices, folder, seat,
                    revision->cause == CAUSE_EDIT ? PHRASE(&HOST_CORRECTED, revision->turn)
                                                  : PHRASE(&HOST_RERUN, revision->turn));
    notices_load(notices, folder->db, revision->turn, seat);
    return notices;
}

/* A notice is worded before its turn runs, when nobody knows that no other will follow. */
static const char *sentence_of(const Notice *notice, const Moment *moment)
{
    if (moment->revision.over && g_str_equal(notice->key, HOST_REGENT_NEXT.key))
        return HOST_NO_ORDERS.text[reader_language(moment->folder, notice->seat)];
    return notice->text;
}

Dossier *dossier_load(const Moment *moment, int32_t seat, ReportFormat format)
{
    const Folder *folder = moment->folder;
    int32_t turn = moment->revision.turn;
    Dossier *dossier = g_new(Dossier, 1);
    *dossier = (Dossier){
        .commitment = seed_commitment(&folder->setup.seed),
        .seed = seed_reveal(&folder->setup.seed),
        .notices = load_notices(moment, seat),
        .sentences = g_array_new(TRUE, FALSE, sizeof(const char *)),
        .verdicts = ledger_verdicts(folder, turn, seat),
        .milestones =
            format == REPORT_TEXT ? ARRAY_OF(Milestone) : ledger_milestones(folder->db, turn, seat),
    };
    EACH (const Notice, notice, dossier->notices->items) {
        const char *sentence = sentence_of(notice, moment);
        g_array_append_val(dossier->sentences, sentence);
    }
    dossier->briefing = (Briefing){
        .game_name = folder->setup.name,
        .seed_commitment = dossier->commitment.digits,
        .seed = moment->revision.over ? dossier->seed.digits : NULL,
        .address = folder->address,
        .notices = ITEMS(const char *, dossier->sentences),
        .verdicts = dossier->verdicts,
        .history = ITEMS(Milestone, dossier->milestones),
        .history_count = dossier->milestones->len,
    };
    return dossier;
}

void dossier_free(Dossier *dossier)
{
    notices_free(dossier->notices);
    g_array_unref(dossier->sentences);
    verdicts_free(dossier->verdicts);
    g_array_unref(dossier->milestones);
    g_free(dossier);
}

bool render_report(const Moment *moment, int32_t seat, const GameView *view, ReportFormat format,
                   GString *out, GError **error)
{
    g_autoptr(Dossier) dossier = dossier_load(moment, seat, format);
    if (!db_ok(moment->folder->db, error))
        return false;
    moment->folder->game->report(view, &dossier->briefing, format, out);
    return true;
}

static void open_block(const Moment *moment, const Player *player, GString *out)
{
    Language language = player->language;
    g_string_append_printf(out, "%s %s\n%s %s %s\n%s %d\n", keyword_text(KEYWORD_GAME, language),
                           moment->folder->setup.name, keyword_text(KEYWORD_DOMAIN, language),
                           player->id, player->password, keyword_text(KEYWORD_TURN, language),
                           moment->revision.turn + 1);
}

static void close_block(const Player *player, GString *out)
{
    g_string_append(out, keyword_text(KEYWORD_END, player->language));
    g_string_append_c(out, '\n');
}

void render_order_block(const Moment *moment, int32_t seat, const GameView *view, GString *out)
{
    const Player *player = folder_player(moment->folder, seat);
    if (moment->revision.over) {
        page_wrap_phrase(out, "; ", "; ", player->language, PHRASE(&HOST_GAME_OVER));
        return;
    }
    open_block(moment, player, out);
    moment->folder->game->order_examples(view, out);
    close_block(player, out);
}

void render_computer_block(const Moment *moment, int32_t seat, const GameView *view,
                           const char *character, GString *out)
{
    const Player *player = folder_player(moment->folder, seat);
    open_block(moment, player, out);
    moment->folder->game->think(view, character, out);
    close_block(player, out);
}
