#include "cmd/cli/help.h"

#include <stdio.h>
#include <string.h>

#include "cmd/io/output.h"

#define HELP_COLUMN 29

void help_overview(void)
{
    draft out = {0};
    draft_add(&out, "Usage: ntrugen COMMAND [OPTION]... [FILE]...\n\n"
                    "Makes, checks and converts Falcon, Hawk and BAT keys.\n"
                    "Hawk is withdrawn after an attack, and BAT is a research proposal.\n\nCommands:\n");
    for (const command *row = command_table; row < command_table + COMMAND_COUNT; row++)
        draft_add(&out, "  %-9s %s\n", row->name, row->summary);
    draft_add(&out, "\nOptions:\n"
                    "  -h, --help     show this help; `ntrugen COMMAND --help` shows a command's\n"
                    "      --version  show the version, and the back end that is picked\n\n"
                    "A missing KEY or FILE, or -, is standard input.\n"
                    "Exit status: 0 done, 1 invalid input or \"no\", 2 usage, 3 the system refused.\n\n"
                    "To start: ntrugen keygen --out key\n");
    output_write(NULL, out.content, 0);
}

static void print_option(draft *out, const option_use *use)
{
    const option *row = &option_table[use->id];
    char left[HELP_COLUMN + 16], letter[] = {'-', row->letter, ',', '\0'};
    (void)snprintf(left, sizeof left, "  %3s --%s %s", row->letter ? letter : "", row->name,
                   row->value ? row->value : "");
    bool fits = strlen(left) < HELP_COLUMN;
    if (!fits)
        draft_add(out, "%s\n", left);
    const char *margin = fits ? left : "";
    for (const char *line = use->help; *line != '\0'; margin = "") {
        size_t size = strcspn(line, "\n");
        draft_add(out, "%-*s%.*s\n", HELP_COLUMN, margin, (int)size, line);
        line += size + (line[size] == '\n');
    }
}

void help_command(const command *chosen)
{
    draft out = {0};
    draft_add(&out, "Usage: ntrugen %s [OPTION]...%s\n\n%c%s.\n%s\nOptions:\n", chosen->name, chosen->usage,
              chosen->summary[0] - 'a' + 'A', chosen->summary + 1, chosen->details);
    for (const option_use *use = option_uses; use->help != NULL; use++)
        if (use->commands & chosen->id)
            print_option(&out, use);
    output_write(NULL, out.content, 0);
}
