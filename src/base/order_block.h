/* The envelope that every game's orders share, in any of the host's languages:
 *
 *     PARTIE name           GAME      ПАРТИЯ     optional, just before or inside the block
 *     DOMAINE id password   DOMAIN    ИМПЕРИЯ
 *     TOUR 3                TURN      ХОД        optional, likewise
 *     AJOUTER               ADD       ДОБАВИТЬ   optional: these orders join those held
 *     ATTENDRE              WAIT      ЖДАТЬ      optional: they start no early turn
 *     RETIRER               WITHDRAW  ОТОЗВАТЬ   alone: no orders are held any more
 *     an order              ; or # starts a comment
 *     MESSAGE id            MESSAGE   СООБЩЕНИЕ
 *     any text
 *     FIN_MESSAGE           END_MESSAGE  КОНЕЦ_СООБЩЕНИЯ
 *     FIN                   END       КОНЕЦ
 *
 * Lines quoted with ">" are no orders. Reading takes time and memory in proportion to the text. */
#pragma once

#include "base/order_lines.h"

enum {
    BLOCK_MAX_BYTES = 1 << 20,
    BLOCK_MAX_LINES = 10000,
    BLOCKS_MAX = 2000, /* in one text */
    BLOCK_NO_TURN = -1,
    BLOCK_BAD_TURN = -2
};

typedef struct {
    int32_t number;     /* in the file, from 1 */
    const char *typed;  /* a safe line, without its list marker and comment; never empty */
    const char *folded; /* the same through order_text_fold */
    const char *body;   /* a MESSAGE's text, as safe lines; else NULL */
    bool unclosed;      /* a MESSAGE with no end: it has no body, and the lines after it are
                           not orders either, so refuse it and say so */
} OrderLine;

typedef struct {
    const char *id;             /* folded; NULL in a bare block, one with no DOMAINE line */
    const char *password;       /* as typed; "" if left out */
    const char *game;           /* folded, with any comment, or NULL: see block_names_game */
    int32_t turn;               /* or BLOCK_NO_TURN, or BLOCK_BAD_TURN if it is not one number */
    int32_t first_line;         /* its DOMAINE line */
    int32_t top_line, end_line; /* its first heading, and its last line */
    bool closed;                /* it has its FIN */
    bool adds, waits, withdraws;
    bool quoted;   /* its DOMAINE line is, so it has no lines */
    bool returned; /* it stands under the header of a reply or a forward */
    /* The same for the same text, however a client has wrapped it; NULL in a bare block. */
    const char *fingerprint;
    GArray *lines; /* OrderLine */
    GStringChunk *texts;
} Block;

/* Every block that has a DOMAINE line, in order. The array frees its blocks. `players` is the set
 * of their folded ids and names: in a letter, "MESSAGE REÇU" is text, but a MESSAGE or DOMAINE line
 * that names a player shows that the letter's end was forgotten. */
GPtrArray *blocks_find(const char *text, GHashTable *players);
/* The whole text, up to any FIN, as one bare block. */
Block *block_bare_among(const char *text, GHashTable *players);
/* The same for a text whose letters all have their ends, such as a computer player's. */
Block *block_bare(const char *text);
void block_free(Block *block);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Block, block_free)

/* Whether it neither gives nor withdraws orders, as the ready block does. */
bool block_is_blank(const Block *block);
/* Whether it has a PARTIE line with that name. */
bool block_names_game(const Block *block, const char *name);
/* Gives one of its lines another text. */
void block_retype(Block *block, OrderLine *line, const char *typed);
/* The orders alone, with no password, each on its own line number: a bare block gives them back. */
char *block_orders_text(const Block *block);
/* The text of a file that gives these orders, whichever turn runs next. */
char *block_as_file(const Block *block, const char *id, const char *password);
