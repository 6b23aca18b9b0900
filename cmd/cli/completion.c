#include "cmd/cli/completion.h"

#include <string.h>

#include "cmd/cli/table.h"
#include "cmd/io/print.h"
#include "ntrugen/ntrugen.h"

static void print_value(const char *value, const char *choices)
{
    if (choices != NULL) {
        print("%s", choices);
    } else if (strcmp(value, "SCHEME") == 0) {
        for (size_t i = 0; ntrugen_scheme_at(i) != NULL; i++)
            print("%s ", ntrugen_scheme_name(ntrugen_scheme_at(i)));
    } else if (strcmp(value, "BACKEND") == 0) {
        print("auto");
        for (size_t i = 0; ntrugen_backend_at(i) != NULL; i++)
            print(" %s", ntrugen_backend_name(ntrugen_backend_at(i)));
    } else {
        print("%s", strcmp(value, "FILE") == 0 ? "FILE" : "TEXT");
    }
}

static void print_option(const command *chosen, const option_use *use)
{
    const option *row = &option_table[use->id];
    print("%s|--%s|%.1s|", chosen->name, row->name, &row->letter);
    if (row->value != NULL)
        print_value(row->value, use->choices);
    print("|");
    for (const char *letter = use->help; *letter != '\0'; letter++)
        print("%c", *letter == '\n' ? ' ' : *letter);
    print("\n");
}

void completion_print(void)
{
    print("|--help|h||show the help\n|--version|||show the version\n");
    for (const command *row = command_table; row < command_table + COMMAND_COUNT; row++) {
        print("|%s|||%s\n", row->name, row->summary);
        if (row->operands > 0)
            print("%s|||FILE|file\n", row->name);
        for (const option_use *use = option_uses; use->help != NULL; use++)
            if (use->commands & row->id)
                print_option(row, use);
    }
}
