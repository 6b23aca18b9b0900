/* UTF-8, and showing any bytes safely. */
#ifndef CMD_UTF8_H
#define CMD_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_SIZE_MAX 4
/* An escaped byte takes this many. */
#define ESCAPE_GROWTH 4

/* Returns the size of the character at text, or 0 if it is not well-formed UTF-8. Needs size > 0. */
size_t utf8_decode(uint32_t *character, const uint8_t *text, size_t size);
/* Returns the size. */
size_t utf8_encode(uint8_t out[UTF8_SIZE_MAX], uint32_t c);

/* Not a control character, a line separator or a change of direction. */
bool is_printable(uint32_t c);

/* Copies text, with \xNN for each byte that is not printable UTF-8 or is in also. Returns the end of the
 * copy, where it puts a terminator. */
char *escape_unprintable(char *out, const char *text, const char *also);

#endif
