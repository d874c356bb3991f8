#include "host/lifecycle/solo_game.h"

#include "base/error.h"
#include "host/folder/files.h"
#include "host/folder/turn_log.h"
#include "host/lifecycle/create_game.h"
#include "host/lifecycle/open_folder.h"
#include "host/turn/folder_sync.h"

#define SOLO_PRESET "quick"
#define SOLO_CHARACTER "gentle"

enum { SOLO_OPPONENTS = 3 };

static bool choose_language(const SoloWishes *wishes, const Game *game, Language *chosen,
                            GError **error)
{
    for (const char *const *code = wishes->language_codes; *code; code++)
        for (*chosen = 0; *chosen < LANGUAGE_COUNT; ++*chosen)
            if (g_ascii_strcasecmp(*code, language_codes[*chosen]) == 0 &&
                game_speaks(game, *chosen))
                return true;
    *chosen = LANGUAGE_EN;
    return !wishes->language_is_asked ||
           fail(error, "%s is not played in %s", game->name, *wishes->language_codes);
}

/* The only one that the computer does not play. A button must not run other people's turns. */
static int32_t find_seat(const Folder *folder, GError **error)
{
    int32_t count = 0, found = NO_SEAT;
    for (int32_t seat = 0; seat < folder->setup.seat_count; seat++) {
        if (folder_player(folder, seat)->controller != CONTROLLER_COMPUTER) {
            count++;
            found = seat;
        }
    }
    if (count == 1)
        return found;
    fail(error,
         "%s has %d seats for people, and a solo game has one: `stellaire serve` serves any game",
         folder->path, count);
    return NO_SEAT;
}

static bool take_seat(Folder *folder, int32_t seat, const SoloWishes *wishes, GError **error)
{
    Player player = *folder_player(folder, seat);
    if (player.controller == CONTROLLER_PERSON && !wishes->language_is_asked)
        return true;
    if (!choose_language(wishes, folder->game, &player.language, error))
        return false;
    player.controller = CONTROLLER_PERSON;
    db_begin(folder->db);
    folder_set_player(folder, seat, &player);
    return db_commit(folder->db, error) && folder_sync_refresh(folder, error);
}

static Folder *make(const SoloWishes *wishes, const Game *game, const Game *const *games,
                    GString *remarks, GError **error)
{
    NewGame new_game = {.path = wishes->path,
                        .name = "solo",
                        .game = game,
                        .preset = SOLO_PRESET,
                        .character = SOLO_CHARACTER,
                        .open_seats = 1,
                        .computers = SOLO_OPPONENTS};
    Language language;
    g_autoptr(GString) for_a_game_master = g_string_new(NULL);
    Folder *folder = choose_language(wishes, game, &language, error)
                         ? create_game(&new_game, games, for_a_game_master, error)
                         : NULL;
    if (folder)
        g_string_append_printf(remarks, "A new game of %s is in %s.\n",
                               game->title->text[LANGUAGE_EN], folder->path);
    return folder;
}

static Folder *resume(const SoloWishes *wishes, const Game *const *games, GString *remarks,
                      GError **error)
{
    g_autoptr(Folder) folder = folder_open(wishes->path, ACCESS_WAIT, games, error);
    int32_t seat = folder ? find_seat(folder, error) : NO_SEAT;
    if (seat == NO_SEAT)
        return NULL;
    const Game *game = folder->game;
    if (wishes->game_is_asked && game != wishes->game) {
        fail(error, "%s holds a game of %s: choose another folder", folder->path, game->name);
        return NULL;
    }
    bool ended = folder->latest.over || turn_log_is_out(folder->db, folder->latest.turn, seat);
    if (!ended || !wishes->replaces_ended) {
        g_string_append_printf(remarks, "Your game in %s %s turn %d.\n", folder->path,
                               ended ? "has ended at" : "is at", folder->latest.turn);
        return g_steal_pointer(&folder);
    }
    g_autofree char *parent = g_path_get_dirname(folder->path);
    g_autofree char *name = g_path_get_basename(folder->path);
    g_autofree char *kept = path_unused(parent, name);
    if (!path_move(folder->path, kept, error))
        return NULL;
    g_string_append_printf(remarks, "Your last game has ended, and is kept in %s.\n", kept);
    return make(wishes, game, games, remarks, error);
}

Folder *solo_game_open(const SoloWishes *wishes, const Game *const *games, int32_t *seat,
                       GString *remarks, GError **error)
{
    g_autofree char *database = g_build_filename(wishes->path, DATABASE_FILE, NULL);
    g_autoptr(Folder) folder = path_exists(database)
                                   ? resume(wishes, games, remarks, error)
                                   : make(wishes, wishes->game, games, remarks, error);
    *seat = folder ? find_seat(folder, error) : NO_SEAT;
    return *seat != NO_SEAT && take_seat(folder, *seat, wishes, error) ? g_steal_pointer(&folder)
                                                                       : NULL;
}
