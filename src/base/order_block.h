/* The envelope that every game's orders share, in any of the host's languages:
 *
 *     PARTIE name           GAME      ПАРТИЯ     optional, just before or inside the block
 *     DOMAINE id password   DOMAIN    ИМПЕРИЯ
 *     TOUR 3                TURN      ХОД        optional, likewise
 *     an order              ; or # starts a comment
 *     MESSAGE id            MESSAGE   СООБЩЕНИЕ
 *     any text
 *     FIN_MESSAGE           END_MESSAGE  КОНЕЦ_СООБЩЕНИЯ
 *     FIN                   END       КОНЕЦ
 *
 * Lines quoted with ">" open no block, and inside one are no orders. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/language.h"

enum {
    BLOCK_MAX_BYTES = 1 << 20,
    BLOCK_MAX_LINES = 10000,
    BLOCK_NO_TURN = -1,
    BLOCK_BAD_TURN = -2
};

typedef enum {
    KEYWORD_GAME,
    KEYWORD_DOMAIN,
    KEYWORD_TURN,
    KEYWORD_MESSAGE,
    KEYWORD_END_MESSAGE,
    KEYWORD_END,
    KEYWORD_COUNT
} Keyword;

typedef struct {
    int32_t number;     /* in the file, from 1 */
    const char *typed;  /* a safe line, without its comment; never empty */
    const char *folded; /* the same through text_fold, with single spaces and no "*" */
    const char *body;   /* a MESSAGE's text, as safe lines; else NULL */
    bool unclosed;      /* a MESSAGE with no end: it has no body, and the lines after it are
                           not orders either, so refuse it and say so */
} OrderLine;

typedef struct {
    const char *id;       /* folded; NULL in a bare block, one with no DOMAINE line */
    const char *password; /* as typed; "" if left out */
    const char *game;     /* folded, or NULL */
    int32_t turn;         /* or BLOCK_NO_TURN, or BLOCK_BAD_TURN if it is not one number */
    int32_t first_line;
    bool closed;   /* it has its FIN */
    GArray *lines; /* OrderLine */
    GStringChunk *texts;
} Block;

/* Every block that has a DOMAINE line, in order. The array frees its blocks. */
GPtrArray *blocks_find(const char *text);
/* The whole text, up to any FIN, as one bare block. */
Block *block_bare(const char *text);
void block_free(Block *block);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Block, block_free)

/* The orders alone, with no password, each on its own line number: block_bare gives them back. */
char *block_orders_text(const Block *block);

const char *keyword_text(Keyword keyword, Language language);
/* KEYWORD_COUNT if the folded word is none, in any language. */
Keyword keyword_find(const char *folded);
