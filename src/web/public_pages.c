/* What anybody may read: the pages of `stellaire site`, made by the same code. */
#include "base/array.h"
#include "host/folder/press.h"
#include "host/site/site.h"
#include "web/handlers.h"

/* `deadline` is set to a new text, which the options borrow. */
static SiteOptions site_options(const Exchange *exchange, char **deadline)
{
    Language language = exchange_visitor_language(exchange);
    int64_t time = mail_context_deadline(exchange->mail);
    *deadline = time ? mail_context_time_text(exchange->mail, language, time) : NULL;
    return (SiteOptions){.language = language,
                         .deadline = *deadline,
                         .paused = exchange->mail->timetable.paused_at != 0,
                         .served = true};
}

/* A run's number comes again after a restore, but not with the same time. */
static char *front_page_facts(const Folder *folder, const SiteOptions *options)
{
    GString *facts = g_string_new(NULL);
    g_string_printf(facts, "%d %" G_GINT64_FORMAT " %d %s\n%s\n", folder->latest.run,
                    folder->latest.made_at, options->paused,
                    options->deadline ? options->deadline : "",
                    folder->public_address ? folder->public_address : "");
    g_autoptr(GArray) last_words = press_load(folder, folder->latest.turn + 1);
    EACH (const PressItem, item, last_words)
        g_string_append_printf(facts, "%d %s\n", item->seat, item->text);
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        const Player *player = folder_player(folder, seat);
        g_string_append_printf(facts, "%d %s %s\n", player->controller, player->id, player->name);
    }
    return g_string_free(facts, FALSE);
}

static bool bring_up_to_date(CachedPage *cached, Folder *folder, const SiteOptions *options,
                             GError **error)
{
    g_autofree char *facts = front_page_facts(folder, options);
    if (g_strcmp0(facts, cached->facts) == 0)
        return true;
    g_autoptr(GString) page = g_string_new(NULL);
    if (!site_render_index(folder, options, page, error))
        return false;
    g_free(cached->facts);
    g_clear_pointer(&cached->page, g_bytes_unref);
    *cached = (CachedPage){g_steal_pointer(&facts), g_bytes_new(page->str, page->len)};
    return true;
}

/* It reads every turn of the game, so it is made once, and by one worker. */
bool answer_front_page(Exchange *exchange, GError **error)
{
    g_autofree char *deadline = NULL;
    SiteOptions options = site_options(exchange, &deadline);
    if (!g_mutex_trylock(&exchange->game->rendering))
        return exchange_put_off(exchange);
    CachedPage *cached = &exchange->game->front_pages[options.language];
    bool made = bring_up_to_date(cached, exchange->folder, &options, error);
    exchange->reply.status = HTTP_OK;
    exchange->reply.body = made ? g_bytes_ref(cached->page) : NULL;
    g_mutex_unlock(&exchange->game->rendering);
    return made;
}

bool answer_rules(Exchange *exchange, GError **error)
{
    g_autoptr(GString) page = g_string_new(NULL);
    return site_render_rules(exchange->folder, exchange->language, page, error) &&
           exchange_send(exchange, HTTP_OK, g_steal_pointer(&page));
}

void append_game_entry(const Exchange *exchange, GString *out)
{
    g_autofree char *deadline = NULL;
    SiteOptions options = site_options(exchange, &deadline);
    g_autofree char *name = g_uri_escape_string(exchange->game->name, NULL, FALSE);
    g_autofree char *target = g_strconcat(name, "/", NULL);
    site_render_entry(exchange->folder, &options, target, out);
}
