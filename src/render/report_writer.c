#include "render/report_writer.h"

#include <string.h>

#include "base/array.h"
#include "base/digits.h"
#include "catalogs/club.h"

ReportWriter report_writer_for(const Printer *printer, Language language,
                               const ReportContext *context, GString *out)
{
    return (ReportWriter){.printer = printer,
                          .language = language,
                          .context = context,
                          .out = out,
                          .words = g_string_new(NULL),
                          .list = g_string_new(NULL)};
}

void report_writer_clear(ReportWriter *writer)
{
    g_string_free(writer->words, TRUE);
    g_string_free(writer->list, TRUE);
}

static const char *worded(ReportWriter *writer, const Phrase *phrase)
{
    phrase_append(g_string_truncate(writer->words, 0), writer->language, phrase);
    return writer->words->str;
}

void writer_section(ReportWriter *writer, const Message *title)
{
    writer->printer->section(writer, title);
    writer->has_section = true;
}

void writer_subheading(ReportWriter *writer, const void *place, const Phrase *phrase)
{
    writer->printer->subheading(writer, place, worded(writer, phrase));
}

void writer_paragraph(ReportWriter *writer, Tone tone, const void *place, const Phrase *phrase)
{
    writer->printer->paragraph(writer, tone, place, worded(writer, phrase));
}

void writer_press(ReportWriter *writer)
{
    const ReportContext *context = writer->context;
    if (context->press_count > 0)
        writer_section(writer, &CLUB_PRESS);
    EACH_IN (const PressItem, item, context->press, context->press_count) {
        writer_say(writer, TONE_NEWS, &CLUB_PRESS_BY, item->name, item->id);
        writer->printer->paragraph(writer, TONE_QUOTE, NULL, item->text);
    }
}

void writer_label_orders(ReportWriter *writer)
{
    if (writer->context->by_regent)
        writer_say(writer, TONE_ALERT, &CLUB_BY_REGENT);
}

void writer_open_table(ReportWriter *writer, const Header *columns, int count)
{
    g_assert(count <= MAX_COLUMNS);
    memcpy(writer->columns, columns, (size_t)count * sizeof *columns);
    writer->column_count = count;
    writer->printer->open_table(writer);
}

void writer_group(ReportWriter *writer, bool major, const Phrase *phrase)
{
    writer->printer->group(writer, major, worded(writer, phrase));
}

void writer_row(ReportWriter *writer, const void *place, const Value *cells)
{
    writer->printer->row(writer, place, cells);
}

void writer_close_table(ReportWriter *writer)
{
    writer->printer->close_table(writer);
}

const char *writer_cell_text(const ReportWriter *writer, const Value *cell)
{
    if (cell->kind == VALUE_MESSAGE)
        return cell->message->text[writer->language];
    return cell->kind == VALUE_TEXT ? cell->text : "";
}

int column_places(const Header *column)
{
    return (int)column->kind - CELL_INTEGER;
}

int column_width_for(int64_t largest)
{
    int digits = digits_width(largest);
    return digits + (digits - 1) / 3 + (digits > 3);
}
