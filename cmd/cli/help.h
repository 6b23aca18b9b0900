/* --help, from the table of commands and options. */
#ifndef CMD_HELP_H
#define CMD_HELP_H

#include "cmd/cli/table.h"

void help_overview(void);
void help_command(const command *chosen);

#endif
