#include "base/sheet.h"

#include <string.h>

Sheet sheet_for(const Printer *printer, Language language, const Briefing *briefing, GString *out)
{
    return (Sheet){.printer = printer,
                   .language = language,
                   .briefing = briefing,
                   .out = out,
                   .words = g_string_new(NULL),
                   .list = g_string_new(NULL)};
}

void sheet_clear(Sheet *sheet)
{
    g_string_free(sheet->words, TRUE);
    g_string_free(sheet->list, TRUE);
}

static const char *worded(Sheet *sheet, const Phrase *phrase)
{
    phrase_append(g_string_truncate(sheet->words, 0), sheet->language, phrase);
    return sheet->words->str;
}

void sheet_section(Sheet *sheet, const Message *title)
{
    sheet->printer->section(sheet, title);
    sheet->has_section = true;
}

void sheet_subheading(Sheet *sheet, const void *place, const Phrase *phrase)
{
    sheet->printer->subheading(sheet, place, worded(sheet, phrase));
}

void sheet_paragraph(Sheet *sheet, Tone tone, const void *place, const Phrase *phrase)
{
    sheet->printer->paragraph(sheet, tone, place, worded(sheet, phrase));
}

void sheet_open_table(Sheet *sheet, const Header *columns, int count)
{
    g_assert(count <= MAX_COLUMNS);
    memcpy(sheet->columns, columns, (size_t)count * sizeof *columns);
    sheet->column_count = count;
    sheet->printer->open_table(sheet);
}

void sheet_group(Sheet *sheet, bool major, const Phrase *phrase)
{
    sheet->printer->group(sheet, major, worded(sheet, phrase));
}

void sheet_row(Sheet *sheet, const void *place, const Value *cells)
{
    sheet->printer->row(sheet, place, cells);
}

void sheet_close_table(Sheet *sheet)
{
    sheet->printer->close_table(sheet);
}

const char *sheet_cell_text(const Sheet *sheet, const Value *cell)
{
    if (cell->kind == VALUE_MESSAGE)
        return cell->message->text[sheet->language];
    return cell->kind == VALUE_TEXT ? cell->text : "";
}

int column_places(const Header *column)
{
    return (int)column->kind - CELL_INTEGER;
}
