#include "cmd/cli/completion.h"

#include <string.h>

#include "cmd/cli/table.h"
#include "cmd/io/output.h"
#include "ntrugen/recover.h"

static void print_value(draft *out, const char *value, const char *choices)
{
    if (choices != NULL) {
        draft_add(out, "%s", choices);
    } else if (strcmp(value, "SCHEME") == 0) {
        for (size_t i = 0; ntrugen_scheme_at(i) != NULL; i++)
            draft_add(out, "%s ", ntrugen_scheme_name(ntrugen_scheme_at(i)));
    } else if (strcmp(value, "SOURCE") == 0) {
        for (size_t i = 0; ntrugen_source_at(i) != NULL; i++)
            draft_add(out, "%s ", ntrugen_source_name(ntrugen_source_at(i)));
    } else if (strcmp(value, "BACKEND") == 0) {
        draft_add(out, "auto");
        for (size_t i = 0; ntrugen_backend_at(i) != NULL; i++)
            draft_add(out, " %s", ntrugen_backend_name(ntrugen_backend_at(i)));
    } else {
        draft_add(out, "%s", strcmp(value, "FILE") == 0 ? "FILE" : "TEXT");
    }
}

static void print_option(draft *out, const command *chosen, const option_use *use)
{
    const option *row = &option_table[use->id];
    draft_add(out, "%s|--%s|%.1s|", chosen->name, row->name, &row->letter);
    if (row->value != NULL)
        print_value(out, row->value, use->choices);
    draft_add(out, "|");
    for (const char *letter = use->help; *letter != '\0'; letter++)
        draft_add(out, "%c", *letter == '\n' ? ' ' : *letter);
    draft_add(out, "\n");
}

void completion_print(void)
{
    draft out = {0};
    draft_add(&out, "|--help|h||show the help\n|--version|||show the version\n");
    for (const command *row = command_table; row < command_table + COMMAND_COUNT; row++) {
        draft_add(&out, "|%s|||%s\n", row->name, row->summary);
        if (row->operands > 0)
            draft_add(&out, "%s|||FILE|file\n", row->name);
        for (const option_use *use = option_uses; use->help != NULL; use++)
            if (use->commands & row->id)
                print_option(&out, row, use);
    }
    output_write(NULL, out.content, 0);
}
