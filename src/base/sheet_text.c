/* The sheet as plain text. Every line of prose opens with a mark, so that no name or wrapped
 * sentence can read as an order when a report is mailed back. */
#include "base/page.h"
#include "base/sheet_row.h"
#include "base/text.h"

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

static void print_section(Sheet *sheet, const Message *title)
{
    GString *out = sheet->out;
    leave_blank_line(out);
    page_heading(out, title->text[sheet->language], '=');
    leave_blank_line(out);
}

static void print_subheading(Sheet *sheet, const void *place G_GNUC_UNUSED, const char *text)
{
    leave_blank_line(sheet->out);
    page_wrap(sheet->out, "§ ", GOES_ON, text);
}

static void print_paragraph(Sheet *sheet, Tone tone, const void *place G_GNUC_UNUSED,
                            const char *text)
{
    if (tone == TONE_PLAIN || tone == TONE_NOTE)
        leave_blank_line(sheet->out);
    page_wrap(sheet->out, margins[tone].first, margins[tone].next, text);
}

static void print_verdict(Sheet *sheet, const Verdict *verdict)
{
    verdict_print(sheet->out, sheet->language, verdict);
}

static void print_group(Sheet *sheet, bool major, const char *text)
{
    if (major)
        leave_blank_line(sheet->out);
    page_wrap(sheet->out, major ? "§ " : "· ", GOES_ON, text);
}

static void open_table(Sheet *sheet)
{
    Value labels[MAX_COLUMNS] = {0};
    for (int i = 0; i < sheet->column_count; i++) {
        Header *column = &sheet->columns[i];
        int width = text_width(column->label->text[sheet->language]);
        column->width = MAX(column->width, width);
        labels[i] = VALUE(column->label);
    }
    leave_blank_line(sheet->out);
    print_text_row(sheet, NULL, labels);
}

static void close_table(Sheet *sheet)
{
    leave_blank_line(sheet->out);
}

const Printer text_printer = {.section = print_section,
                              .subheading = print_subheading,
                              .paragraph = print_paragraph,
                              .verdict = print_verdict,
                              .open_table = open_table,
                              .group = print_group,
                              .row = print_text_row,
                              .close_table = close_table};

void sheet_masthead(Sheet *sheet, const Phrase *title, const Phrase *addressee)
{
    page_fill(sheet->out, '*', PAGE_WIDTH);
    page_end_line(sheet->out);
    page_wrap_phrase(sheet->out, "|  ", "|  ", sheet->language, title);
    page_wrap_phrase(sheet->out, "|  ", "|  ", sheet->language, addressee);
    page_fill(sheet->out, '*', PAGE_WIDTH);
    page_end_line(sheet->out);
}
