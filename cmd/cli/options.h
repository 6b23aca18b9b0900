/* The parser of the command line, and the tests that handlers make of what it found. */
#ifndef CMD_OPTIONS_H
#define CMD_OPTIONS_H

#include <stdbool.h>

#include "cmd/cli/table.h"
#include "ntrugen/ntrugen.h"

#define OPERANDS_MAX 2

typedef struct {
    const command *command;
    char *value[OPTION_COUNT];         /* NULL unless given. A choice is in lower case. */
    const char *operand[OPERANDS_MAX]; /* NULL unless given */
    const ntrugen_backend *backend;
} arguments;

const command *command_find(const char *name);

/* words follow the command's name, and end with NULL. It stops at --help. */
arguments options_parse(const command *chosen, char **words);

const char *option_name(option_id id);
bool option_given(const arguments *args, option_id id);
bool option_is(const arguments *args, option_id id, const char *choice);

/* Whether text starts with prefix, in any case of the ASCII letters. prefix is in lower case. */
bool starts_with_word(const char *text, const char *prefix, size_t prefix_size);
bool is_word(const char *text, const char *word);
/* Decimal digits only. False for anything else, and on overflow. */
bool parse_number(uint64_t *number, const char *text);

/* What follows ends the run with EXIT_USAGE where the command line is wrong. */
uint64_t option_number(const arguments *args, option_id id, uint64_t least, uint64_t most,
                       uint64_t otherwise);
/* --jobs, or 0 for every CPU. */
unsigned jobs_from_options(const arguments *args);
void option_require(const arguments *args, option_id id);
void options_exclude(const arguments *args, option_id a, option_id b);
/* Refuses the option, if it was given, unless it has an effect. advice says what was probably meant. */
void option_needs(const arguments *args, option_id id, bool has_effect, const char *advice);

#endif
