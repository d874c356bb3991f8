/* The parts of the JSON report. Each returns a new reference. */
#pragma once

#include "base/emit.h"
#include "empire/view/view.h"

/* A name, or null for NONE and for what is not known. */
json_t *domain_json(const View *view, DomainId domain);
json_t *star_json(const View *view, StarId star);
json_t *ships_json(const Ships *ships);

json_t *sectors_json(const View *view);
json_t *stars_json(const View *view);
json_t *sightings_json(const View *view);
json_t *detachments_json(const View *view);

/* The player's own, then the public ones. */
json_t *events_json(const View *view);
json_t *battles_json(const View *view);
