/* Reports of a fixture's players, with a plain report context. */
#pragma once

#include "fixture.h"
#include "stellaire/report_context.h"

/* With the verdicts on the last orders given, if any. It lasts until the program ends. */
const char *report_for(const Fixture *fixture, const char *domain, ReportFormat format);
const char *full_report_for(const Fixture *fixture, const char *domain);

/* Runs turns in which the computer plays every seat. */
void play_by_computer(Fixture *fixture, int turns);
