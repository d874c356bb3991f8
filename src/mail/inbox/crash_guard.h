/* A mail that crashed or stalled the program would be first in the mailbox again at every run. So
 * while one is dealt with, a file in the game's folder counts the tries, and a timer ends the
 * process if it takes too long. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *path;
    bool tripped; /* too many tries have not ended: only its headers may be read */
} CrashGuard;

CrashGuard crash_guard_enter(const char *folder, GBytes *raw);
void crash_guard_leave(CrashGuard *guard);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(CrashGuard, crash_guard_leave)
