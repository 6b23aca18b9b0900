/* The two renames that keep keys safe, on any file system. Both set errno if they fail. */
#ifndef CMD_RENAME_H
#define CMD_RENAME_H

#include <stdbool.h>

/* Fails with EEXIST if to exists. */
bool rename_exclusive(const char *from, const char *to);

/* Replaces to, and keeps its old file, which is then under the name *kept: from or spare.
 * *kept may be set even on failure. */
bool rename_keeping(const char *from, const char *to, const char *spare, const char **kept);

#endif
