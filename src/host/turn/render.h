/* What a player receives, for any revision. The database holds no report: it is made again. */
#pragma once

#include "host/folder/loaded_state.h"
#include "host/folder/turn_log.h"

/* "text", "html", "json" */
extern const char *const report_format_names[REPORT_FORMAT_COUNT];

/* `view` is the seat's view of the loaded state (see order_check_open). These append to `out`. */
bool render_report(const LoadedState *loaded, int32_t seat, const GameView *view,
                   ReportFormat format, GString *out, GError **error);
/* The text report with nothing summed up. */
bool render_full_report(const LoadedState *loaded, int32_t seat, const GameView *view, GString *out,
                        GError **error);
/* The HTML report as the server shows it. */
bool render_live_page(const LoadedState *loaded, int32_t seat, const GameView *view,
                      const LivePage *live, GString *out, GError **error);
/* The ready block for the next turn. It holds the password. */
void render_order_block(const LoadedState *loaded, int32_t seat, const GameView *view,
                        GString *out);
/* A computer's orders for the next turn, as a whole block with the password. */
void render_computer_block(const LoadedState *loaded, int32_t seat, const GameView *view,
                           const char *character, GString *out);
