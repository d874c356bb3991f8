/* The one place where the world becomes a view. */
#pragma once

#include "empire/model/world.h"
#include "empire/view/view.h"

/* Costs what the domain knows, not what the world holds. The world must be settled. */
View *view_new(const World *world, DomainId domain);
