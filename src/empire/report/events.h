/* Events, worded. */
#pragma once

#include "empire/view/view.h"
#include "render/report_writer.h"

/* Where a report tells of an event. The highlights come first, in this order. */
typedef enum {
    TOPIC_CROWN,
    TOPIC_DIPLOMACY,
    TOPIC_TERRITORY,
    TOPIC_PROGRESS,
    TOPIC_GALAXY,
    TOPIC_ORDERS,
    TOPIC_ARRIVALS,
    TOPIC_SPENDING,
    TOPIC_ESPIONAGE,
    TOPIC_SHOWN_ELSEWHERE, /* by a table or a verdict, so it needs no sentence */
} Topic;

Topic event_topic(const View *view, const Event *event);
int32_t count_events(const View *view, Topic topic);

/* The reader's own events on a topic: Event, borrowed, by line, other domain and kind. */
GPtrArray *events_on(const View *view, Topic topic);
/* Tells of one of those, with any that follow and fit in its sentence; returns the next. */
guint write_run(ReportWriter *writer, const GPtrArray *events, guint first);
/* The same sentence, appended to `out` with no line end. */
guint run_say(GString *out, const View *view, const GPtrArray *events, guint first);
/* All of the reader's own events on a topic. */
void write_events(ReportWriter *writer, Topic topic);

void write_event(ReportWriter *writer, const Event *event);
