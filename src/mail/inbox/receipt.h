/* Orders whose password was right: keeping them, and saying how they were understood. */
#pragma once

#include "mail/requests/reply.h"

/* The block has had its requests removed. */
void receipt_take_orders(Reply *reply, Block *block);
