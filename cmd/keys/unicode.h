/* Users' text: what may be a passphrase or a salt, and how to show any bytes safely. */
#ifndef CMD_UNICODE_H
#define CMD_UNICODE_H

#include <stddef.h>
#include <stdint.h>

/* NULL if the same typing gives these bytes on every system. Otherwise the cause, to follow "the salt". */
const char *text_objection(const uint8_t *text, size_t size);

/* NULL unless text that text_objection allows has something that may be meant, but that nobody would see.
 * Then it is what, to follow "the salt". */
const char *text_doubt(const uint8_t *text, size_t size);

/* The text as one word of a shell command. It lasts until the process ends. */
const char *shell_quote(const char *text);

#endif
