/* The commands. */
#ifndef CMD_COMMANDS_H
#define CMD_COMMANDS_H

#include "cmd/cli/options.h"

/* Ends with a row whose name is NULL. */
extern const command command_table[];

/* Each returns if it succeeded, and otherwise ends the run itself. */
void run_keygen(const arguments *args);
void run_pubkey(const arguments *args);
void run_convert(const arguments *args);
void run_inspect(const arguments *args);
void run_check(const arguments *args);
void run_solve(const arguments *args);
void run_sign(const arguments *args);
void run_verify(const arguments *args);
void run_list(const arguments *args);
void run_bench(const arguments *args);

#endif
