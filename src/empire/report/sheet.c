#include "empire/report/sheet.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

static int longest_star_name(const View *view)
{
    int longest = 0;
    EACH_IN (const KnownConstellation, constellation, view->constellations,
             view->constellation_count) {
        int width = text_width(constellation->stars->name);
        longest = MAX(longest, width);
    }
    return longest;
}

Sheet sheet_for(const Printer *printer, const View *view, const Briefing *briefing, GString *out)
{
    return (Sheet){.printer = printer,
                   .view = view,
                   .briefing = briefing,
                   .out = out,
                   .words = g_string_new(NULL),
                   .list = g_string_new(NULL),
                   .star_width = longest_star_name(view)};
}

void sheet_clear(Sheet *sheet)
{
    g_string_free(sheet->words, TRUE);
    g_string_free(sheet->list, TRUE);
}

static const char *worded(Sheet *sheet, const Phrase *phrase)
{
    phrase_append(g_string_truncate(sheet->words, 0), sheet->view->language, phrase);
    return sheet->words->str;
}

void sheet_section(Sheet *sheet, const Message *title)
{
    sheet->printer->section(sheet, title);
    sheet->has_section = true;
}

void sheet_subheading(Sheet *sheet, const KnownStar *star, const Phrase *phrase)
{
    sheet->printer->subheading(sheet, star, worded(sheet, phrase));
}

void sheet_paragraph(Sheet *sheet, Tone tone, const KnownStar *star, const Phrase *phrase)
{
    sheet->printer->paragraph(sheet, tone, star, worded(sheet, phrase));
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

void sheet_row(Sheet *sheet, const KnownStar *star, const Value *cells)
{
    sheet->printer->row(sheet, star, cells);
}

void sheet_close_table(Sheet *sheet)
{
    sheet->printer->close_table(sheet);
}

const char *sheet_cell_text(const Sheet *sheet, const Value *cell)
{
    if (cell->kind == VALUE_MESSAGE)
        return cell->message->text[sheet->view->language];
    return cell->kind == VALUE_TEXT ? cell->text : "";
}

int column_places(const Header *column)
{
    return (int)column->kind - CELL_INTEGER;
}
