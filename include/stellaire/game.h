/* The seam between the host and a game. The host keeps folders, players, mail and history; a game
 * is pure computation behind this table, with no I/O, clock, global or floating point. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/catalog.h"
#include "base/dice.h"
#include "base/order_block.h"
#include "base/yaml_reader.h"
#include "stellaire/report_context.h"
#include "stellaire/verdict.h"
#include "storage/snapshot.h"

enum { NO_SEAT = -1, MEASURE_MAX = 4 };

/* What a game knows of a player. Seats are numbered from 0 and fixed when the game is made. */
typedef struct {
    const char *id; /* folded, one word */
    const char *name;
    Language language;
} Seat;

/* The host keeps this alive for as long as any state made with it. */
typedef struct {
    const char *name;
    Seed seed;
    const Seat *seats;
    int32_t seat_count;
} Setup;

typedef struct {
    int32_t stars; /* 0 for the game's default */
    Node *rules;   /* overrides, or NULL */
    Node *players; /* the players file's list, one item for each first seat, or NULL */
} Wishes;

typedef struct {
    int32_t turn;
    bool over;
    int32_t winner;       /* or NO_SEAT */
    int32_t regent_after; /* missed turns before the computer stands in; 0 is never */
} Progress;

typedef struct {
    const char *rank; /* public: a title or a score, or ""; lives as long as the state */
    bool out;
    int64_t measures[MEASURE_MAX]; /* private until the game ends; the first sorts standings */
} Standing;

/* Each game has its own types for these. */
typedef void GameState;
typedef void GameView;
typedef void GameOrders;

/* See archive.h. */
typedef struct GameArchive GameArchive;

typedef struct {
    const char *name; /* as in --game, data/NAME/ and schema/NNNN-NAME.sql */
    const Message *title;
    const Language *languages; /* the default first */
    size_t language_count;
    int32_t min_seats, max_seats;
    int32_t rules_revision; /* raised whenever the same input would give another turn */
    const Message *measures[MEASURE_MAX];
    const char *const *characters; /* of computer players, NULL-ended; seats take them in turn */
    int32_t undealt_characters;    /* the last so many of them play only where they are named */
    const Table *tables;
    size_t table_count;

    /* A fault in a node is a complaint to its document: the result is then NULL or unfinished,
     * and the host reports it. `remarks` are lines for the game master. */
    GameState *(*generate)(const Setup *setup, const Wishes *wishes, GString *remarks,
                           GError **error);
    /* The host has read format, game, name and seed, and each item of `domains` is a seat whose
     * id, name, email, password, language and other host keys it has read. */
    GameState *(*read_scenario)(const Setup *setup, Node *root);
    /* All but those keys, which the host adds. */
    json_t *(*write_scenario)(const GameState *state);
    /* The same with lazy lists (see base/lazy_list.h), or NULL where a state is always small. */
    json_t *(*write_scenario_lazily)(const GameState *state, GArray *lazy);
    /* Its `rules` alone. */
    json_t *(*write_rules)(const GameState *state);
    /* The state keeps nothing of the snapshot, whose rows may be damaged. Only `think`, `report`,
     * `archive` and `write_scenario` may need its chronicle. A state from one seat's rows
     * is asked for `progress`, `write_rules` and that seat's view alone. */
    GameState *(*restore)(const Setup *setup, const Snapshot *snapshot, GError **error);
    /* The state and its last turn's events. The snapshot may borrow texts and rows from the state,
     * and is valid until that changes. */
    void (*snapshot)(const GameState *state, Snapshot *snapshot);
    bool (*check_invariants)(const GameState *state, GError **error);
    void (*free_state)(GameState *state);

    Progress (*progress)(const GameState *state);
    Standing (*standing)(const GameState *state, int32_t seat);
    /* `orders` has one item a seat, NULL where there are none. */
    void (*run_turn)(GameState *state, GameOrders *const *orders);
    /* A game master's grant of points, or NULL where the game has none. */
    bool (*award)(GameState *state, int32_t seat, int32_t points, GError **error);

    /* All that one player may know. It is valid until the state changes. Views of one state may
     * be made and used on several threads at once. */
    GameView *(*view)(const GameState *state, int32_t seat);
    void (*free_view)(GameView *view);
    bool (*knows)(const GameView *view, int32_t seat);

    /* The accepted orders, which outlive the view and the block, and a verdict on every line. */
    GameOrders *(*read_orders)(const GameView *view, const Block *block, Verdicts *verdicts);
    void (*free_orders)(GameOrders *orders);
    /* Appends a computer player's order lines. `character` is one of `characters`, or "regent". */
    void (*think)(const GameView *view, const char *character, GString *out);

    void (*report)(const GameView *view, const ReportContext *context, ReportFormat format,
                   GString *out);
    /* Commented-out orders, to go between the DOMAINE and FIN lines of the ready block. */
    void (*order_examples)(const GameView *view, GString *out);

    /* The next two are NULL where a game has none. */
    void (*forecast)(const GameView *view, const GameOrders *orders, bool brief, GString *out);
    /* The odds of the fight that `question` describes; by the default rules if `view` is NULL. */
    bool (*odds)(const GameView *view, const char *question, Language language, GString *out,
                 GError **error);

    const GameArchive *archive;
} Game;
