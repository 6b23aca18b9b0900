/* `ntrugen --completions`, which the scripts in completions/ run. They hold no list of their own, so they
 * cannot fall behind the program, and building them needs no program that runs on the build machine. */
#ifndef CMD_COMPLETION_H
#define CMD_COMPLETION_H

/* Prints a line for each word that can be completed: COMMAND|WORD|LETTER|VALUE|HELP
 *
 * COMMAND is empty for a first word, and WORD is empty for a command's operands. VALUE is empty for a switch,
 * FILE for a file's name, TEXT for what cannot be completed, and otherwise choices that spaces separate. */
void completion_print(void);

#endif
