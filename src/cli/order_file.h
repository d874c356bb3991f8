/* What `check` and `forecast` share: judging each block of a file as the turn would. */
#pragma once

#include "cli/cli.h"
#include "host/hearing.h"

typedef void (*HearingPrinter)(const Hearing *hearing, GString *out);

/* The operands are DIR and FILE. False with no error if a block or an order is refused. */
bool judge_order_file(Call *call, Folder *folder, HearingPrinter print, GError **error);
