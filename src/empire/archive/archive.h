/* Empire Stellaire on the archive site. stellaire/archive.h describes these functions. */
#pragma once

#include "stellaire/archive.h"

extern const GameArchive empire_archive;

void archive_gazette(const GameState *before, const GameState *state, Gazette *gazette);
void archive_victory(const GameState *state, Language language, GString *out);
json_t *archive_atlas(const GameState *state, Language language);
void archive_report(const GameView *view, const ReportContext *context, const Printer *printer,
                    GString *out);
