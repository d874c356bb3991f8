/* What a game gives to the archive site and to the published record. */
#pragma once

#include "render/report_writer.h"
#include "stellaire/game.h"

/* What stands for the text of a private letter in all that is published. */
#define WITHHELD_LETTER "[...]"

/* In the order in which a turn's news is told. */
typedef enum {
    GAZETTE_VICTORY,
    GAZETTE_CONFLICT, /* a war declared, a promise broken */
    GAZETTE_TREATY,
    GAZETTE_BATTLE,
    GAZETTE_FORTUNE, /* a rise or a fall */
    GAZETTE_PRESS,   /* a player's own words, which the host adds; they may hold line ends */
    GAZETTE_KINDS
} GazetteKind;

typedef struct {
    GazetteKind kind;
    int32_t seat, other; /* whom it is about; either may be NO_SEAT */
    const char *text;
} GazetteItem;

/* One turn's news. It owns its texts. */
typedef struct {
    Language language;
    bool tells_secrets; /* the game is over; until then, only what every player is told */
    GArray *items;      /* GazetteItem */
    GStringChunk *texts;
} Gazette;

Gazette gazette_new(Language language, bool tells_secrets);
void gazette_clear(Gazette *gazette);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Gazette, gazette_clear)
void gazette_add(Gazette *gazette, GazetteKind kind, int32_t seat, int32_t other,
                 const Phrase *phrase);

/* What every player knows of a seat. */
typedef struct {
    const char *label; /* such as a title; lives as long as the state */
    int64_t score;     /* the highest is listed first */
} PublicRank;

struct GameArchive {
    const Message *label_heading;
    const Message *score_heading; /* NULL where the score only puts the labels in order */
    const Message *atlas_key;
    const Message *report_note; /* on what `report` leaves out */

    /* Replaces the text of each private letter of the last turn by WITHHELD_LETTER. The state is
     * then the one that orders with this text for their letters would have given. */
    void (*withhold_letters)(GameState *state);

    PublicRank (*rank)(const GameState *state, int32_t seat, Language language);
    /* The news of the turn that led from `before` to `state`. */
    void (*gazette)(const GameState *before, const GameState *state, Gazette *gazette);
    /* Appends why the winner won. The state has one. */
    void (*victory)(const GameState *state, Language language, GString *out);

    /* The whole map, shown only once the game is over; y runs upward.
     *   "places": [[name, x, y, owner's seat or -1, size, marks]...], in a steady order. A size
     *             is 1 to 3, or 0 for a ring; marks are a few symbols to draw beside it.
     *   "forces": [[name, x, y, seat, symbol]...]
     *   "fights": [[x, y]...]
     *   "board":  only for a game of cells, whose first is at (1, -1):
     *             {"columns": [name...], "rows": [name...], "parts": [[name, x, y, side]...]},
     *             where a part is a square, given by its top left cell. */
    json_t *(*atlas)(const GameState *state, Language language);

    /* Prints a player's report, less what served only to write his next orders and what the atlas
     * shows. Nothing but the printer may write to `out`. */
    void (*report)(const GameView *view, const ReportContext *context, const Printer *printer,
                   GString *out);
};
