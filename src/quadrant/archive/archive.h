/* Quadrant on the archive site. stellaire/archive.h describes these functions. */
#pragma once

#include "stellaire/archive.h"

extern const GameArchive quad_archive;

void quad_archive_gazette(const GameState *before, const GameState *game, Gazette *gazette);
void quad_archive_victory(const GameState *game, Language language, GString *out);
json_t *quad_archive_atlas(const GameState *game, Language language);
