/* Invented names that are easy to say and to type. */
#pragma once

#include "base/dice.h"
#include "empire/model/world.h"

/* Names every sector and constellation, so that ids follow the alphabet within their parent. No
 * name is another's, a seat's id or a reserved word. */
void name_places(World *world, Dice *dice);
