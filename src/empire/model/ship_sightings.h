/* The foreign ships that each domain remembers (ruling 6). It keeps none for a star where it is
 * present, since its view shows those that are there now. */
#pragma once

#include "empire/model/world.h"

/* Adds a sighting, in place of any of the same owner at the same star. */
void ship_sightings_add(Domain *domain, const ShipSighting *sighting);
void ship_sightings_forget(Domain *domain, StarId star);

/* Drops those at stars where the domain is present, and those of domains that are out. Needs the
 * charts to be up to date. */
void ship_sightings_update(World *world);
