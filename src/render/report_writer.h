/* A report's sections are given to a writer, whose printer makes plain text or HTML of them. */
#pragma once

#include "base/catalog.h"
#include "stellaire/report_context.h"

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

typedef struct ReportWriter ReportWriter;

/* Wherever there is a `place`, it is the one of the writer's places to show on a map, or NULL. */
typedef struct {
    void (*section)(ReportWriter *writer, const Message *title);
    void (*subheading)(ReportWriter *writer, const void *place, const char *text);
    void (*paragraph)(ReportWriter *writer, Tone tone, const void *place, const char *text);
    void (*verdict)(ReportWriter *writer, const Verdict *verdict);
    void (*open_table)(ReportWriter *writer);
    /* A caption over the rows that follow; a major one stands over other captions. */
    void (*group)(ReportWriter *writer, bool major, const char *text);
    void (*row)(ReportWriter *writer, const void *place, const Value *cells);
    void (*close_table)(ReportWriter *writer);
} Printer;

/* In HTML, the caller closes the last <section>, and a place's index is in data-place. */
extern const Printer text_printer, html_printer;

struct ReportWriter {
    const Printer *printer;
    Language language;
    const ReportContext *context;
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

ReportWriter report_writer_for(const Printer *printer, Language language,
                               const ReportContext *context, GString *out);
void report_writer_clear(ReportWriter *writer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ReportWriter, report_writer_clear)

/* Opens a plain-text report. */
void writer_masthead(ReportWriter *writer, const Phrase *title, const Phrase *addressee);

void writer_section(ReportWriter *writer, const Message *title);
void writer_subheading(ReportWriter *writer, const void *place, const Phrase *phrase);
void writer_paragraph(ReportWriter *writer, Tone tone, const void *place, const Phrase *phrase);
#define writer_say(writer, tone, ...) writer_paragraph(writer, tone, NULL, PHRASE(__VA_ARGS__))

/* The host's parts of every game's report: the section of what players have written to all, and the
 * label that opens the section of the orders if the regent gave them. */
void writer_press(ReportWriter *writer);
void writer_label_orders(ReportWriter *writer);

void writer_open_table(ReportWriter *writer, const Header *columns, int count);
void writer_group(ReportWriter *writer, bool major, const Phrase *phrase);
/* One cell a column. */
void writer_row(ReportWriter *writer, const void *place, const Value *cells);
void writer_close_table(ReportWriter *writer);

#define BLANK ((Value){.kind = VALUE_NONE})

/* The words of a cell that is not a number. */
const char *writer_cell_text(const ReportWriter *writer, const Value *cell);
int column_places(const Header *column);
/* For integers up to `largest`. Where a space may part their thousands, columns need a wider gap.
 */
int column_width_for(int64_t largest);
