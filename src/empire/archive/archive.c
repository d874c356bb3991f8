#include "empire/archive/archive.h"

#include "base/array.h"
#include "catalogs/empire_archive.h"
#include "empire/model/formulas.h"
#include "empire/model/world.h"
#include "empire/report/words.h"

static void withhold_letters(GameState *state)
{
    World *world = state;
    EACH (Event, event, world->events)
        if (event->kind == EVENT_MESSAGE)
            event->text = WITHHELD_LETTER;
}

static PublicRank public_rank(const GameState *state, int32_t seat, Language language)
{
    const World *world = state;
    Title title = world->domains[seat].rank.title_with_vassals;
    return (PublicRank){title_words[title]->text[language], title_rank(title)};
}

const GameArchive empire_archive = {
    .label_heading = &EMPIRE_ARCHIVE_TITLE,
    .atlas_key = &EMPIRE_ARCHIVE_ATLAS_KEY,
    .report_note = &EMPIRE_ARCHIVE_REPORT_NOTE,
    .withhold_letters = withhold_letters,
    .rank = public_rank,
    .gazette = archive_gazette,
    .victory = archive_victory,
    .atlas = archive_atlas,
    .report = archive_report,
};
