#include "host/folder/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/error.h"

bool path_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

char *path_unused(const char *directory, const char *name)
{
    const char *dot = strrchr(name, '.');
    int stem = (int)(dot ? (size_t)(dot - name) : strlen(name));
    char *path = g_build_filename(directory, name, NULL);
    for (int copy = 1; path_exists(path); copy++) {
        g_free(path);
        path = g_strdup_printf("%s/%.*s.%d%s", directory, stem, name, copy, name + stem);
    }
    return path;
}

char *path_draft(const char *path)
{
    g_autofree char *directory = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    return g_strdup_printf("%s/.%s.draft", directory, name);
}

bool path_move(const char *from, const char *to, GError **error)
{
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return true;
    /* NFS, and ZFS before 2.2, lack that flag. The game's lock then keeps `to` from appearing. */
    if (errno != EINVAL)
        return fail_errno(error, "move", from);
    if (path_exists(to))
        return fail(error, "cannot move %s: %s exists", from, to);
    return rename(from, to) == 0 || fail_errno(error, "move", from);
}

bool path_move_into(const char *from, const char *directory, const char *name, GError **error)
{
    g_autofree char *to = path_unused(directory, name);
    return directory_make(directory, error) && path_move(from, to, error);
}

bool path_replace(const char *from, const char *to, GError **error)
{
    return rename(from, to) == 0 || fail_errno(error, "write", to);
}

bool path_remove(const char *path, GError **error)
{
    if (unlink(path) == 0 || errno == ENOENT)
        return true;
    if (errno != EISDIR)
        return fail_errno(error, "remove", path);
    g_autoptr(GPtrArray) names = directory_list(path, error);
    if (!names)
        return false;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *inner = g_build_filename(path, names->pdata[i], NULL);
        if (!path_remove(inner, error))
            return false;
    }
    return rmdir(path) == 0 || fail_errno(error, "remove", path);
}

bool directory_make(const char *path, GError **error)
{
    return g_mkdir_with_parents(path, PRIVATE_DIRECTORY) == 0 || fail_errno(error, "make", path);
}

bool directory_sync(const char *path, GError **error)
{
    int directory = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (directory < 0)
        return fail_errno(error, "open", path);
    /* Some network file systems cannot sync a directory, and have no need to. */
    bool synced = fsync(directory) == 0 || errno == EINVAL || fail_errno(error, "sync", path);
    close(directory);
    return synced;
}

bool directory_sync_parent(const char *path, GError **error)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *parent = g_path_get_dirname(whole);
    return directory_sync(parent, error);
}

static int compare_names(const void *left, const void *right)
{
    return strcmp(*(char *const *)left, *(char *const *)right);
}

GPtrArray *directory_list(const char *path, GError **error)
{
    g_autoptr(GDir) directory = g_dir_open(path, 0, error);
    if (!directory)
        return NULL;
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(directory));)
        g_ptr_array_add(names, g_strdup(name));
    g_ptr_array_sort(names, compare_names);
    return names;
}

static bool write_all(int file, const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        ssize_t written = write(file, text, left);
        if (written < 0)
            return false;
        text += written;
        left -= (size_t)written;
    }
    return true;
}

bool file_write(const char *path, const char *text, Durability durability, GError **error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, PRIVATE_FILE);
    if (file < 0)
        return fail_errno(error, "write", path);
    if (!write_all(file, text) || (durability == WRITE_SYNCED && fsync(file) != 0)) {
        fail_errno(error, "write", path);
        close(file);
        return false;
    }
    return close(file) == 0 || fail_errno(error, "write", path);
}

bool file_replace(const char *path, const char *text, Durability durability, GError **error)
{
    g_autofree char *draft = path_draft(path);
    return path_remove(draft, error) && file_write(draft, text, durability, error) &&
           path_replace(draft, path, error);
}
