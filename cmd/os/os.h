/* All that the command asks of an operating system. Each directory here is one answer.
 *
 * Names and arguments are UTF-8 where the system's own are not bytes. A call that fails gives false or
 * OS_NO_FILE and sets errno; none prints, and none ends the run unless it says so. */
#ifndef CMD_OS_H
#define CMD_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
#define OS_SEPARATORS "/\\:"
#define OS_END_OF_INPUT "Ctrl-Z and Enter"
#define OS_PRINTF gnu_printf
char *stpcpy(char *restrict, const char *restrict);
#else
#define OS_SEPARATORS "/" /* what may end the directory in a path */
#define OS_END_OF_INPUT "Ctrl-D"
#define OS_PRINTF printf
#endif

/* ---- The process ---- */

/* Turns core dumps off, makes a failed write an error and not a signal, and gives the true arguments. */
bool os_start(int *count, char ***words);
/* At most 256 bytes. */
bool os_random(void *out, size_t size);
uint64_t os_clock_ns(void);
void os_pause_a_millisecond(void);
/* Those that this process may run on. */
unsigned os_cpu_count(void);

/* Between these two, a request to end the process waits. */
void os_hold_signals(void);
void os_release_signals(void);
/* From now on Ctrl-C and its like only make os_interrupted true, and end a write that nobody reads. */
void os_catch_interrupts(void);
bool os_interrupted(void);
/* Ends the process as the interrupt would have, if there was one. */
void os_obey_interrupt(void);

/* ---- Threads, which take no signals and share one lock ---- */

typedef struct {
    void (*run)(void *argument);
    void *argument;
    void *handle;
} os_thread;

typedef enum {
    OS_ITEM_READY,
    OS_SLOT_FREE
} os_condition;

bool os_thread_start(os_thread *thread);
void os_thread_join(os_thread *thread);
void os_lock(void);
void os_unlock(void);
/* Needs the lock, and drops it while it waits. It may return early. */
void os_wait(os_condition condition);
void os_wake_one(os_condition condition);

/* ---- Open files ---- */

typedef intptr_t os_file;
#define OS_NO_FILE ((os_file)-1)

typedef enum {
    OS_INPUT,
    OS_OUTPUT,
    OS_ERRORS
} os_stream;

typedef struct {
    enum {
        OS_REGULAR,
        OS_SYMBOLIC_LINK,
        OS_PIPE,
        OS_OTHER
    } kind;
    uint64_t device, number; /* together they tell one file from all others */
    uint64_t links;
} os_status;

os_file os_standard(os_stream stream);
/* For reading. */
os_file os_open(const char *path);
/* For writing; the name must be new. A secret is its owner's alone from its first moment. */
os_file os_create(const char *path, bool secret);
bool os_close(os_file file);
/* Both wait, even for a file that was opened not to. *got is 0 only at the end. */
bool os_read(os_file file, void *out, size_t size, size_t *got);
bool os_write_all(os_file file, const void *data, size_t size);
/* Asks for a pipe that holds this much, so that its two ends wait for each other less often. */
void os_widen_pipe(os_file pipe, size_t size);
bool os_tell(os_file file, int64_t *offset);
bool os_seek(os_file file, int64_t offset);
bool os_status_of(os_file file, os_status *status);
bool os_is_terminal(os_file file);
bool os_make_private(os_file file);
/* Returns once the content is on the disk. */
bool os_sync(os_file file);
/* The same, but it may leave the work to one os_sync_group for all such files. */
bool os_sync_in_group(os_file file);

/* ---- Names ---- */

/* If the path ends in a symbolic link, the first describes the link and the second what it leads to. */
bool os_status_at(const char *path, os_status *status);
bool os_status_behind(const char *path, os_status *status);
bool os_remove(const char *path);
bool os_rename(const char *from, const char *to);
/* Fails with EEXIST if to exists. */
bool os_rename_exclusive(const char *from, const char *to);
/* Replaces to, and keeps its old file under the name *kept: from or spare. That may be set even on failure.
 */
bool os_rename_keeping(const char *from, const char *to, const char *spare, const char **kept);

os_file os_open_directory(const char *path);
/* False only while another process has the lock, which lasts until os_close_directory. */
bool os_lock_directory(os_file directory);
bool os_sync_group(os_file directory);
/* Returns once the renames in it are on the disk. */
bool os_sync_directory(os_file directory);
bool os_close_directory(os_file directory);

/* ---- The user's terminal ---- */

/* Turns echo off until os_terminal_close or a signal, and gives the file to read. ENXIO: there is none. */
os_file os_terminal_open(void);
/* Shows the text, and again if the run is suspended and continued. */
bool os_terminal_show(const char *text);
/* Also drops what was typed and not read, so that the rest of a pasted secret does not reach the shell. */
void os_terminal_close(void);

#endif
