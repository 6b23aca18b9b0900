/* The rows of table.def, as identifiers and as data. */
#ifndef CMD_TABLE_H
#define CMD_TABLE_H

#include <stddef.h>

enum {
#define COMMAND(id, ...) id##_POSITION,
#include "cmd/cli/table.def"
    COMMAND_COUNT
};

/* As bits, so that an option can list the commands that take it. */
typedef enum {
#define COMMAND(id, ...) id = 1 << id##_POSITION,
#include "cmd/cli/table.def"
} command_id;

typedef enum {
#define OPTION(id, ...) OPT_##id,
#include "cmd/cli/table.def"
    OPTION_COUNT
} option_id;

typedef struct {
    command_id id;
    const char *name;
    const char *usage; /* what follows the options */
    size_t operands;   /* at most */
    const char *summary;
    const char *details; /* for its own --help */
} command;

/* How an option is spelled, which is the same in every command. */
typedef struct {
    const char *name;  /* without its dashes */
    char letter;       /* or 0 */
    const char *value; /* what --help calls its value; NULL for a switch */
} option;

/* What an option means in some commands. */
typedef struct {
    option_id id;
    unsigned commands;
    const char *choices; /* NULL for any value */
    const char *help;    /* may have several lines */
} option_use;

extern const command command_table[COMMAND_COUNT];
extern const option option_table[OPTION_COUNT];
/* Ends with a row whose help is NULL. */
extern const option_use option_uses[];

#endif
