/* The requests that take effect only when a code comes back from the address that they concern. */
#pragma once

#include "mail/requests/request.h"

void serve_join(const Request *request, Reply *reply);
void serve_address(const Request *request, Reply *reply);
void serve_substitute(const Request *request, Reply *reply);
void serve_resign(const Request *request, Reply *reply);
void serve_confirm(const Request *request, Reply *reply);

/* For a block that may come from a lucky guess: asks the seat's own address whether it is his. */
void confirmation_ask_for_orders(Reply *reply);
/* Tells a stranger whose code is still awaited how to send it back. */
void confirmation_remind(Reply *reply);
/* Whether a code has been sent to this address and not yet used. */
bool confirmation_awaited(const MailContext *context, const char *email);
/* Whether this is the request that sends one of them back. */
bool confirmation_matches(const MailContext *context, const char *email, const Request *request);
