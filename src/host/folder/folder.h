/* A game's folder: its lock, database, settings and players. See lifecycle/open_folder.h to open
 * one.
 */
#pragma once

#include "host/folder/database.h"
#include "host/folder/game_row.h"
#include "host/folder/revision.h"
#include "host/players/players.h"

#define DATABASE_FILE "game.db"
#define SETTINGS_FILE "game.yaml"

typedef enum {
    ACCESS_READ,  /* no lock; one read transaction lasts until the folder is closed */
    ACCESS_WRITE, /* locked; FAILURE_TRY_LATER at once if another command has the lock */
    ACCESS_WAIT,  /* the same, after waiting a while for it */
} Access;

typedef struct Folder {
    char *path;
    int lock; /* the folder's descriptor */
    Db *db;
    const Game *game;
    Setup setup;
    int64_t seed_number; /* the seed, if it was given as a plain number; else NO_SEED_NUMBER */
    Roster *roster;
    Revision latest; /* latest.turn is the last turn run: orders are for the one after it */
    /* The host has read its own keys. Read the others, then call yaml_reader_finish. */
    YamlReader *settings;
    const char *address;        /* the `address` key, or NULL */
    const char *public_address; /* the key of that name: where the site tells visitors to join */
    bool public_letters;        /* the game was made so: its archive publishes private letters */
    bool finished_turn;         /* opening it finished a turn that had been interrupted */
    GStringChunk *texts;
} Folder;

void folder_close(Folder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Folder, folder_close)

/* For making a game: a folder with no lock, database or player yet. */
Folder *folder_new(const char *path);
void folder_set_seed(Folder *folder, const char *text);
/* Completes the setup, once the roster has all its seats. */
void folder_fix_seats(Folder *folder);
bool folder_lock(Folder *folder, Access access, GError **error);
void folder_unlock(Folder *folder);
/* False for root in another user's game: files are private, so root's would shut its owner out.
 * The lock asks this, and so must whatever writes without the lock. */
bool folder_admits_user(const char *folder, GError **error);

/* A new path inside the folder. */
char *folder_path(const Folder *folder, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The turn that a name such as "0003" stands for, or 0. */
int32_t folder_turn_named(const char *name);

/* False, with an error, once the game is over. */
bool folder_is_running(const Folder *folder, GError **error);
/* The last revision of a turn, or an error that says which turns there are. */
bool folder_revision(const Folder *folder, int32_t turn, Revision *revision, GError **error);

/* That of a file or a mail that is not Unicode and names none: the one of the game's own language.
 */
const char *folder_charset(const Folder *folder);

const Player *folder_player(const Folder *folder, int32_t seat);
/* Changes a seat's player, here and in the caller's transaction; to undo that transaction, pass
 * the old Player again. Once it is committed, folder_sync_refresh brings the files up to date. */
void folder_set_player(Folder *folder, int32_t seat, const Player *player);

/* The game of that name among `games`, or an error that lists them. */
const Game *games_find(const Game *const *games, const char *name, GError **error);
