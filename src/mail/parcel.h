/* A queued mail, made whole as it leaves: reports and rules are never stored in the queue. */
#pragma once

#include "mail/office.h"

typedef struct {
    char *recipient;
    char *name;   /* fit for a file */
    GBytes *mail; /* NULL if its report has been rolled back or its reader has lost access */
} Parcel;

Parcel *parcel_make(Office *office, int64_t number, GError **error);
void parcel_free(Parcel *parcel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Parcel, parcel_free)
