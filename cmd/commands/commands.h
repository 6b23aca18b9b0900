/* The commands. */
#ifndef CMD_COMMANDS_H
#define CMD_COMMANDS_H

#include "cmd/cli/options.h"

/* run_keygen and the others. Each returns if it succeeded, and otherwise ends the run itself. */
#define COMMAND(id, name, ...) void run_##name(const arguments *args);
#include "cmd/cli/table.def"

#endif
