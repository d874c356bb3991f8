/* The `schedule:` part of game.yaml: on which days and at what hour turns fall due. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/yaml_reader.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

/* From one day to another, as GDate's Julian days. */
typedef struct {
    guint32 first, last;
} Holiday;

typedef struct {
    unsigned days; /* bit 0 is Monday; with none, no turn ever falls due */
    int hour, minute;
    GTimeZone *zone;
    int64_t reminder; /* seconds before the deadline; 0 for none */
    int64_t grace;    /* seconds for which a turn waits past it for missing orders */
    GArray *holidays; /* Holiday: no turn falls due on these days */
    bool early;       /* a turn may run as soon as all are ready */
} Schedule;

/* Never NULL; faults are complaints to the node's document. */
Schedule *schedule_read(Node *node);
void schedule_free(Schedule *schedule);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Schedule, schedule_free)

/* Times are seconds since 1970. These three give 0 if the schedule has no days. */
int64_t schedule_slot_from(const Schedule *schedule, int64_t earliest);
/* The first slot that leaves players `seconds` from `now`, give or take a late cron and a change
 * to summer time. */
int64_t schedule_slot_leaving(const Schedule *schedule, int64_t now, int64_t seconds);
/* The first that leaves them a whole turn: the shortest gap between two of the days, less the
 * grace, so that a turn which has used it costs no slot. */
int64_t schedule_next_deadline(const Schedule *schedule, int64_t now);

GDateTime *schedule_local_time(const Schedule *schedule, int64_t time);
/* Reads "2027-03-01 18:00" in the schedule's zone; a day alone is at the schedule's hour. */
bool schedule_parse_time(const Schedule *schedule, const char *text, int64_t *time);
/* A new text that changes whenever the slots do. */
char *schedule_signature(const Schedule *schedule);
