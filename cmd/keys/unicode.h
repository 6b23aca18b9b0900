/* Users' text: what may be a passphrase or a salt, and its one form. */
#ifndef CMD_UNICODE_H
#define CMD_UNICODE_H

#include "cmd/io/process.h"

/* NULL for UTF-8 text. Otherwise the cause, to follow "the salt". */
const char *text_objection(const uint8_t *text, size_t size);

/* Sets *normal to the text in NFC, in wiped memory with a zero byte after it. Needs UTF-8 of a passphrase's
 * size. False if the text has a character that Unicode has yet to assign. The normal form of such a text may
 * change, so nothing new may be stored under it; that of any other text is the same for ever. */
bool text_normalize(bytes *normal, bytes text);

/* NULL unless text that text_objection allows has something that may be meant, but that nobody would see.
 * Then it is what, to follow "the salt". */
const char *text_doubt(const uint8_t *text, size_t size);

/* The text as one word of a shell command. It lasts until the process ends. */
const char *shell_quote(const char *text);

#endif
