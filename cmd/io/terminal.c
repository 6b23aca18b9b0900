#include "cmd/io/terminal.h"

#include <errno.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"

static input terminal = {.name = "the terminal"};

bool terminal_open(void)
{
    at_exit(terminal_close);
    terminal.file = os_terminal_open();
    if (terminal.file == OS_NO_FILE && errno != ENXIO)
        fail_system("cannot turn the terminal's echo off");
    return terminal.file != OS_NO_FILE;
}

static void show(const char *text)
{
    if (!os_terminal_show(text))
        fail_system("cannot write to the terminal");
}

bytes terminal_ask(const char *prompt, size_t limit)
{
    show(prompt);
    bytes line = {allocate(limit + 1), 0};
    while (line.size <= limit && input_read(&terminal, line.data + line.size, 1) == 1)
        if (line.data[line.size++] == '\n')
            break;
    show("\n");
    return line;
}

void terminal_close(void)
{
    os_terminal_close();
}
