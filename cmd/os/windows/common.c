#include "cmd/os/windows/common.h"

#include <errno.h>
#include <string.h>

static int errno_for(DWORD error)
{
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
        return EPIPE;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_PARAMETER:
        return EINVAL;
    case ERROR_INVALID_HANDLE:
        return EBADF;
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    default:
        return EIO;
    }
}

bool succeeded(BOOL result)
{
    if (!result)
        errno = errno_for(GetLastError());
    return result;
}

bool widen(wide_path out, const char *path)
{
    return succeeded(MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, out, WIDE_PATH_MAX));
}

os_file open_path(const char *path, DWORD access, SECURITY_ATTRIBUTES *security, DWORD creation, DWORD flags)
{
    static wide_path name;
    if (!widen(name, path))
        return OS_NO_FILE;
    os_file file = (os_file)CreateFileW(name, access, SHARE_ALL, security, creation, flags, NULL);
    (void)succeeded(file != OS_NO_FILE);
    return file;
}

char *stpcpy(char *restrict out, const char *restrict text)
{
    size_t size = strlen(text);
    memcpy(out, text, size);
    out[size] = '\0';
    return out + size;
}
