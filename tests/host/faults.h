/* Makes the Nth call that changes the disk go wrong: each write, sync, rename, unlink and mkdir,
 * SQLite's included. A program that uses this header gets these functions instead of libc's. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    FAULT_KILL,      /* SIGKILL, after half the bytes of a write */
    FAULT_ERROR,     /* that call fails with EIO */
    FAULT_DISK_FULL, /* that call and all after it fail with ENOSPC */
    FAULT_COUNT
} Fault;

/* Calls are counted from 1; with `call` 0, none goes wrong. */
void faults_arm(Fault fault, int call);
/* How many calls were made since. */
int faults_disarm(void);

/* While armed, appends "NAME PATH\n" for each sync, rename and unlink; NULL stops it. */
void faults_trace(GString *trace);
