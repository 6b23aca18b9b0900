/* Files that are written. They are staged under temporary names, and a commit makes all that are staged
 * appear, whole and synced. If the run fails first, the old files are as they were. */
#ifndef CMD_FILES_H
#define CMD_FILES_H

#include "cmd/io/process.h"
#include "cmd/io/target.h"

/* How many files can be staged at once. */
#define FILES_GROUP_MAX 512

/* Signals wait from the first of these until the commit, so that none leaves a temporary file. */
void files_stage(const char *path, bytes content, unsigned flags);
void files_commit(void);

#endif
