/* All that a test program has in place of a C library. It is built for a CPU without an operating system, but
 * talks to its emulator by Linux's system calls, which qemu's user mode and tests/leaks/tracer.c both serve.
 */
#ifndef TESTS_BARE_RUNTIME_H
#define TESTS_BARE_RUNTIME_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

int main(void);

/* Returns whether standard input had that many bytes. */
bool bare_read(void *out, size_t size);
void bare_write(const void *bytes, size_t size);
_Noreturn void bare_exit(int status);

#endif
