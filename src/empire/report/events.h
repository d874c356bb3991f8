/* Events, worded. */
#pragma once

#include "empire/report/sheet.h"

/* Where a report tells of an event. The highlights come first, in this order. */
typedef enum {
    TOPIC_CROWN,
    TOPIC_DIPLOMACY,
    TOPIC_TERRITORY,
    TOPIC_COLONY, /* a star taken from nobody: these are listed together */
    TOPIC_PROGRESS,
    TOPIC_GALAXY,
    TOPIC_ORDERS,
    TOPIC_ARRIVALS,
    TOPIC_SPENDING,
    TOPIC_RESEARCH,
    TOPIC_ESPIONAGE,
} Topic;

Topic event_topic(const View *view, const Event *event);
int32_t count_events(const View *view, Topic topic);

void write_event(Sheet *sheet, const Event *event);
/* The reader's own and the public ones. */
void write_events(Sheet *sheet, Topic topic);
