/* STATUS: the deadline, and the orders that are held for a seat. */
#pragma once

#include "mail/requests/request.h"

void serve_status(const Request *request, Reply *reply);
