/* Rows are most of a report, and reports a fifth of a turn: cells are therefore set straight into
 * a blank line, at a third of the cost of appending them one by one. */
#include "render/text_row.h"

#include <string.h>

#include "base/digits.h"
#include "base/text.h"
#include "render/text_layout.h"

enum {
    INDENT = 2,
    GOES_ON_WIDTH = sizeof GOES_ON - 1,
    CELL_MAX_BYTES = LAYOUT_WIDTH - GOES_ON_WIDTH,
};

typedef struct {
    GString *out;
    char *text; /* blank past `size`, as far as the edge of the page */
    int size, width;
} Line;

static void end_line(Line *line)
{
    line->text[line->size] = '\n';
    g_string_append_len(line->out, line->text, line->size + 1);
}

static void go_on_below(Line *line)
{
    end_line(line);
    memset(line->text, ' ', (size_t)line->size + 1);
    memcpy(line->text, GOES_ON, GOES_ON_WIDTH);
    line->size = line->width = GOES_ON_WIDTH;
}

/* Room for a cell that would best begin at the column `start`, after at least one space. */
static inline char *claim(Line *line, int start, int width, int size)
{
    int gap = MAX(start - line->width, 1);
    if (G_UNLIKELY(line->width + gap + width > LAYOUT_WIDTH)) {
        go_on_below(line);
        gap = MAX(MIN(start, LAYOUT_WIDTH - width) - GOES_ON_WIDTH, 0);
    }
    line->width += gap + width;
    line->size += gap + size;
    return line->text + line->size - size;
}

static inline void set_integer(Line *line, int end, int64_t number)
{
    int width = digits_width(number);
    digits_put(claim(line, end - width, width, width), width, number);
}

static inline void set_text(Line *line, const Header *column, int start, const char *text)
{
    int size = 0;
    while ((signed char)text[size] > 0)
        size++;
    int width = size;
    if (text[size] != '\0') {
        width += text_width(text + size);
        size += (int)strlen(text + size);
    }
    if (G_UNLIKELY(size > CELL_MAX_BYTES)) {
        go_on_below(line);
        layout_wrap(line->out, GOES_ON, GOES_ON, text);
    } else if (size > 0) {
        start += column->kind == CELL_TEXT ? 0 : column->width - width;
        memcpy(claim(line, start, width, size), text, (size_t)size);
        if (size > width)
            memset(line->text + line->size, ' ', LAYOUT_WIDTH);
    }
}

static const char *quantity_text(ReportWriter *writer, const Header *column, int64_t number)
{
    digits_append_quantity(g_string_truncate(writer->words, 0), writer->language, number,
                           column_places(column));
    return writer->words->str;
}

void print_text_row(ReportWriter *writer, const void *place G_GNUC_UNUSED, const Value *cells)
{
    char text[2 * LAYOUT_WIDTH + MAX_COLUMNS * CELL_MAX_BYTES];
    Line line = {.out = writer->out, .text = memset(text, ' ', LAYOUT_WIDTH)};
    int start = INDENT;
    const Header *end = writer->columns + writer->column_count;
    for (const Header *column = writer->columns; column < end; column++, cells++) {
        if (cells->kind == VALUE_NUMBER && column->kind == CELL_INTEGER &&
            magnitude_of(cells->number) < 1000)
            set_integer(&line, start + column->width, cells->number);
        else if (cells->kind != VALUE_NONE)
            set_text(&line, column, start,
                     cells->kind == VALUE_NUMBER ? quantity_text(writer, column, cells->number)
                                                 : writer_cell_text(writer, cells));
        start += column->width + 1;
    }
    if (line.size > GOES_ON_WIDTH || memcmp(text, GOES_ON, GOES_ON_WIDTH) != 0)
        end_line(&line);
}
