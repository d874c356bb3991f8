/* Finds the places and domains that a player knows by their folded names. */
#pragma once

#include "empire/view/view.h"

typedef struct Gazetteer Gazetteer;

/* Costs nothing until the first name is asked for. */
Gazetteer *gazetteer_new(const View *view);
void gazetteer_free(Gazetteer *gazetteer);

/* NULL or NONE for what the player does not know. */
const KnownSector *gazetteer_sector(Gazetteer *gazetteer, const char *folded);
const KnownConstellation *gazetteer_constellation(Gazetteer *gazetteer, const char *folded);
/* By its id, which is public, or by its name if no other contact has the same. */
DomainId gazetteer_domain(Gazetteer *gazetteer, const char *folded);

/* The likeliest spelling of an unknown name, or NULL. Each call reads every name of its kind, so
 * a block of nonsense soon gets no more answers. */
const KnownSector *gazetteer_nearest_sector(Gazetteer *gazetteer, const char *folded);
const KnownConstellation *gazetteer_nearest_constellation(Gazetteer *gazetteer, const char *folded);
const char *gazetteer_nearest_contact(Gazetteer *gazetteer, const char *folded);
