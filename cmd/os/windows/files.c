/* Open files, and what is known about a file. The C library never sees them, so no byte is translated. */
#include "cmd/os/windows/common.h"

#include <string.h>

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

/* Security that lets this user alone at a file, or NULL. Being protected, it takes nothing from the
 * directory. */
static SECURITY_DESCRIPTOR *owner_only(void)
{
    static SECURITY_DESCRIPTOR security;
    static union {
        ACL list;
        char room[sizeof(ACL) + sizeof(ACCESS_ALLOWED_ACE) + SECURITY_MAX_SID_SIZE];
    } access;
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user;
    /* NOLINTNEXTLINE(misc-redundant-expression): reading and writing have some rights in common. */
    const DWORD rights = FILE_GENERIC_READ | FILE_GENERIC_WRITE | DELETE | WRITE_DAC;
    HANDLE token;
    DWORD size;
    if (!succeeded(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token)))
        return NULL;
    bool made = succeeded(GetTokenInformation(token, TokenUser, &user, sizeof user, &size) &&
                          InitializeAcl(&access.list, sizeof access, ACL_REVISION) &&
                          AddAccessAllowedAce(&access.list, ACL_REVISION, rights, user.token.User.Sid) &&
                          InitializeSecurityDescriptor(&security, SECURITY_DESCRIPTOR_REVISION) &&
                          SetSecurityDescriptorDacl(&security, TRUE, &access.list, FALSE) &&
                          SetSecurityDescriptorControl(&security, SE_DACL_PROTECTED, SE_DACL_PROTECTED));
    CloseHandle(token);
    return made ? &security : NULL;
}

os_file os_create(const char *path, bool secret)
{
    SECURITY_ATTRIBUTES attributes = {sizeof attributes, secret ? owner_only() : NULL, FALSE};
    if (secret && attributes.lpSecurityDescriptor == NULL)
        return OS_NO_FILE;
    return open_path(path, GENERIC_WRITE | FILE_READ_ATTRIBUTES, &attributes, CREATE_NEW,
                     FILE_FLAG_OPEN_REPARSE_POINT);
}

/* A shell's handle lacks the right to change the security, so this takes another. Under Wine, a file from a
 * Unix shell has no name to open again, but its handle can be copied with more rights. */
bool os_make_private(os_file file)
{
    const DWORD rights = READ_CONTROL | WRITE_DAC;
    SECURITY_DESCRIPTOR *security = owner_only();
    if (security == NULL)
        return false;
    HANDLE self = GetCurrentProcess(), again = ReOpenFile(handle_of(file), rights, SHARE_ALL, 0);
    if ((os_file)again == OS_NO_FILE &&
        !succeeded(DuplicateHandle(self, handle_of(file), self, &again, rights, FALSE, 0)))
        return false;
    bool made = succeeded(SetKernelObjectSecurity(
        again, DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION, security));
    CloseHandle(again);
    return made;
}

bool os_close(os_file file)
{
    return succeeded(CloseHandle(handle_of(file)));
}

static DWORD piece_of(size_t size)
{
    return (DWORD)(size < PIECE_MAX ? size : PIECE_MAX);
}

/* A pipe ends by breaking. Nothing from one that is still whole means only an empty write, or that it was set
 * not to wait. */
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
        if (error == ERROR_SUCCESS && !PeekNamedPipe(handle_of(file), NULL, 0, NULL, &count, NULL))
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

/* The first call knows every file system. The second knows Wine's files without a name. */
static bool identify(HANDLE file, os_status *status)
{
    BY_HANDLE_FILE_INFORMATION found;
    FILE_ID_INFO id;
    if (GetFileInformationByHandle(file, &found)) {
        status->device = found.dwVolumeSerialNumber;
        status->number = (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow;
        return true;
    }
    if (!GetFileInformationByHandleEx(file, FileIdInfo, &id, sizeof id))
        return false;
    status->device = (DWORD)id.VolumeSerialNumber;
    memcpy(&status->number, &id.FileId, sizeof status->number);
    return true;
}

/* Not every reparse point stands for another name: a file in cloud storage is one too. */
static bool is_link(HANDLE file)
{
    FILE_ATTRIBUTE_TAG_INFO tag;
    return GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag) &&
           (tag.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && IsReparseTagNameSurrogate(tag.ReparseTag);
}

bool os_status_of(os_file file, os_status *status)
{
    DWORD type = GetFileType(handle_of(file));
    if (type == FILE_TYPE_PIPE || type == FILE_TYPE_CHAR) {
        /* These have no number, so the handle stands in, on a volume that cannot exist. */
        *status = (os_status){type == FILE_TYPE_PIPE ? OS_PIPE : OS_OTHER, UINT64_MAX, (uint64_t)file, 1};
        return true;
    }
    FILE_STANDARD_INFO found;
    if (!succeeded(GetFileInformationByHandleEx(handle_of(file), FileStandardInfo, &found, sizeof found) &&
                   identify(handle_of(file), status)))
        return false;
    status->kind = is_link(handle_of(file)) ? OS_SYMBOLIC_LINK : found.Directory ? OS_OTHER : OS_REGULAR;
    status->links = found.NumberOfLinks;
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
