#include "cmd/io/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"

/* Up to a pair, each file is synced by itself. A larger group is synced as one. */
#define SYNCED_SINGLY 2
#define LOCK_WAIT_MS 10000
/* What a temporary name, a directory's name or a longer index adds to a path. */
#define NAME_ROOM 64

typedef struct {
    char *path, *directory, *temporary, *spare;
    size_t capacity; /* of each of those */
    unsigned flags;
    os_status status; /* of the new file */
    const char *old;  /* where the replaced file is kept, or NULL */
    bool stays;       /* the replaced file is gone, so there is no way back */
} staged_file;

static staged_file *group[FILES_GROUP_MAX];
static size_t staged;
static uint64_t name_counter;

/* ---- Undoing ---- */

static bool holds_new_file(const staged_file *file, const char *name)
{
    os_status status;
    return os_status_at(name, &status) && is_same_file(&status, &file->status);
}

static void remove_or_say(const char *name)
{
    if (!os_remove(name) && errno != ENOENT)
        alert("cannot remove %s: %s", name, strerror(errno));
}

/* False if the old file could not be put back. */
static bool restore_old(const staged_file *file, bool allowed)
{
    /* If the new file never took its place, the old one has only gained a link. */
    os_status old, present;
    bool in_place =
        os_status_at(file->old, &old) && os_status_at(file->path, &present) && is_same_file(&old, &present);
    if (in_place) {
        remove_or_say(file->old);
    } else if (!allowed || !os_rename(file->old, file->path)) {
        alert("the old %s could not be put back, and is now %s", file->path, file->old);
        return false;
    }
    return true;
}

/* New public keys go first and old ones come back last, so a kill in here leaves no odd pair either. */
static void roll_back(void)
{
    for (size_t i = staged; i-- > 0;) {
        const staged_file *file = group[i];
        bool replaced_in_one_step = file->old != NULL && !(file->flags & FILE_PUBLIC_OF_LAST);
        if (!replaced_in_one_step && !file->stays && holds_new_file(file, file->path))
            remove_or_say(file->path);
        if (file->old != file->temporary)
            remove_or_say(file->temporary);
    }
    bool last_is_back = true;
    for (size_t i = 0; i < staged; i++) {
        const staged_file *file = group[i];
        bool allowed = last_is_back || !(file->flags & FILE_PUBLIC_OF_LAST);
        last_is_back = file->old == NULL || restore_old(file, allowed);
    }
}

/* ---- Staging ---- */

static void begin_group(void)
{
    static bool prepared;
    if (!prepared) {
        prepared = true;
        random_bytes(&name_counter, sizeof name_counter);
        at_exit(roll_back);
    }
    os_hold_signals();
}

/* Entries are used again by the next group, so memory does not grow with the batch. */
static staged_file *next_entry(const char *path, unsigned flags)
{
    size_t size = strlen(path);
    staged_file *file = group[staged];
    if (file == NULL || file->capacity < size + NAME_ROOM / 2) {
        size_t capacity = size + NAME_ROOM;
        file = group[staged] = allocate(sizeof *file + 4 * capacity);
        char *names = (char *)(file + 1);
        *file = (staged_file){.path = names,
                              .directory = names + capacity,
                              .temporary = names + 2 * capacity,
                              .spare = names + 3 * capacity,
                              .capacity = capacity};
    }
    int prefix = directory_size(path);
    memcpy(file->path, path, size + 1);
    (void)snprintf(file->directory, file->capacity, "%.*s.", prefix, path);
    (void)snprintf(file->temporary, file->capacity, "%.*s.ntrugen-%016" PRIx64, prefix, path, name_counter);
    (void)snprintf(file->spare, file->capacity, "%.*s.ntrugen-%016" PRIx64 ".old", prefix, path,
                   name_counter);
    name_counter++;
    file->flags = flags;
    file->old = NULL;
    file->stays = false;
    memset(&file->status, 0, sizeof file->status);
    return file;
}

