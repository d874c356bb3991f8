/* The requests that take effect at once. See confirm.h for the others. */
#pragma once

#include "mail/requests/request.h"

enum { ABSENCE_MAX_TURNS = 20 };

void serve_help(const Request *request, Reply *reply);
void serve_rules(const Request *request, Reply *reply);
void serve_password(const Request *request, Reply *reply);
void serve_report(const Request *request, Reply *reply);
void serve_odds(const Request *request, Reply *reply);
void serve_absence(const Request *request, Reply *reply);
void serve_html(const Request *request, Reply *reply);
void serve_language(const Request *request, Reply *reply);
