/* What a player receives, for any revision. The database holds no report: it is made again. */
#pragma once

#include "host/ledger.h"
#include "host/moment.h"

/* "text", "html", "json" */
extern const char *const report_format_names[REPORT_FORMAT_COUNT];

/* A Briefing and what it borrows. */
typedef struct {
    Briefing briefing;
    SeedHex commitment, seed;
    Notices *notices;
    GArray *sentences;
    Verdicts *verdicts;
    GArray *milestones;
} Dossier;

/* Failures are kept by the Db. */
Dossier *dossier_load(const Moment *moment, int32_t seat, ReportFormat format);
void dossier_free(Dossier *dossier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Dossier, dossier_free)

/* `view` is the seat's view of the moment (see hearing_open). These append to `out`. */
bool render_report(const Moment *moment, int32_t seat, const GameView *view, ReportFormat format,
                   GString *out, GError **error);
/* The ready block for the next turn. It holds the password. */
void render_order_block(const Moment *moment, int32_t seat, const GameView *view, GString *out);
/* A computer's orders for the next turn, as a whole block with the password. */
void render_computer_block(const Moment *moment, int32_t seat, const GameView *view,
                           const char *character, GString *out);
