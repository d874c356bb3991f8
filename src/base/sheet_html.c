/* The sheet as HTML. End tags that the standard makes optional are left out of tables. */
#include "base/html.h"
#include "base/page.h"
#include "base/sheet.h"

static const char *const tone_classes[TONE_COUNT] = {
    [TONE_PLAIN] = "plain",    [TONE_NOTE] = "note",    [TONE_NEWS] = "item",
    [TONE_GOOD] = "item good", [TONE_BAD] = "item bad", [TONE_ALERT] = "item alert",
    [TONE_QUOTE] = "quote"};

/* Ends an opening tag, tying its element to the map. */
static void end_tag_at(const Sheet *sheet, const void *place)
{
    if (place)
        page_number(
            html_markup(sheet->out, " data-place="),
            ((const char *)place - (const char *)sheet->places) / (ptrdiff_t)sheet->place_size, 0);
    g_string_append_c(sheet->out, '>');
}

static void print_section(Sheet *sheet, const Message *title)
{
    if (sheet->has_section)
        html_markup(sheet->out, "</section>\n");
    html_element(html_markup(sheet->out, "<section>"), "h2", title->text[sheet->language]);
}

static void print_subheading(Sheet *sheet, const void *place, const char *text)
{
    html_markup(sheet->out, "<h3");
    end_tag_at(sheet, place);
    html_text(sheet->out, text);
    html_markup(sheet->out, "</h3>\n");
}

static void print_paragraph(Sheet *sheet, Tone tone, const void *place, const char *text)
{
    html_attribute(html_markup(sheet->out, "<p"), "class", tone_classes[tone]);
    end_tag_at(sheet, place);
    html_text(sheet->out, text);
    html_markup(sheet->out, "</p>\n");
}

static void print_verdict(Sheet *sheet, const Verdict *verdict)
{
    GString *out = sheet->out;
    html_attribute(html_markup(out, "<p"), "class",
                   tone_classes[verdict->refusal ? TONE_BAD : TONE_GOOD]);
    page_number(html_markup(out, "><small>"), verdict->line, 0);
    html_element(html_markup(out, "</small> "), verdict->refusal ? "s" : "code", verdict->order);
    if (verdict->remark)
        html_element(html_markup(out, "<br>"), verdict->refusal ? "b" : "small", verdict->remark);
    html_markup(out, "</p>\n");
}

static void open_table(Sheet *sheet)
{
    GString *out = sheet->out;
    html_markup(out, "<div class=scroll><table class=sortable><thead><tr>");
    for (int i = 0; i < sheet->column_count; i++) {
        g_string_append(out, sheet->columns[i].kind == CELL_TEXT ? "<th class=text>" : "<th>");
        html_text(out, sheet->columns[i].label->text[sheet->language]);
    }
    html_markup(out, "<tbody>");
}

static void print_group(Sheet *sheet, bool major, const char *text)
{
    GString *out = sheet->out;
    g_string_append(out, major ? "\n<tr class=\"group major\">" : "\n<tr class=group>");
    page_number(html_markup(out, "<th colspan="), sheet->column_count, 0);
    html_text(g_string_append_c(out, '>'), text);
}

static void print_row(Sheet *sheet, const void *place, const Value *cells)
{
    GString *out = sheet->out;
    html_markup(out, "\n<tr");
    end_tag_at(sheet, place);
    for (int i = 0; i < sheet->column_count; i++) {
        const Header *column = &sheet->columns[i];
        if (column->kind == CELL_TEXT)
            html_markup(out, "<td class=text>");
        else
            html_markup(out, "<td>");
        if (cells[i].kind == VALUE_NUMBER)
            page_decimal(out, sheet->language, cells[i].number, column_places(column), 0);
        else
            html_text(out, sheet_cell_text(sheet, &cells[i]));
    }
}

static void close_table(Sheet *sheet)
{
    html_markup(sheet->out, "</table></div>\n");
}

const Printer html_printer = {.section = print_section,
                              .subheading = print_subheading,
                              .paragraph = print_paragraph,
                              .verdict = print_verdict,
                              .open_table = open_table,
                              .group = print_group,
                              .row = print_row,
                              .close_table = close_table};
