/* Users' text: what may be a passphrase or a salt, and how to show any bytes safely. */
#ifndef CMD_UNICODE_H
#define CMD_UNICODE_H

#include <stddef.h>
#include <stdint.h>

/* An escaped byte takes this many. */
#define ESCAPE_GROWTH 4

/* NULL if the same typing gives these bytes on every system. Otherwise the cause, to follow "the salt". */
const char *text_objection(const uint8_t *text, size_t size);

/* NULL unless text that text_objection allows has something that may be meant, but that nobody would see.
 * Then it is what, to follow "the salt". */
const char *text_doubt(const uint8_t *text, size_t size);

/* Copies text, with \xNN for each byte that is not printable UTF-8 or is in also. Returns the end of the
 * copy, where it puts a terminator. */
char *escape_unprintable(char *out, const char *text, const char *also);

/* The text as one word of a shell command. It lasts until the process ends. */
const char *shell_quote(const char *text);

#endif
