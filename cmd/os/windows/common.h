/* What the files of this directory share. An os_file is a HANDLE. */
#ifndef CMD_WINDOWS_COMMON_H
#define CMD_WINDOWS_COMMON_H

#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0A00 /* Windows 10 */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "cmd/os/os.h"

/* Others may do anything with a file while it is open, as under POSIX. */
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
/* The most that Windows allows, in UTF-16 units. */
#define WIDE_PATH_MAX 32768

typedef wchar_t wide_path[WIDE_PATH_MAX];

static inline HANDLE handle_of(os_file file)
{
    return (HANDLE)file; /* NOLINT(performance-no-int-to-ptr): it is no address. */
}

/* Gives the result of a call to Windows back, with errno set from GetLastError if it is a failure. */
bool succeeded(BOOL result);
bool widen(wide_path out, const char *path);
/* CreateFileW, for a name in UTF-8. */
os_file open_path(const char *path, DWORD access, SECURITY_ATTRIBUTES *security, DWORD creation, DWORD flags);

/* A console deals in UTF-16, whatever its code page. These are os_read and os_write_all for one. */
bool console_read(HANDLE console, uint8_t *out, size_t *got);
bool console_write(HANDLE console, const char *text, size_t size);

#endif
