/* The command line. One table of options drives both the parser and --help. */
#ifndef CMD_OPTIONS_H
#define CMD_OPTIONS_H

#include <stdbool.h>

#include "ntrugen/ntrugen.h"

/* As bits, so that an option can list the commands that take it. */
typedef enum {
    KEYGEN = 1 << 0,
    PUBKEY = 1 << 1,
    CONVERT = 1 << 2,
    INSPECT = 1 << 3,
    CHECK = 1 << 4,
    SOLVE = 1 << 5,
    SIGN = 1 << 6,
    VERIFY = 1 << 7,
    LIST = 1 << 8,
    BENCH = 1 << 9
} command_id;

typedef enum {
    OPT_ARGON2_MEMORY,
    OPT_ARGON2_PASSES,
    OPT_BACKEND,
    OPT_COMPACT,
    OPT_COUNT,
    OPT_DECRYPT,
    OPT_DEGREE,
    OPT_DIALECT,
    OPT_ENCRYPT,
    OPT_EXPECT,
    OPT_FORCE,
    OPT_FORMAT,
    OPT_FROM_PASSPHRASE,
    OPT_FULL,
    OPT_HELP,
    OPT_INDEX,
    OPT_INPUT_DIALECT,
    OPT_JOBS,
    OPT_JSON,
    OPT_KEY,
    OPT_NAMES,
    OPT_NEW_PASSPHRASE_FILE,
    OPT_OUT,
    OPT_PADDED,
    OPT_PASSPHRASE_FILE,
    OPT_POLYNOMIALS,
    OPT_PUBLIC_ONLY,
    OPT_Q,
    OPT_QUIET,
    OPT_RAW_SEED_FILE,
    OPT_RNG,
    OPT_SALT,
    OPT_SAVE_SEED,
    OPT_SCHEME,
    OPT_SEED,
    OPT_SEED_FILE,
    OPT_SIGNATURE,
    OPT_STAGES,
    OPTION_IDS
} option_id;

/* An option has several rows where commands give it different meanings. */
typedef struct {
    option_id id;
    unsigned commands;
    char letter;       /* or 0 */
    const char *name;  /* without its dashes */
    const char *value; /* what --help calls its value; NULL for a switch */
    const char *help;  /* may have several lines */
} option;

/* Ends with a row whose name is NULL. */
extern const option option_table[];

#define OPERANDS_MAX 2

typedef struct {
    char *value[OPTION_IDS];           /* NULL unless given; a switch has its own name */
    const char *operand[OPERANDS_MAX]; /* NULL unless given */
    const ntrugen_backend *backend;
} arguments;

typedef struct {
    command_id id;
    const char *name;
    const char *usage; /* what follows the options */
    size_t operands;   /* at most */
    const char *summary;
    const char *details; /* for its own --help */
    void (*run)(const arguments *args);
} command;

/* words follow the command's name, and end with NULL. Leaves args->backend alone. */
void options_parse(arguments *args, const command *chosen, char **words);

const char *option_name(option_id id);

/* Decimal digits only. False for anything else, and on overflow. */
bool parse_number(uint64_t *number, const char *text);

/* What follows ends the run with EXIT_USAGE where the command line is wrong. */
uint64_t option_number(const arguments *args, option_id id, uint64_t least, uint64_t most,
                       uint64_t otherwise);
/* The position of the value, in any case, among choices such as "a|b|c". */
size_t option_choice(const arguments *args, option_id id, const char *choices, size_t otherwise);
void option_require(const arguments *args, option_id id);
void options_exclude(const arguments *args, option_id a, option_id b);
/* Refuses the option, if it was given, unless it has an effect. advice says what was probably meant. */
void option_needs(const arguments *args, option_id id, bool has_effect, const char *advice);

#endif
