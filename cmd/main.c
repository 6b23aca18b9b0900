#include <string.h>

#include "cmd/cli/completion.h"
#include "cmd/cli/help.h"
#include "cmd/commands/commands.h"
#include "cmd/io/output.h"

static void run(const command *chosen, char **words)
{
    static void (*const handlers[COMMAND_COUNT])(const arguments *) = {
#define COMMAND(id, name, ...) run_##name,
#include "cmd/cli/table.def"
    };
    arguments args = options_parse(chosen, words);
    if (option_given(&args, OPT_HELP)) {
        help_command(chosen);
        return;
    }
    report_set_quiet(option_given(&args, OPT_QUIET));
    handlers[chosen - command_table](&args);
}

static void show_version(void)
{
    draft out = {0};
    draft_add(&out, "ntrugen %s (back end: %s)\n", NTRUGEN_VERSION,
              ntrugen_backend_name(ntrugen_backend_at(0)));
    output_write(NULL, out.content, 0);
}

int main(int count, char **words)
{
    process_start(&count, &words);
    if (count < 2)
        fail(EXIT_USAGE, "no command; try `ntrugen keygen --out key`, or see `ntrugen --help`");

    const char *first = words[1];
    if (strcmp(first, "--version") == 0)
        show_version();
    else if (strcmp(first, "--completions") == 0)
        completion_print();
    else if (strcmp(first, "help") == 0 && count > 2)
        help_command(command_find(words[2]));
    else if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        help_overview();
    else
        run(command_find(first), words + 2);
    output_finish();
    return EXIT_DONE;
}
