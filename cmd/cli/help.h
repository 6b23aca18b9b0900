/* --help, from the tables of commands and options. */
#ifndef CMD_HELP_H
#define CMD_HELP_H

#include "cmd/cli/options.h"

void help_overview(void);
void help_command(const command *chosen);

#endif
