/* What the mail commands share. */
#pragma once

#include "cli/cli.h"
#include "mail/office.h"

typedef bool (*OfficeTask)(Office *office, Call *call, const void *data, GError **error);

int64_t cli_now(void);

/* Runs a task on the game that is the call's first operand. */
bool cli_at_office(Call *call, Access access, OfficeTask task, const void *data, GError **error);
/* The same in one transaction, with the game's mail brought up to date before and after. */
bool cli_change_office(Call *call, OfficeTask task, const void *data, GError **error);
