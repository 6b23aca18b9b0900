/* The names that output goes to, and whether each may be written. */
#ifndef CMD_TARGET_H
#define CMD_TARGET_H

#include <stdbool.h>

enum {
    FILE_SECRET = 1,          /* mode 0600 */
    FILE_REPLACE = 2,         /* --force */
    FILE_REPLACE_INPUT = 4,   /* it may be one of the inputs, if it is only one of them */
    FILE_NEVER_REPLACE = 8,   /* for the message: --force would not help */
    FILE_PUBLIC_OF_LAST = 16, /* the public key of the file staged before it, never seen beside another */
    FILE_LEAVE_NO_COPY = 32   /* it protects a key, so the file that it replaces must not live on */
};

/* Fails unless the file could be written now. Call it before slow work; a commit checks again. */
void target_check(const char *path, unsigned flags);
/* The same, but for the test of the directory. Returns whether there is a file to replace. */
bool target_exists(const char *path, unsigned flags);
/* Whether anything has this name. */
bool target_is_present(const char *path);
/* Whether two paths lead to one name in one directory. The file need not exist. b may be "-", for the file
 * on standard output. */
bool target_is_same(const char *a, const char *b);

/* The size of a path up to and including its last slash. */
int directory_size(const char *path);

#endif
