/* Who holds each seat. */
#pragma once

#include "stellaire/game.h"
#include "storage/db.h"

/* The character that stands in for an absent player, in every game. */
#define REGENT "regent"
/* What a password may hold besides letters and digits. */
#define PASSWORD_MARKS "_-.,!?@$%&+=/:"

enum { PLAYER_ID_MAX = 24, PASSWORD_MAX = 64, PASSWORD_LENGTH = 13, EMAIL_MAX = 254 };

typedef enum {
    CONTROLLER_PERSON,
    CONTROLLER_COMPUTER,
    CONTROLLER_OPEN, /* awaits a sign-up */
    CONTROLLER_COUNT
} Controller;

extern const char *const controller_names[CONTROLLER_COUNT];

typedef struct {
    const char *id; /* folded, one word */
    const char *name;
    const char *email; /* or NULL */
    const char *password;
    Language language;
    Controller controller;
    const char *character; /* one of the game's for a computer, else NULL */
    int32_t away_until;    /* up to this turn, the regent plays at once if no orders come */
} Player;

/* Owns all its texts, which stay valid even after their player has been replaced. */
typedef struct {
    GArray *players; /* Player, by seat */
    GArray *seats;   /* Seat: the same, as the game sees them */
    GHashTable *by_id;
    GHashTable *names; /* the set of folded words that may follow MESSAGE: ids, names, ALL */
    GStringChunk *texts;
} Roster;

typedef struct {
    char text[PASSWORD_LENGTH + 1];
} Password;

Roster *roster_new(void);
void roster_free(Roster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Roster, roster_free)

int32_t roster_count(const Roster *roster);
int32_t roster_count_of(const Roster *roster, Controller controller);
const Player *roster_player(const Roster *roster, int32_t seat);
/* The seat with this folded id, or NO_SEAT. */
int32_t roster_find(const Roster *roster, const char *id);
/* The same for an id as typed, with an error that suggests the nearest. */
int32_t roster_need(const Roster *roster, const char *typed, GError **error);
/* Copies the player into a seat, or into a new one if `seat` is roster_count. */
void roster_set(Roster *roster, int32_t seat, const Player *player);

/* Failures are kept by the Db. */
void roster_load(Roster *roster, Db *db);
void roster_store(const Roster *roster, int32_t seat, Db *db);

/* 64 random bits. */
Password password_generate(void);
/* In constant time. */
bool password_matches(const char *password, const char *typed);

bool player_id_is_valid(const char *folded);
bool password_is_valid(const char *password);
/* One bare address, safe in a header or as a command's argument. */
bool email_is_valid(const char *email);

bool game_speaks(const Game *game, Language language);
int game_character_count(const Game *game);
/* The game's own copy of a character's name, or NULL. */
const char *game_character(const Game *game, const char *name);
/* The character that the computer plays a seat with: its own, or else the game's first. */
const char *player_character(const Player *player, const Game *game);
