/* A world as rows of the tables of schema/NNNN-empire.sql, and back. */
#pragma once

#include "empire/model/world.h"

/* The tables, in the order of a snapshot's rows. */
typedef enum {
    STORED_PROGRESS,
    STORED_RULES,
    STORED_SECTORS,
    STORED_CONSTELLATIONS,
    STORED_STARS,
    STORED_INDEPENDENTS,
    STORED_COLONIES,
    STORED_DOMAINS,
    STORED_RELATIONS,
    STORED_FLEETS,
    STORED_SQUADRONS,
    STORED_SIGHTINGS,
    STORED_SHIP_SIGHTINGS,
    STORED_DEALINGS,
    STORED_TENURES,
    STORED_DETACHMENTS,
    STORED_EVENTS,
    STORED_COMBATANTS,
    STORED_VOLLEYS,
    STORED_TABLES
} Stored;

extern const Table empire_tables[STORED_TABLES];

/* Fills an empty snapshot from a settled world, which must not change while it is in use. */
void world_snapshot(const World *world, Snapshot *snapshot);

/* A settled world that keeps nothing of the snapshot, or NULL if its rows are damaged. */
World *world_restore(const Setup *setup, const Snapshot *snapshot, GError **error);
