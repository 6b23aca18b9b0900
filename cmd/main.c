#include <stdio.h>
#include <string.h>

#include "cmd/commands.h"
#include "cmd/print.h"

#define HELP_COLUMN 29

static const command commands[] = {
    {KEYGEN, "keygen", "", 0, "make key pairs",
     "Without a seed option, the seed is 32 fresh bytes from the operating system.\n"
     "Without --out, pem gives the private and the public key, and der, raw and hex\n"
     "the private key alone.\n\n"
     "  ntrugen keygen --out key --save-seed key.seed    a pair and its backup\n"
     "  ntrugen keygen --out key --seed-file key.seed    the same pair again\n"
     "  ntrugen keygen --count 100 --out 'key-{index}'   a hundred pairs\n",
     run_keygen},
    {PUBKEY, "pubkey", " [KEY]", 1, "write the public key of a private key",
     "It keeps the input's dialect where the format has it.\n", run_pubkey},
    {CONVERT, "convert", " [KEY]", 1, "rewrite a key in another form, or change its passphrase",
     "Unless told otherwise, it keeps the dialect, and keeps the key compact or full,\nencrypted or not.\n\n"
     "  ntrugen convert key --encrypt --out key --force   a new passphrase\n",
     run_convert},
    {INSPECT, "inspect", " [KEY]", 1, "show what a key is",
     "An encrypted key needs no passphrase, except for --polynomials.\n", run_inspect},
    {CHECK, "check", " [KEY [PUBLIC]]", 2, "validate a key in full, and that a pair belongs together",
     "It checks the encoding, the ranges, the NTRU equation, the length bounds and any\n"
     "embedded public key, and names the first test that fails.\n",
     run_check},
    {SOLVE, "solve", " --q Q [FILE]", 1, "solve the NTRU equation for your own f and g",
     "FILE has f and g as two lines of integers, constant term first; brackets and\n"
     "commas are allowed. The canonical F and G are printed the same way.\n"
     "The degree is a power of two from 2 to 1024, entries are from -127 to 127, and\n"
     "their squares add up to at most 131072.\n",
     run_solve},
    {SIGN, "sign", " --key KEY [FILE]", 1, "sign a file with a Falcon key",
     "The signature is detached, in Falcon's round-3 form.\n", run_sign},
    {VERIFY, "verify", " --key PUBLIC --signature SIG [FILE]", 1, "verify a Falcon signature",
     "The exit status is 0 for a good signature and 1 for a bad one.\n", run_verify},
    {LIST, "list", "", 0, "show the schemes, and the back ends that this CPU runs", "Sizes are in bytes.\n",
     run_list},
    {BENCH, "bench", "", 0, "time key generation",
     "It times a key and its two wire encodings, on one thread, over fresh seeds.\n", run_bench},
};

static void print_overview(void)
{
    print("Usage: ntrugen COMMAND [OPTION]... [FILE]...\n\n"
          "Makes, checks and converts Falcon, Hawk and BAT keys.\n\nCommands:\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        print("  %-9s %s\n", commands[i].name, commands[i].summary);
    print("\nOptions:\n"
          "  -h, --help     show this help; `ntrugen COMMAND --help` shows a command's\n"
          "      --version  show the version, and the back end that is picked\n\n"
          "A missing KEY or FILE, or -, is standard input.\n"
          "Exit status: 0 done, 1 invalid input or \"no\", 2 usage, 3 the system refused.\n\n"
          "To start: ntrugen keygen --out key\n");
}

static void print_option(const option *row)
{
    char left[HELP_COLUMN + 16], letter[] = {'-', row->letter, ',', '\0'};
    (void)snprintf(left, sizeof left, "  %3s --%s %s", row->letter ? letter : "", row->name,
                   row->value ? row->value : "");
    bool fits = strlen(left) < HELP_COLUMN;
    if (!fits)
        print("%s\n", left);
    const char *margin = fits ? left : "";
    for (const char *line = row->help; *line != '\0'; margin = "") {
        size_t size = strcspn(line, "\n");
        print("%-*s%.*s\n", HELP_COLUMN, margin, (int)size, line);
        line += size + (line[size] == '\n');
    }
}

static void print_help(const command *chosen)
{
    print("Usage: ntrugen %s [OPTION]...%s\n\n%c%s.\n%s\nOptions:\n", chosen->name, chosen->usage,
          chosen->summary[0] - 'a' + 'A', chosen->summary + 1, chosen->details);
    for (const option *row = option_table; row->name != NULL; row++)
        if (row->commands & chosen->id)
            print_option(row);
}

static const command *find_command(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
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
        print_help(chosen);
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
        print_help(find_command(words[2]));
    else if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        print_overview();
    else
        run(find_command(first), words + 2);
    print_finish();
    return EXIT_DONE;
}
