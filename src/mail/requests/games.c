#include "mail/requests/games.h"

#include "catalogs/club.h"
#include "mail/outbox/seats.h"
#include "render/text_layout.h"

static void describe(const MailContext *context, const char *email, Language language, GString *out)
{
    const Folder *folder = context->folder;
    int32_t open = roster_count_of(folder->roster, CONTROLLER_OPEN);
    g_autoptr(GString) line = g_string_new("");
    say(line, language, &CLUB_GAME_LINE, folder->setup.name, folder->game->title,
        folder->latest.turn);
    say(g_string_append_c(line, ' '), language,
        folder->latest.over ? &CLUB_GAME_OVER
        : open > 0          ? &CLUB_GAME_OPEN
                            : &CLUB_GAME_FULL,
        open);
    int32_t own = seat_recipient_at(context, email).seat;
    if (own != NO_SEAT)
        say(g_string_append_c(line, ' '), language, &CLUB_GAME_YOURS,
            folder_player(folder, own)->name);
    layout_wrap(out, "- ", "  ", line->str);
}

static void list_games(Reply *reply)
{
    const GPtrArray *games = reply->arrival->games;
    Language language = reply->recipient.language;
    reply_say(reply, PHRASE(&CLUB_GAMES_HERE));
    g_string_append_c(reply->answer, '\n');
    for (guint i = 0; i < games->len; i++)
        describe(games->pdata[i], reply->recipient.email, language, reply->answer);
    reply_say(reply, PHRASE(&CLUB_HOW_TO_JOIN, reply->context->folder->setup.name));
}

void serve_games(const Request *request G_GNUC_UNUSED, Reply *reply)
{
    list_games(reply);
}

void ask_which_game(const Request *request, Reply *reply)
{
    reply_refuse(reply, request->other_game ? PHRASE(&CLUB_NO_SUCH_GAME, request->other_game)
                                            : PHRASE(&CLUB_WHICH_GAME));
    list_games(reply);
}
