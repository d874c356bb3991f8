/* What `check` and `forecast` share: judging each block of a file as the turn would. */
#pragma once

#include "cli/cli.h"
#include "host/orders/order_check.h"

typedef void (*OrderCheckPrinter)(const OrderCheck *check, GString *out);

/* The operands are DIR and FILE. False with no error if a block or an order is refused. */
bool judge_order_file(Call *call, Folder *folder, OrderCheckPrinter print, GError **error);
