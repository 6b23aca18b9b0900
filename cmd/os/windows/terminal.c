/* The console. */
#include "cmd/os/windows/common.h"

#include <errno.h>
#include <string.h>

#define CTRL_Z 0x1A
#define PIECE_SIZE 1024

static os_file keyboard, screen;
static DWORD usual_mode;
static _Atomic bool silent;

/* Ctrl-C ends a read with nothing, and its handler decides what follows. */
static bool read_unit(HANDLE console, wchar_t *unit)
{
    DWORD count;
    do {
        SetLastError(ERROR_SUCCESS);
        if (!succeeded(ReadConsoleW(console, unit, 1, &count, NULL)))
            return false;
    } while (count == 0 && GetLastError() == ERROR_OPERATION_ABORTED);
    if (count == 0)
        *unit = CTRL_Z;
    return true;
}

/* Gives one byte. The others of its character wait here, and each is erased as it leaves. */
bool console_read(HANDLE console, uint8_t *out, size_t *got)
{
    static char waiting[4];
    static int next, end;
    if (next == end) {
        wchar_t units[2] = {0};
        bool read =
            read_unit(console, &units[0]) && (!IS_HIGH_SURROGATE(units[0]) || read_unit(console, &units[1]));
        next = end = 0;
        if (read && units[0] != CTRL_Z) {
            end = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, units, units[1] != 0 ? 2 : 1, waiting,
                                      sizeof waiting, NULL, NULL);
            read = succeeded(end);
        }
        SecureZeroMemory(units, sizeof units);
        if (!read)
            return false;
    }
    *got = next < end;
    if (next < end) {
        *out = (uint8_t)waiting[next];
        waiting[next++] = 0;
    }
    return true;
}

bool console_write(HANDLE console, const char *text, size_t size)
{
    wchar_t units[PIECE_SIZE];
    bool written = true;
    for (size_t piece; written && size > 0; text += piece, size -= piece) {
        /* A piece ends between two characters. */
        piece = size < PIECE_SIZE ? size : PIECE_SIZE;
        while (piece < size && piece > 1 && (text[piece] & 0xC0) == 0x80)
            piece--;
        DWORD count = (DWORD)MultiByteToWideChar(CP_UTF8, 0, text, (int)piece, units, PIECE_SIZE);
        written = succeeded(WriteConsoleW(console, units, count, &count, NULL));
    }
    SecureZeroMemory(units, sizeof units);
    return written;
}

os_file os_terminal_open(void)
{
    keyboard = open_path("CONIN$", GENERIC_READ | GENERIC_WRITE, NULL, OPEN_EXISTING, 0);
    screen = open_path("CONOUT$", GENERIC_READ | GENERIC_WRITE, NULL, OPEN_EXISTING, 0);
    if (keyboard == OS_NO_FILE || screen == OS_NO_FILE || !GetConsoleMode(handle_of(keyboard), &usual_mode)) {
        errno = ENXIO;
        return OS_NO_FILE;
    }
    silent = true;
    /* Wine leaves a Unix terminal's echo on until a program first looks for input. */
    PeekConsoleInputW(handle_of(keyboard), &(INPUT_RECORD){0}, 1, &(DWORD){0});
    DWORD mode = (usual_mode & ~(DWORD)(ENABLE_ECHO_INPUT | ENABLE_VIRTUAL_TERMINAL_INPUT)) |
                 ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT;
    return succeeded(SetConsoleMode(handle_of(keyboard), mode) &&
                     FlushConsoleInputBuffer(handle_of(keyboard)))
               ? keyboard
               : OS_NO_FILE;
}

bool os_terminal_show(const char *text)
{
    return console_write(handle_of(screen), text, strlen(text));
}

/* Ctrl-C's thread calls it too, perhaps during a read, so the handles stay open. */
void os_terminal_close(void)
{
    if (!silent)
        return;
    FlushConsoleInputBuffer(handle_of(keyboard));
    SetConsoleMode(handle_of(keyboard), usual_mode);
    silent = false;
}
