/* The report's sections write on a sheet, which a printer turns into plain text or HTML. */
#pragma once

#include "base/catalog.h"
#include "empire/view/view.h"
#include "stellaire/briefing.h"

typedef enum {
    TONE_PLAIN,
    TONE_NOTE, /* a legend */
    TONE_NEWS,
    TONE_GOOD,
    TONE_BAD,
    TONE_ALERT,
    TONE_QUOTE, /* a player's own words, or orders to copy; it may hold line ends */
    TONE_COUNT
} Tone;

typedef enum { CELL_TEXT, CELL_INTEGER, CELL_TENTHS, CELL_HUNDREDTHS } CellKind;

typedef struct {
    const Message *label;
    CellKind kind;
    int width; /* in plain text, at least; a wider cell pushes the next ones */
} Header;

enum { MAX_COLUMNS = 12 };

typedef struct Sheet Sheet;

/* Wherever there is a `star`, it is the one to show on a map, or NULL. */
typedef struct {
    void (*section)(Sheet *sheet, const Message *title);
    void (*subheading)(Sheet *sheet, const KnownStar *star, const char *text);
    void (*paragraph)(Sheet *sheet, Tone tone, const KnownStar *star, const char *text);
    void (*verdict)(Sheet *sheet, const Verdict *verdict);
    void (*open_table)(Sheet *sheet);
    /* A caption over the rows that follow; a major one stands over other captions. */
    void (*group)(Sheet *sheet, bool major, const char *text);
    void (*row)(Sheet *sheet, const KnownStar *star, const Value *cells);
    void (*close_table)(Sheet *sheet);
} Printer;

struct Sheet {
    const Printer *printer;
    const View *view;
    const Briefing *briefing;
    GString *out;
    GString *words; /* the phrase being printed */
    GString *list;  /* for a section to build one value of a phrase */
    Header columns[MAX_COLUMNS];
    int column_count;
    int star_width; /* of the longest star name */
    bool has_section;
};

Sheet sheet_for(const Printer *printer, const View *view, const Briefing *briefing, GString *out);
void sheet_clear(Sheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

void sheet_section(Sheet *sheet, const Message *title);
void sheet_subheading(Sheet *sheet, const KnownStar *star, const Phrase *phrase);
void sheet_paragraph(Sheet *sheet, Tone tone, const KnownStar *star, const Phrase *phrase);
#define sheet_say(sheet, tone, ...) sheet_paragraph(sheet, tone, NULL, PHRASE(__VA_ARGS__))

void sheet_open_table(Sheet *sheet, const Header *columns, int count);
void sheet_group(Sheet *sheet, bool major, const Phrase *phrase);
/* One cell a column. */
void sheet_row(Sheet *sheet, const KnownStar *star, const Value *cells);
void sheet_close_table(Sheet *sheet);

#define BLANK ((Value){.kind = VALUE_NONE})

/* The words of a cell that is not a number. */
const char *sheet_cell_text(const Sheet *sheet, const Value *cell);
int column_places(const Header *column);
