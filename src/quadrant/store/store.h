/* A state as rows of the tables in schema/NNNN-quadrant.sql. */
#pragma once

#include "quadrant/model/state.h"

enum { QUAD_TABLE_COUNT = 11 };

extern const Table quad_tables[QUAD_TABLE_COUNT];

void quad_snapshot(const QuadState *state, Snapshot *snapshot);
/* Refuses rows that are damaged. */
QuadState *quad_restore(const Setup *setup, const Snapshot *snapshot, GError **error);
