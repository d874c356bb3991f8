/* What stands on a star when the game begins. */
#pragma once

#include "base/dice.h"
#include "empire/model/rules.h"

Works independent_works(const Rules *rules, Dice *dice);
Works home_works(const Rules *rules);
