/* Lets a computer player give a domain's orders in a fixture, and looks at what it gave. */
#pragma once

#include "fixture.h"

/* Gives the orders for the next turn; a refusal fails the test. */
void think(Fixture *fixture, const char *domain, const char *character);
/* The domain thinks and a turn runs, so many times. */
void think_and_play(Fixture *fixture, const char *domain, const char *character, int turns);

/* Among the domain's orders for the next turn: the first of a kind, or NULL. */
const Order *thought(const Fixture *fixture, const char *domain, OrderKind kind);
/* Likewise, the first detachment order that leads to a star. */
const Order *thought_toward(const Fixture *fixture, const char *domain, const char *star);
