#include "cmd/cli/table.h"

const command command_table[COMMAND_COUNT] = {
#define COMMAND(id, name, ...) {id, #name, __VA_ARGS__},
#include "cmd/cli/table.def"
};

const option option_table[OPTION_COUNT] = {
#define OPTION(id, name, letter, value, ...) {name, letter, value},
#include "cmd/cli/table.def"
};

const option_use option_uses[] = {
#define OPTION(id, name, letter, value, ...) {OPT_##id, __VA_ARGS__},
#define ALSO(id, ...) {OPT_##id, __VA_ARGS__},
#include "cmd/cli/table.def"
    {0}};
