/* Asking for a secret on the user's terminal. */
#ifndef CMD_TERMINAL_H
#define CMD_TERMINAL_H

#include "cmd/io/process.h"

/* Turns echo off until terminal_close, a signal or the end of the run. False if there is no terminal. */
bool terminal_open(void);
/* Returns one line, with its line feed, in wiped memory. It is cut after limit + 1 bytes. */
bytes terminal_ask(const char *prompt, size_t limit);
void terminal_close(void);

#endif
