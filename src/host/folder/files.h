/* Files and folders. All that is made here is for its owner alone. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <time.h>

enum { PRIVATE_FILE = 0600, PRIVATE_DIRECTORY = 0700, NANOSECONDS_PER_MICROSECOND = 1000 };

typedef enum { WRITE_CACHED, WRITE_SYNCED } Durability;

static inline int64_t microseconds(struct timespec time)
{
    return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / NANOSECONDS_PER_MICROSECOND;
}

bool path_exists(const char *path);
/* A new path in `directory` where there is nothing: "a.txt", or else "a.1.txt", "a.2.txt"... */
char *path_unused(const char *directory, const char *name);
/* A new hidden path beside `path`, where its next content is prepared. */
char *path_draft(const char *path);
/* Never over something else. */
bool path_move(const char *from, const char *to, GError **error);
/* The same, to an unused name in `directory`, which is made if need be. */
bool path_move_into(const char *from, const char *directory, const char *name, GError **error);
bool path_replace(const char *from, const char *to, GError **error);
/* With all that it holds. It need not exist. */
bool path_remove(const char *path, GError **error);

/* With its parents. It may exist. */
bool directory_make(const char *path, GError **error);
bool directory_sync(const char *path, GError **error);
bool directory_sync_parent(const char *path, GError **error);
/* Its names, in byte order. */
GPtrArray *directory_list(const char *path, GError **error);

/* A file that does not exist yet. */
bool file_write(const char *path, const char *text, Durability durability, GError **error);
/* Any file, through a draft, so that nobody sees a part of it. */
bool file_replace(const char *path, const char *text, Durability durability, GError **error);
