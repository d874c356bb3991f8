/* A report with one item a line, so that a turn can share its lines with the turn before. A line
 * starts with a letter for its kind; tabs part its cells, or the lines of a quotation. */
#include "base/array.h"
#include "base/digits.h"
#include "host/site/pages.h"

/* As in data/pages/site/report.js. */
enum { SECTION = 'H', SUBHEADING = 'h', ORDER = 'o', TABLE = 'T', GROUP = 'G', ROW = 'r' };

static const char tone_letters[TONE_COUNT] = {
    [TONE_PLAIN] = 'p', [TONE_NOTE] = 'n',  [TONE_NEWS] = 'i', [TONE_GOOD] = 'g',
    [TONE_BAD] = 'b',   [TONE_ALERT] = 'a', [TONE_QUOTE] = 'q'};

static void print_line(const ReportWriter *writer, char kind, const char *text)
{
    size_t start = g_string_append_c(writer->out, kind)->len;
    g_strdelimit(g_string_append(writer->out, text)->str + start, "\n", '\t');
    g_string_append_c(writer->out, '\n');
}

static void print_section(ReportWriter *writer, const Message *title)
{
    print_line(writer, SECTION, title->text[writer->language]);
}

static void print_subheading(ReportWriter *writer, const void *place G_GNUC_UNUSED,
                             const char *text)
{
    print_line(writer, SUBHEADING, text);
}

static void print_paragraph(ReportWriter *writer, Tone tone, const void *place G_GNUC_UNUSED,
                            const char *text)
{
    print_line(writer, tone_letters[tone], text);
}

static void print_verdict(ReportWriter *writer, const Verdict *verdict)
{
    print_line(writer, ORDER, verdict->order);
}

/* A heading starts with "<" over texts, and with ">" over numbers. */
static void open_table(ReportWriter *writer)
{
    GString *out = g_string_append_c(writer->out, TABLE);
    EACH_IN (const Header, column, writer->columns, writer->column_count) {
        g_string_append_c(out, column->kind == CELL_TEXT ? '<' : '>');
        g_string_append_c(g_string_append(out, column->label->text[writer->language]), '\t');
    }
    out->str[out->len - 1] = '\n';
}

static void print_group(ReportWriter *writer, bool major G_GNUC_UNUSED, const char *text)
{
    print_line(writer, GROUP, text);
}

static void print_row(ReportWriter *writer, const void *place G_GNUC_UNUSED, const Value *cells)
{
    GString *out = g_string_append_c(writer->out, ROW);
    for (int i = 0; i < writer->column_count; i++) {
        if (cells[i].kind == VALUE_NUMBER)
            digits_append_quantity(out, writer->language, cells[i].number,
                                   column_places(&writer->columns[i]));
        else
            g_string_append(out, writer_cell_text(writer, &cells[i]));
        g_string_append_c(out, '\t');
    }
    out->str[out->len - 1] = '\n';
}

static void close_table(ReportWriter *writer G_GNUC_UNUSED)
{
}

const Printer site_line_printer = {.section = print_section,
                                   .subheading = print_subheading,
                                   .paragraph = print_paragraph,
                                   .verdict = print_verdict,
                                   .open_table = open_table,
                                   .group = print_group,
                                   .row = print_row,
                                   .close_table = close_table};
