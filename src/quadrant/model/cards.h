/* The cards and technologies of a rules file. */
#pragma once

#include "quadrant/model/rules.h"

/* A technology replaces the one with its roll. A list of cards replaces the whole deck; each
 * starts from the card that had its id, or else from the baseline. */
void quad_cards_read(QuadRules *rules, Node *root);
void quad_cards_write(const QuadRules *rules, json_t *root);
