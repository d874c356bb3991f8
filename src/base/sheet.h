/* A report's sections write on a sheet, which a printer turns into plain text or HTML. */
#pragma once

#include "base/catalog.h"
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

/* Wherever there is a `place`, it is the one of the sheet's places to show on a map, or NULL. */
typedef struct {
    void (*section)(Sheet *sheet, const Message *title);
    void (*subheading)(Sheet *sheet, const void *place, const char *text);
    void (*paragraph)(Sheet *sheet, Tone tone, const void *place, const char *text);
    void (*verdict)(Sheet *sheet, const Verdict *verdict);
    void (*open_table)(Sheet *sheet);
    /* A caption over the rows that follow; a major one stands over other captions. */
    void (*group)(Sheet *sheet, bool major, const char *text);
    void (*row)(Sheet *sheet, const void *place, const Value *cells);
    void (*close_table)(Sheet *sheet);
} Printer;

/* In HTML, the caller closes the last <section>, and a place's index is in data-place. */
extern const Printer text_printer, html_printer;

struct Sheet {
    const Printer *printer;
    Language language;
    const Briefing *briefing;
    GString *out;
    GString *words; /* the phrase being printed */
    GString *list;  /* for a section to build the values of a phrase */
    Header columns[MAX_COLUMNS];
    int column_count;
    bool has_section;

    /* The game sets those of these that it uses. */
    const void *view;
    const void *places; /* an array */
    size_t place_size;
    int place_width; /* of the longest name */
};

Sheet sheet_for(const Printer *printer, Language language, const Briefing *briefing, GString *out);
void sheet_clear(Sheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheet, sheet_clear)

/* Opens a plain-text report. */
void sheet_masthead(Sheet *sheet, const Phrase *title, const Phrase *addressee);

void sheet_section(Sheet *sheet, const Message *title);
void sheet_subheading(Sheet *sheet, const void *place, const Phrase *phrase);
void sheet_paragraph(Sheet *sheet, Tone tone, const void *place, const Phrase *phrase);
#define sheet_say(sheet, tone, ...) sheet_paragraph(sheet, tone, NULL, PHRASE(__VA_ARGS__))

void sheet_open_table(Sheet *sheet, const Header *columns, int count);
void sheet_group(Sheet *sheet, bool major, const Phrase *phrase);
/* One cell a column. */
void sheet_row(Sheet *sheet, const void *place, const Value *cells);
void sheet_close_table(Sheet *sheet);

#define BLANK ((Value){.kind = VALUE_NONE})

/* The words of a cell that is not a number. */
const char *sheet_cell_text(const Sheet *sheet, const Value *cell);
int column_places(const Header *column);
