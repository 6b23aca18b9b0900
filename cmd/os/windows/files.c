/* Open files, and what is known about a file. The C library never sees them, so no byte is translated. */
#include "cmd/os/windows/common.h"

#include <aclapi.h>

/* A count of bytes for one call, which takes 32 bits. */
#define PIECE_MAX ((size_t)1 << 30)

os_file os_standard(os_stream stream)
{
    static const DWORD names[] = {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
    return (os_file)GetStdHandle(names[stream]);
}

os_file os_open(const char *path)
{
    return open_path(path, GENERIC_READ, NULL, OPEN_EXISTING, FILE_FLAG_SEQUENTIAL_SCAN);
}

/* An access list that names this user alone, or NULL. */
static ACL *owner_only(void)
{
    static union {
        ACL list;
        DWORD room[(sizeof(ACL) + sizeof(ACCESS_ALLOWED_ACE) + SECURITY_MAX_SID_SIZE) / sizeof(DWORD)];
    } access;
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user;
    const DWORD rights = FILE_GENERIC_READ | FILE_GENERIC_WRITE | DELETE | WRITE_DAC;
    HANDLE token;
    DWORD size;
    if (!succeeded(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)))
        return NULL;
    bool made = succeeded(GetTokenInformation(token, TokenUser, &user, sizeof user, &size) &&
                          InitializeAcl(&access.list, sizeof access, ACL_REVISION) &&
                          AddAccessAllowedAce(&access.list, ACL_REVISION, rights, user.token.User.Sid));
    CloseHandle(token);
    return made ? &access.list : NULL;
}

/* A protected list takes nothing from the directory's. */
os_file os_create(const char *path, bool secret)
{
    SECURITY_DESCRIPTOR descriptor;
    SECURITY_ATTRIBUTES security = {sizeof security, &descriptor, FALSE};
    ACL *list = secret ? owner_only() : NULL;
    if (secret &&
        (list == NULL ||
         !succeeded(InitializeSecurityDescriptor(&descriptor, SECURITY_DESCRIPTOR_REVISION) &&
                    SetSecurityDescriptorDacl(&descriptor, TRUE, list, FALSE) &&
                    SetSecurityDescriptorControl(&descriptor, SE_DACL_PROTECTED, SE_DACL_PROTECTED))))
        return OS_NO_FILE;
    return open_path(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, secret ? &security : NULL, CREATE_NEW,
                     FILE_FLAG_OPEN_REPARSE_POINT);
}

/* A shell's handle lacks the right to change the list, so this takes one of its own. */
bool os_make_private(os_file file)
{
    ACL *list = owner_only();
    if (list == NULL)
        return false;
    HANDLE again = ReOpenFile(handle_of(file), READ_CONTROL | WRITE_DAC,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, 0);
    if (!succeeded((os_file)again != OS_NO_FILE))
        return false;
    DWORD error = SetSecurityInfo(again, SE_FILE_OBJECT,
                                  DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION, NULL, NULL,
                                  list, NULL);
    CloseHandle(again);
    SetLastError(error);
    return succeeded(error == ERROR_SUCCESS);
}

bool os_close(os_file file)
{
    return succeeded(CloseHandle(handle_of(file)));
}

static DWORD piece_of(size_t size)
{
    return (DWORD)(size < PIECE_MAX ? size : PIECE_MAX);
}

/* A pipe ends by breaking. Nothing from one means only an empty write, or that it was set not to wait. */
bool os_read(os_file file, void *out, size_t size, size_t *got)
{
    if (os_is_terminal(file))
        return console_read(handle_of(file), out, got);
    for (;; os_pause_a_millisecond()) {
        DWORD count = 0;
        DWORD error =
            ReadFile(handle_of(file), out, piece_of(size), &count, NULL) ? ERROR_SUCCESS : GetLastError();
        *got = count;
        if (count > 0 || error == ERROR_BROKEN_PIPE)
            return true;
        if (error != ERROR_SUCCESS && error != ERROR_NO_DATA)
            return succeeded(FALSE);
        if (GetFileType(handle_of(file)) != FILE_TYPE_PIPE)
            return true;
    }
}

bool os_write_all(os_file file, const void *data, size_t size)
{
    if (os_is_terminal(file))
        return console_write(handle_of(file), data, size);
    DWORD count;
    for (size_t done = 0; done < size; done += count) {
        if (!succeeded(
                WriteFile(handle_of(file), (const char *)data + done, piece_of(size - done), &count, NULL)))
            return false;
        if (count == 0)
            os_pause_a_millisecond();
    }
    return true;
}

void os_widen_pipe(os_file pipe, size_t size)
{
    (void)pipe, (void)size;
}

bool os_tell(os_file file, int64_t *offset)
{
    LARGE_INTEGER here = {0};
    bool told = succeeded(SetFilePointerEx(handle_of(file), here, &here, FILE_CURRENT));
    *offset = here.QuadPart;
    return told;
}

bool os_seek(os_file file, int64_t offset)
{
    return succeeded(
        SetFilePointerEx(handle_of(file), (LARGE_INTEGER){.QuadPart = offset}, NULL, FILE_BEGIN));
}

/* Not every reparse point stands for another name: a file in cloud storage is one too. */
static bool is_link(HANDLE file, DWORD attributes)
{
    FILE_ATTRIBUTE_TAG_INFO tag;
    return (attributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           (!GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag) ||
            IsReparseTagNameSurrogate(tag.ReparseTag));
}

bool os_status_of(os_file file, os_status *status)
{
    DWORD type = GetFileType(handle_of(file));
    if (type == FILE_TYPE_PIPE || type == FILE_TYPE_CHAR) {
        /* These have no number, so the handle stands in, on a volume that cannot exist. */
        *status = (os_status){type == FILE_TYPE_PIPE ? OS_PIPE : OS_OTHER, UINT64_MAX, (uint64_t)file, 1};
        return true;
    }
    BY_HANDLE_FILE_INFORMATION found;
    if (!succeeded(GetFileInformationByHandle(handle_of(file), &found)))
        return false;
    *status = (os_status){.kind = is_link(handle_of(file), found.dwFileAttributes)      ? OS_SYMBOLIC_LINK
                                  : (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) ? OS_OTHER
                                                                                        : OS_REGULAR,
                          .device = found.dwVolumeSerialNumber,
                          .number = (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow,
                          .links = found.nNumberOfLinks};
    return true;
}

static bool status_of_path(const char *path, os_status *status, DWORD flags)
{
    os_file file =
        open_path(path, FILE_READ_ATTRIBUTES, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags);
    if (file == OS_NO_FILE)
        return false;
    bool known = os_status_of(file, status);
    CloseHandle(handle_of(file));
    return known;
}

bool os_status_at(const char *path, os_status *status)
{
    return status_of_path(path, status, FILE_FLAG_OPEN_REPARSE_POINT);
}

bool os_status_behind(const char *path, os_status *status)
{
    return status_of_path(path, status, 0);
}

bool os_is_terminal(os_file file)
{
    DWORD mode;
    return GetFileType(handle_of(file)) == FILE_TYPE_CHAR && GetConsoleMode(handle_of(file), &mode);
}

bool os_sync(os_file file)
{
    return succeeded(FlushFileBuffers(handle_of(file)));
}

bool os_sync_in_group(os_file file)
{
    return os_sync(file);
}
