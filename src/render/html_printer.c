/* Prints a report as HTML. End tags that the standard makes optional are left out of tables. */
#include "base/digits.h"
#include "render/html.h"
#include "render/report_writer.h"
#include "render/text_layout.h"

static const char *const tone_classes[TONE_COUNT] = {
    [TONE_PLAIN] = "plain",    [TONE_NOTE] = "note",    [TONE_NEWS] = "item",
    [TONE_GOOD] = "item good", [TONE_BAD] = "item bad", [TONE_ALERT] = "item alert",
    [TONE_QUOTE] = "quote"};

/* Ends an opening tag, tying its element to the map. */
static void end_tag_at(const ReportWriter *writer, const void *place)
{
    if (place)
        layout_number(html_markup(writer->out, " data-place="),
                      ((const char *)place - (const char *)writer->places) /
                          (ptrdiff_t)writer->place_size,
                      0);
    g_string_append_c(writer->out, '>');
}

static void print_section(ReportWriter *writer, const Message *title)
{
    if (writer->has_section)
        html_markup(writer->out, "</section>\n");
    html_element(html_markup(writer->out, "<section>"), "h2", title->text[writer->language]);
}

static void print_subheading(ReportWriter *writer, const void *place, const char *text)
{
    html_markup(writer->out, "<h3");
    end_tag_at(writer, place);
    html_text(writer->out, text);
    html_markup(writer->out, "</h3>\n");
}

static void print_paragraph(ReportWriter *writer, Tone tone, const void *place, const char *text)
{
    html_attribute(html_markup(writer->out, "<p"), "class", tone_classes[tone]);
    end_tag_at(writer, place);
    html_text(writer->out, text);
    html_markup(writer->out, "</p>\n");
}

static void print_verdict(ReportWriter *writer, const Verdict *verdict)
{
    GString *out = writer->out;
    html_attribute(html_markup(out, "<p"), "class",
                   tone_classes[verdict->refusal ? TONE_BAD : TONE_GOOD]);
    layout_number(html_markup(out, "><small>"), verdict->line, 0);
    html_element(html_markup(out, "</small> "), verdict->refusal ? "s" : "code", verdict->order);
    if (verdict->remark)
        html_element(html_markup(out, "<br>"), verdict->refusal ? "b" : "small", verdict->remark);
    html_markup(out, "</p>\n");
}

static void open_table(ReportWriter *writer)
{
    GString *out = writer->out;
    html_markup(out, "<div class=scroll><table class=sortable><thead><tr>");
    for (int i = 0; i < writer->column_count; i++) {
        g_string_append(out, writer->columns[i].kind == CELL_TEXT ? "<th class=text>" : "<th>");
        html_text(out, writer->columns[i].label->text[writer->language]);
    }
    html_markup(out, "<tbody>");
}

static void print_group(ReportWriter *writer, bool major, const char *text)
{
    GString *out = writer->out;
    g_string_append(out, major ? "\n<tr class=\"group major\">" : "\n<tr class=group>");
    layout_number(html_markup(out, "<th colspan="), writer->column_count, 0);
    html_text(g_string_append_c(out, '>'), text);
}

static void print_row(ReportWriter *writer, const void *place, const Value *cells)
{
    GString *out = writer->out;
    html_markup(out, "\n<tr");
    end_tag_at(writer, place);
    for (int i = 0; i < writer->column_count; i++) {
        const Header *column = &writer->columns[i];
        if (column->kind == CELL_TEXT)
            html_markup(out, "<td class=text>");
        else
            html_markup(out, "<td>");
        if (cells[i].kind == VALUE_NUMBER)
            digits_append_quantity(out, writer->language, cells[i].number, column_places(column));
        else
            html_text(out, writer_cell_text(writer, &cells[i]));
    }
}

static void close_table(ReportWriter *writer)
{
    html_markup(writer->out, "</table></div>\n");
}

const Printer html_printer = {.section = print_section,
                              .subheading = print_subheading,
                              .paragraph = print_paragraph,
                              .verdict = print_verdict,
                              .open_table = open_table,
                              .group = print_group,
                              .row = print_row,
                              .close_table = close_table};
