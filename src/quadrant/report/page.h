/* What the parts of a text or HTML report share. */
#pragma once

#include "catalogs/quad_report.h"
#include "quadrant/model/realm.h"
#include "quadrant/view/terms.h"
#include "render/report_writer.h"

typedef struct {
    ReportWriter *writer;
    const QuadView *view;
    const QuadPosition *position;
    const QuadEmpire *own;
    const ReportContext *context;
} QuadPage;

#define QUAD_TABLE(page, columns) writer_open_table((page)->writer, columns, G_N_ELEMENTS(columns))
#define QUAD_ROW(page, ...) writer_row((page)->writer, NULL, (const Value[]){__VA_ARGS__})

/* Appends a phrase to a list that is separated by commas. */
#define QUAD_LIST(page, list, ...) quad_list_add(page, list, PHRASE(__VA_ARGS__))
void quad_list_add(const QuadPage *page, GString *list, const Phrase *phrase);

/* A fleet against a card's ceilings, as a sentence. */
Phrase quad_fleet_phrase(const int32_t ships[QUAD_SHIP_KINDS], const QuadCard *card);

/* The letter that stands for an empire on the board. */
char quad_letter(QuadEmpireId id);
const char *quad_card_name(const QuadView *view, const QuadEmpire *empire);
void quad_list_buildings(const QuadPage *page, GString *list, const QuadPlanet *planet);

/* The sections, in their order. Each leaves itself out when it has nothing to say. */
void quad_write_attention(const QuadPage *page);
void quad_write_standings(const QuadPage *page);
void quad_write_primer(const QuadPage *page);
void quad_write_chronicle(const QuadPage *page);
void quad_write_letters(const QuadPage *page);
void quad_write_ledger(const QuadPage *page);
void quad_write_realm(const QuadPage *page);
void quad_write_rivals(const QuadPage *page);
void quad_write_technologies(const QuadPage *page);
void quad_write_cards(const QuadPage *page);

void quad_draw_text_board(const QuadView *view, GString *out);
void quad_draw_svg_board(const QuadView *view, GString *out);
void quad_report_json(const QuadView *view, const ReportContext *context, GString *out);
