#include "reporting.h"

#include "empire/bot/bot.h"
#include "empire/report/report.h"
#include "support/support.h"
#include "thinking.h"

static const char *report(const Fixture *fixture, const char *domain, ReportFormat format,
                          bool full)
{
    g_autoptr(View) view = fixture_view(fixture, domain);
    g_autoptr(Verdicts) none = verdicts_new(view->language);
    SeedHex commitment = seed_commitment(&fixture->setup.seed);
    const ReportContext context = {.game_name = "essai",
                                   .seed_commitment = commitment.digits,
                                   .address = "essai@example.org",
                                   .notices = (const char *const[]){NULL},
                                   .verdicts = fixture->verdicts ? fixture->verdicts : none,
                                   .full = full};
    g_autoptr(GString) out = g_string_new(NULL);
    report_write(view, &context, format, out);
    return format_text("%s", out->str);
}

const char *report_for(const Fixture *fixture, const char *domain, ReportFormat format)
{
    return report(fixture, domain, format, false);
}

const char *full_report_for(const Fixture *fixture, const char *domain)
{
    return report(fixture, domain, REPORT_TEXT, true);
}

void play_by_computer(Fixture *fixture, int turns)
{
    for (int turn = 0; turn < turns && fixture->world->victory == VICTORY_NONE; turn++) {
        for (int32_t seat = 0; seat < fixture->setup.seat_count; seat++)
            think(fixture, fixture->seats[seat].id, bot_characters[seat % 2]);
        fixture_turn(fixture);
    }
}
