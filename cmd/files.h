/* Files that are written. They are staged under temporary names, and a commit makes all that are staged
 * appear, whole and synced. If the run fails first, the old files are as they were. */
#ifndef CMD_FILES_H
#define CMD_FILES_H

#include "cmd/options.h"
#include "cmd/system.h"

/* How many files can be staged at once. */
#define FILES_GROUP_MAX 512

enum {
    FILE_SECRET = 1,         /* mode 0600 */
    FILE_REPLACE = 2,        /* --force */
    FILE_REPLACE_INPUT = 4,  /* it may be one of the inputs, if it is only one of them */
    FILE_NEVER_REPLACE = 8,  /* for the message: --force would not help */
    FILE_PUBLIC_OF_LAST = 16 /* the public key of the file staged before it, never seen beside another */
};

/* FILE_REPLACE under --force, and otherwise 0. */
unsigned files_force_flag(const arguments *args);

/* Fails unless the file could be written now. Call it before slow work; a commit checks again. */
void files_check(const char *path, unsigned flags);
/* Whether two paths lead to one name in one directory. The file need not exist. b may be "-", for the file
 * on standard output. */
bool files_same_name(const char *a, const char *b);

/* Signals wait from the first of these until the commit, so that none leaves a temporary file. */
void files_stage(const char *path, bytes content, unsigned flags);
void files_commit(void);

/* One file, or standard output for a NULL path or "-". */
void output_check(const char *path, bool binary, unsigned flags);
void output_write(const char *path, bytes content, unsigned flags);

#endif
