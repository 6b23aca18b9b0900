/* The start of the process, entropy, time and Ctrl-C. */
#include "cmd/os/windows/common.h"

#include <bcrypt.h>
#include <errno.h>
#include <shellapi.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <wchar.h>

/* After an interrupt, a reader has this long to take the rest of a write, so that no key is cut. */
#define GRACE_MS 2000

static SRWLOCK hold = SRWLOCK_INIT;
static HANDLE main_thread;
static atomic_bool catching, interrupted;

/* Windows runs it on a thread of its own, and ends the process if it returns FALSE. */
static BOOL WINAPI on_interrupt(DWORD event)
{
    (void)event;
    AcquireSRWLockExclusive(&hold);
    if (!catching) {
        os_terminal_close();
        return FALSE;
    }
    interrupted = true;
    ReleaseSRWLockExclusive(&hold);
    for (;;) {
        Sleep(GRACE_MS);
        CancelSynchronousIo(main_thread);
    }
}

/* Those that main gets are in a code page, which has lost most characters. */
static bool read_arguments(int *count, char ***words)
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), count);
    if (wide == NULL)
        return succeeded(FALSE);
    /* A UTF-16 unit takes at most three bytes, and no word is longer than it was in the line. */
    size_t places = (size_t)*count + 1, room = 3 * wcslen(GetCommandLineW()) + places;
    *words = calloc(1, places * sizeof **words + room);
    if (*words == NULL)
        return false;
    char *next = (char *)(*words + places), *end = next + room;
    for (int i = 0; i < *count; i++) {
        int size = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide[i], -1, next, (int)(end - next),
                                       NULL, NULL);
        if (!succeeded(size))
            return false;
        SecureZeroMemory(wide[i], wcslen(wide[i]) * sizeof **wide);
        (*words)[i] = next;
        next += size;
    }
    LocalFree(wide);
    return true;
}

bool os_start(int *count, char ***words)
{
    /* Windows Error Reporting would take a dump. */
    SetErrorMode(SEM_NOGPFAULTERRORBOX | SEM_FAILCRITICALERRORS);
    main_thread = OpenThread(THREAD_TERMINATE, FALSE, GetCurrentThreadId());
    return succeeded(main_thread != NULL && SetConsoleCtrlHandler(on_interrupt, TRUE)) &&
           read_arguments(count, words);
}

bool os_random(void *out, size_t size)
{
    errno = EIO;
    return BCRYPT_SUCCESS(BCryptGenRandom(NULL, out, (ULONG)size, BCRYPT_USE_SYSTEM_PREFERRED_RNG));
}

uint64_t os_clock_ns(void)
{
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (uint64_t)(now.QuadPart / rate.QuadPart * 1000000000 +
                      now.QuadPart % rate.QuadPart * 1000000000 / rate.QuadPart);
}

void os_pause_a_millisecond(void)
{
    Sleep(1);
}

unsigned os_cpu_count(void)
{
    DWORD count = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return count > 0 ? count : 1;
}

void os_hold_signals(void)
{
    AcquireSRWLockExclusive(&hold);
}

void os_release_signals(void)
{
    ReleaseSRWLockExclusive(&hold);
}

void os_catch_interrupts(void)
{
    catching = true;
}

bool os_interrupted(void)
{
    return interrupted;
}

void os_obey_interrupt(void)
{
    if (interrupted)
        ExitProcess(STATUS_CONTROL_C_EXIT);
}
