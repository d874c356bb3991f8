/* Prints a report as plain text. Every line of prose opens with a mark, so that no name or wrapped
 * sentence can read as an order when a report is mailed back. */
#include "base/text.h"
#include "render/text_layout.h"
#include "render/text_row.h"

static const struct {
    const char *first, *next;
} margins[TONE_COUNT] = {
    [TONE_PLAIN] = {"| ", "| "},     [TONE_NOTE] = {"| ", "| "},
    [TONE_NEWS] = {"  · ", GOES_ON}, [TONE_GOOD] = {"  + ", GOES_ON},
    [TONE_BAD] = {"  × ", GOES_ON},  [TONE_ALERT] = {"  ! ", GOES_ON},
    [TONE_QUOTE] = {"  > ", "  > "},
};

static void leave_blank_line(GString *out)
{
    if (out->len < 2 || out->str[out->len - 2] != '\n')
        g_string_append_c(out, '\n');
}

static void print_section(ReportWriter *writer, const Message *title)
{
    GString *out = writer->out;
    if (g_str_has_suffix(out->str + out->len - MIN(out->len, 2), "\n\n"))
        g_string_truncate(out, out->len - 1);
    layout_heading(out, title->text[writer->language], '=');
    leave_blank_line(out);
}

static void print_subheading(ReportWriter *writer, const void *place G_GNUC_UNUSED,
                             const char *text)
{
    leave_blank_line(writer->out);
    layout_wrap(writer->out, "§ ", GOES_ON, text);
}

static void print_paragraph(ReportWriter *writer, Tone tone, const void *place G_GNUC_UNUSED,
                            const char *text)
{
    if (tone == TONE_PLAIN || tone == TONE_NOTE)
        leave_blank_line(writer->out);
    layout_wrap(writer->out, margins[tone].first, margins[tone].next, text);
}

static void print_verdict(ReportWriter *writer, const Verdict *verdict)
{
    verdict_print(writer->out, writer->language, verdict);
}

static void print_group(ReportWriter *writer, bool major, const char *text)
{
    if (major)
        leave_blank_line(writer->out);
    layout_wrap(writer->out, major ? "§ " : "· ", GOES_ON, text);
}

static void open_table(ReportWriter *writer)
{
    Value labels[MAX_COLUMNS] = {0};
    for (int i = 0; i < writer->column_count; i++) {
        Header *column = &writer->columns[i];
        int width = text_width(column->label->text[writer->language]);
        column->width = MAX(column->width, width);
        labels[i] = VALUE(column->label);
    }
    leave_blank_line(writer->out);
    print_text_row(writer, NULL, labels);
}

static void close_table(ReportWriter *writer)
{
    leave_blank_line(writer->out);
}

const Printer text_printer = {.section = print_section,
                              .subheading = print_subheading,
                              .paragraph = print_paragraph,
                              .verdict = print_verdict,
                              .open_table = open_table,
                              .group = print_group,
                              .row = print_text_row,
                              .close_table = close_table};

void writer_masthead(ReportWriter *writer, const Phrase *title, const Phrase *addressee)
{
    layout_fill(writer->out, '*', LAYOUT_WIDTH);
    layout_end_line(writer->out);
    layout_wrap_phrase(writer->out, "|  ", "|  ", writer->language, title);
    layout_wrap_phrase(writer->out, "|  ", "|  ", writer->language, addressee);
    layout_fill(writer->out, '*', LAYOUT_WIDTH);
    layout_end_line(writer->out);
}
