/* What the mail commands share. */
#pragma once

#include "cli/cli.h"
#include "mail/context/mail_context.h"

typedef bool (*MailTask)(MailContext *context, Call *call, const void *data, GError **error);

int64_t cli_now(void);

/* Runs a task on the game that is the call's first operand. */
bool cli_run_mail_task(Call *call, Access access, MailTask task, const void *data, GError **error);
/* The same in one transaction, with the game's mail brought up to date before and after. */
bool cli_commit_mail_task(Call *call, MailTask task, const void *data, GError **error);
