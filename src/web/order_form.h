/* The plain text form, for a browser that runs no script. */
#pragma once

#include "web/exchange.h"

/* For the next turn, and filled with `orders`. */
void order_form_append(const Exchange *exchange, const char *orders, GString *out);
