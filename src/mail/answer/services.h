/* The requests that take effect at once. See confirm.h for the others. */
#pragma once

#include "mail/answer/request.h"

enum { ABSENCE_MAX_TURNS = 20, NOTE_MAX_CHARACTERS = 20000 };

void serve_help(const Request *request, Visit *visit);
void serve_rules(const Request *request, Visit *visit);
void serve_password(const Request *request, Visit *visit);
void serve_report(const Request *request, Visit *visit);
void serve_odds(const Request *request, Visit *visit);
void serve_absence(const Request *request, Visit *visit);
void serve_html(const Request *request, Visit *visit);
void serve_language(const Request *request, Visit *visit);
void serve_letter(const Request *request, Visit *visit);
