#include <string.h>

#include "cmd/cli/help.h"
#include "cmd/commands/commands.h"
#include "cmd/io/print.h"

static const command *find_command(const char *name)
{
    for (const command *row = command_table; row->name != NULL; row++)
        if (strcmp(row->name, name) == 0)
            return row;
    if (name[0] == '-')
        fail(EXIT_USAGE, "the command comes before its options, as in `ntrugen keygen --out key`; see "
                         "`ntrugen --help`");
    fail(EXIT_USAGE, "unknown command '%s'; `ntrugen --help` lists them, starting with keygen", name);
}

static const ntrugen_backend *choose_backend(const arguments *args)
{
    static const char *const names[] = {NULL, "portable", "avx2", "avx512", "neon"};
    const char *name = names[option_choice(args, OPT_BACKEND, "auto|portable|avx2|avx512|neon", 0)];
    const ntrugen_backend *backend = name == NULL ? ntrugen_backend_at(0) : ntrugen_backend_find(name);
    if (backend == NULL)
        fail(EXIT_SYSTEM, "this CPU or this build lacks the %s back end; `ntrugen list` shows those it has",
             name);
    return backend;
}

static void run(const command *chosen, char **words)
{
    arguments args = {0};
    options_parse(&args, chosen, words);
    if (args.value[OPT_HELP] != NULL) {
        help_command(chosen);
        return;
    }
    report_set_quiet(args.value[OPT_QUIET] != NULL);
    args.backend = choose_backend(&args);
    chosen->run(&args);
}

int main(int count, char **words)
{
    system_prepare();
    if (count < 2)
        fail(EXIT_USAGE, "no command; try `ntrugen keygen --out key`, or see `ntrugen --help`");

    const char *first = words[1];
    if (strcmp(first, "--version") == 0)
        print("ntrugen %s (back end: %s)\n", NTRUGEN_VERSION, ntrugen_backend_name(ntrugen_backend_at(0)));
    else if (strcmp(first, "help") == 0 && count > 2)
        help_command(find_command(words[2]));
    else if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        help_overview();
    else
        run(find_command(first), words + 2);
    print_finish();
    return EXIT_DONE;
}