void files_stage(const char *path, bytes content, unsigned flags)
{
    if (staged == 0)
        begin_group();
    staged_file *file = next_entry(path, flags);
    os_file out = os_create(file->temporary, (flags & FILE_SECRET) != 0);
    if (out == OS_NO_FILE)
        fail_system("cannot create %s", path);
    staged++;
    if (!os_status_of(out, &file->status) || !os_write_all(out, content.data, content.size) ||
        !(staged <= SYNCED_SINGLY ? os_sync(out) : os_sync_in_group(out)) || !os_close(out))
        fail_system("cannot write %s", path);
}

/* ---- Committing ---- */

/* Calls action for each run of staged files in one directory, which is open for it. */
static void for_each_directory(void (*action)(os_file directory, size_t first, size_t end))
{
    for (size_t first = 0, end = 0; first < staged; first = end) {
        const char *name = group[first]->directory;
        while (end < staged && strcmp(group[end]->directory, name) == 0)
            end++;
        os_file directory = os_open_directory(name);
        if (directory == OS_NO_FILE)
            fail_system("cannot open the directory of %s", group[first]->path);
        action(directory, first, end);
        if (!os_close_directory(directory))
            fail_system("cannot close the directory of %s", group[first]->path);
    }
}

static void sync_contents(os_file directory, size_t first, size_t end)
{
    (void)end;
    bool done = first > 0 && group[first - 1]->status.device == group[first]->status.device;
    if (!done && !os_sync_group(directory))
        fail_system("cannot sync %s", group[first]->path);
}

static void sync_names(os_file directory, size_t first, size_t end)
{
    (void)end;
    if (!os_sync_directory(directory))
        fail_system("cannot sync the directory of %s", group[first]->path);
}

/* Keeps two runs from mixing their pairs. Another run holds the lock for its renames only, but any program
 * may take it, so the wait is bounded. */
static void lock(os_file directory, const char *path)
{
    for (int tries = 0; !os_lock_directory(directory); tries++) {
        if (tries == LOCK_WAIT_MS)
            fail(EXIT_SYSTEM, "another program holds a lock on the directory of %s", path);
        os_pause_a_millisecond();
    }
}

static void publish_file(staged_file *file, staged_file *partner)
{
    /* A name that may not be replaced needs no look first: the rename refuses it. */
    bool exists = (file->flags & FILE_REPLACE) && target_exists(file->path, file->flags);

    /* The old public key leaves before its private key does, and the new one comes after. */
    if (partner != NULL && target_exists(partner->path, partner->flags)) {
        if (!os_rename(partner->path, partner->spare))
            fail_system("cannot replace %s", partner->path);
        partner->old = partner->spare;
    }
    bool done;
    if (!exists)
        done = os_rename_exclusive(file->temporary, file->path);
    else if ((file->flags & FILE_LEAVE_NO_COPY) && (file->flags & FILE_REPLACE_INPUT))
        /* The new file has the same key. An old one kept for a roll-back would, after a kill, lie hidden. */
        done = file->stays = os_rename(file->temporary, file->path);
    else
        done = os_rename_keeping(file->temporary, file->path, file->spare, &file->old);

    if (!done && errno == EEXIST)
        target_check(file->path, file->flags);
    if (!done)
        fail_system("cannot write %s", file->path);
}

static void publish(os_file directory, size_t first, size_t end)
{
    lock(directory, group[first]->path);
    for (size_t i = first; i < end; i++)
        publish_file(group[i],
                     i + 1 < end && (group[i + 1]->flags & FILE_PUBLIC_OF_LAST) ? group[i + 1] : NULL);
}

void files_commit(void)
{
    if (staged == 0)
        return;
    if (staged > SYNCED_SINGLY)
        for_each_directory(sync_contents);
    for_each_directory(publish);
    for_each_directory(sync_names);

    /* The new files are safe, so there is no way back. An old secret left behind is still a failure. */
    size_t committed = staged;
    staged = 0;
    bool clean = true;
    for (size_t i = 0; i < committed; i++) {
        const staged_file *file = group[i];
        if (file->old != NULL && !os_remove(file->old)) {
            alert("%s was replaced, but its old content remains in %s: %s", file->path, file->old,
                  strerror(errno));
            clean = false;
        }
    }
    if (!clean)
        exit(EXIT_SYSTEM);
    os_release_signals();
}
