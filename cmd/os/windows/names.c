/* Renames and directories. Each rename is written through to the disk, so a directory has nothing to sync. */
#include "cmd/os/windows/common.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

#define OPEN_WAIT_MS 1000

static wide_path source, target;
/* Windows cannot lock a directory. This is named after the open one, or NULL. */
static HANDLE directory_mutex;

bool os_remove(const char *path)
{
    return widen(target, path) && succeeded(DeleteFileW(target));
}

/* Windows does not replace a file that is open, even if another run or a virus scanner only looks at it. */
static bool move(const char *from, const char *to, DWORD flags)
{
    if (!widen(source, from) || !widen(target, to))
        return false;
    for (int tries = 0; !succeeded(MoveFileExW(source, target, flags | MOVEFILE_WRITE_THROUGH)); tries++) {
        if ((errno != EACCES && errno != EBUSY) || tries == OPEN_WAIT_MS)
            return false;
        os_pause_a_millisecond();
    }
    return true;
}

bool os_rename(const char *from, const char *to)
{
    return move(from, to, MOVEFILE_REPLACE_EXISTING);
}

bool os_rename_exclusive(const char *from, const char *to)
{
    return move(from, to, 0);
}

bool os_rename_keeping(const char *from, const char *to, const char *spare, const char **kept)
{
    /* While another program keeps the file from being replaced, a link to it could not be removed either. */
    os_file old = open_path(to, DELETE, NULL, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
    if (old == OS_NO_FILE || !os_close(old))
        return false;
    /* Without links, as on FAT, the name is absent between the two renames. */
    if (!widen(source, to) || !widen(target, spare) ||
        (!CreateHardLinkW(target, source, NULL) && !os_rename_exclusive(to, spare)))
        return false;
    *kept = spare;
    return os_rename(from, to);
}

os_file os_open_directory(const char *path)
{
    return open_path(path, FILE_READ_ATTRIBUTES, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

/* A run that cannot have the mutex, because another user made it, goes without. */
bool os_lock_directory(os_file directory)
{
    os_status status;
    if (directory_mutex == NULL && os_status_of(directory, &status)) {
        char name[64];
        (void)snprintf(name, sizeof name, "Global\\ntrugen-%" PRIx64 "-%" PRIx64, status.device,
                       status.number);
        directory_mutex = CreateMutexA(NULL, FALSE, name);
    }
    return directory_mutex == NULL || WaitForSingleObject(directory_mutex, 0) != WAIT_TIMEOUT;
}

bool os_sync_group(os_file directory)
{
    (void)directory;
    return true;
}

bool os_sync_directory(os_file directory)
{
    (void)directory;
    return true;
}

bool os_close_directory(os_file directory)
{
    if (directory_mutex != NULL) {
        ReleaseMutex(directory_mutex);
        CloseHandle(directory_mutex);
        directory_mutex = NULL;
    }
    return os_close(directory);
}
