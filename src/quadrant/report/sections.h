/* What the parts of a text or HTML report share. */
#pragma once

#include "catalogs/quad_report.h"
#include "quadrant/model/queries.h"
#include "quadrant/view/words.h"
#include "render/report_writer.h"

typedef struct {
    ReportWriter *writer;
    const QuadView *view;
    const QuadPosition *position;
    const QuadEmpire *own;
    const ReportContext *context;
} QuadReport;

#define QUAD_TABLE(report, columns) \
    writer_open_table((report)->writer, columns, G_N_ELEMENTS(columns))
#define QUAD_ROW(report, ...) writer_row((report)->writer, NULL, (const Value[]){__VA_ARGS__})

/* Appends a phrase to a list that is separated by commas. */
#define QUAD_LIST(report, list, ...) quad_list_add(report, list, PHRASE(__VA_ARGS__))
void quad_list_add(const QuadReport *report, GString *list, const Phrase *phrase);

/* A fleet against a card's ceilings, as a sentence. */
Phrase quad_fleet_phrase(const int32_t ships[QUAD_SHIP_KINDS], const QuadCard *card);

/* A new text, from a wording that takes the other empire and the two sides; NULL for no offer. */
char *quad_offer_text(const QuadView *view, const Message *wording, QuadEmpireId other,
                      const QuadOffer *offer);

/* The letter that stands for an empire on the board. */
char quad_letter(QuadEmpireId id);
/* Whether it has never been in sight, though somebody may have settled it. */
bool quad_is_unexplored(const QuadView *view, const QuadPlanet *planet);
const char *quad_card_name(const QuadView *view, const QuadEmpire *empire);
void quad_list_buildings(const QuadReport *report, GString *list, const QuadPlanet *planet);

/* The sections, in their order. Each leaves itself out when it has nothing to say. */
void quad_write_attention(const QuadReport *report);
void quad_write_standings(const QuadReport *report);
void quad_write_primer(const QuadReport *report);
void quad_write_events(const QuadReport *report);
void quad_write_letters(const QuadReport *report);
void quad_write_points(const QuadReport *report);
void quad_write_holdings(const QuadReport *report);
void quad_write_rivals(const QuadReport *report);
void quad_write_technologies(const QuadReport *report);
void quad_write_cards(const QuadReport *report);
void quad_write_reminder(const QuadReport *report);

/* From the events to the points; and from the holdings to the end. */
void quad_write_last_turn(const QuadReport *report);
void quad_write_details(const QuadReport *report);

/* Whose report it is, with his card and his score. */
Phrase quad_addressee(const QuadView *view);

void quad_draw_text_map(const QuadView *view, GString *out);
void quad_report_html(const QuadView *view, const ReportContext *context, GString *out);
void quad_report_json(const QuadView *view, const ReportContext *context, GString *out);
