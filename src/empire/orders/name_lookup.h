/* Finds the places and domains that a player knows by their folded names. */
#pragma once

#include "empire/view/view.h"

typedef struct NameLookup NameLookup;

/* Costs nothing until the first name is asked for. */
NameLookup *name_lookup_new(const View *view);
void name_lookup_free(NameLookup *lookup);

/* NULL or NONE for what the player does not know. */
const KnownSector *name_lookup_sector(NameLookup *lookup, const char *folded);
const KnownConstellation *name_lookup_constellation(NameLookup *lookup, const char *folded);
/* By its id, which is public, or by its name if no other contact has the same. */
DomainId name_lookup_domain(NameLookup *lookup, const char *folded);

/* The likeliest spelling of an unknown name, or NULL. Each call reads every name of its kind, so
 * a block of nonsense soon gets no more answers. */
const KnownSector *name_lookup_nearest_sector(NameLookup *lookup, const char *folded);
const KnownConstellation *name_lookup_nearest_constellation(NameLookup *lookup, const char *folded);
const char *name_lookup_nearest_contact(NameLookup *lookup, const char *folded);
