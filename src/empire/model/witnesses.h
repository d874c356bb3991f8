/* Who is told of each battle: those who fought, and whoever held its star during the turn. */
#pragma once

#include "empire/model/index.h"

/* Fills in the battles of every domain's holdings. */
void index_battles(const World *world, WorldIndex *index);
