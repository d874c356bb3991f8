#include "quadrant/archive/archive.h"

#include "catalogs/quad_archive.h"
#include "catalogs/quad_event.h"
#include "catalogs/quad_report.h"
#include "catalogs/quad_term.h"
#include "quadrant/model/queries.h"
#include "quadrant/model/state.h"
#include "quadrant/report/report.h"

static void withhold_letters(GameState *game)
{
    QuadState *state = game;
    EACH (QuadEvent, event, state->events)
        if (event->what == &QUAD_EVENT_MESSAGE)
            event->text = WITHHELD_LETTER;
}

static PublicRank public_rank(const GameState *game, int32_t seat, Language language)
{
    const QuadState *state = game;
    const QuadEmpire *empire = &state->position.empires[seat + 1];
    return (PublicRank){quad_card(&state->position, empire)->entry.names[language], empire->score};
}

static void report(const GameView *view, const ReportContext *context, const Printer *printer,
                   GString *out)
{
    quad_report_for_archive(view, context, printer, out);
}

const GameArchive quad_archive = {
    .label_heading = &QUAD_REPORT_CARD,
    .score_heading = &QUAD_TERM_SCORE,
    .atlas_key = &QUAD_ARCHIVE_ATLAS_KEY,
    .report_note = &QUAD_ARCHIVE_REPORT_NOTE,
    .withhold_letters = withhold_letters,
    .rank = public_rank,
    .gazette = quad_archive_gazette,
    .victory = quad_archive_victory,
    .atlas = quad_archive_atlas,
    .report = report,
};
