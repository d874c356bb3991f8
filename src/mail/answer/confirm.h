/* The requests that take effect only when a code comes back from the address that they concern. */
#pragma once

#include "mail/answer/request.h"

enum { CONFIRMATION_DAYS = 7 };

void serve_join(const Request *request, Visit *visit);
void serve_address(const Request *request, Visit *visit);
void serve_substitute(const Request *request, Visit *visit);
void serve_resign(const Request *request, Visit *visit);
void serve_confirm(const Request *request, Visit *visit);

/* Offers a way back in to a player whom wrong passwords have locked out. */
void confirmation_offer_unlock(Visit *visit);
/* Tells a stranger whose code is still awaited how to send it back. */
void confirmation_remind(Visit *visit);
/* Whether a code has been sent to this address and not yet used. */
bool confirmation_awaited(const Office *office, const char *email);
/* Whether this is the request that sends one of them back. */
bool confirmation_matches(const Office *office, const char *email, const Request *request);
