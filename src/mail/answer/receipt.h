/* Orders whose password was right: keeping them, and saying how they were understood. */
#pragma once

#include "mail/answer/visit.h"

/* The block has had its requests removed. */
void receipt_take_orders(Visit *visit, Block *block);
