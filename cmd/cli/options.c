/* Names are never abbreviated, so a new option cannot change what an old command line means. No message
 * repeats a word that could be a misplaced seed or passphrase. */
#include "cmd/cli/options.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "cmd/io/report.h"

/* An unknown option is taken for a known one that starts with as many of the same letters. */
#define RESEMBLANCE 3

const command *command_find(const char *name)
{
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(command_table[i].name, name) == 0)
            return &command_table[i];
    if (name[0] == '-')
        fail(EXIT_USAGE, "the command comes before its options, as in `ntrugen keygen --out key`; see "
                         "`ntrugen --help`");
    fail(EXIT_USAGE, "unknown command '%s'; `ntrugen --help` lists them, starting with keygen", name);
}

const char *option_name(option_id id)
{
    return option_table[id].name;
}

bool option_given(const arguments *args, option_id id)
{
    return args->value[id] != NULL;
}

bool option_is(const arguments *args, option_id id, const char *choice)
{
    return args->value[id] != NULL && strcmp(args->value[id], choice) == 0;
}

bool starts_with_word(const char *text, const char *prefix, size_t prefix_size)
{
    for (size_t i = 0; i < prefix_size; i++)
        if (tolower((unsigned char)text[i]) != prefix[i])
            return false;
    return true;
}

bool is_word(const char *text, const char *word)
{
    return starts_with_word(text, word, strlen(word) + 1);
}

/* word is the first size bytes of "--name" or "-n". */
static bool matches(const option *row, const char *word, size_t size)
{
    if (word[1] != '-')
        return word[1] == row->letter;
    return strlen(row->name) == size - 2 && memcmp(row->name, word + 2, size - 2) == 0;
}

static _Noreturn void refuse_option(const command *chosen, const char *word, size_t size)
{
    const char *name = word + strspn(word, "-"), *nearest = NULL;
    size_t best = RESEMBLANCE - 1;
    for (const option_use *use = option_uses; use->help != NULL; use++) {
        const option *row = &option_table[use->id];
        if (matches(row, word, size))
            fail(EXIT_USAGE, "%s does not take --%s; see `ntrugen %s --help`", chosen->name, row->name,
                 chosen->name);
        size_t shared = 0;
        while (name[shared] != '\0' && name[shared] == row->name[shared])
            shared++;
        if ((use->commands & chosen->id) && shared > best) {
            best = shared;
            nearest = row->name;
        }
    }
    /* "--seed 00ff" quoted as one word, or without its space, must not show the seed. */
    int shown = (int)strcspn(word, "= \t0123456789");
    if (nearest != NULL)
        fail(EXIT_USAGE, "unknown option %.*s; did you mean --%s?", shown, word, nearest);
    fail(EXIT_USAGE, "unknown option %.*s; see `ntrugen %s --help`", word[1] == '-' ? shown : 2, word,
         chosen->name);
}

/* Puts the value in lower case. */
static void check_choice(const option_use *use, char *value)
{
    for (const char *choice = use->choices; *choice != '\0';) {
        size_t size = strcspn(choice, " ");
        if (strlen(value) == size && starts_with_word(value, choice, size)) {
            memcpy(value, choice, size);
            return;
        }
        choice += size + (choice[size] == ' ');
    }
    fail(EXIT_USAGE, "--%s takes one of: %s", option_name(use->id), use->choices);
}

/* Returns how many words the option took. */
static size_t take_option(arguments *args, const command *chosen, char **words)
{
    char *word = words[0];
    bool is_long = word[1] == '-';
    size_t size = is_long ? strcspn(word, "=") : 2;
    const option_use *use = option_uses;
    while (use->help != NULL &&
           !((use->commands & chosen->id) && matches(&option_table[use->id], word, size)))
        use++;
    if (use->help == NULL)
        refuse_option(chosen, word, size);

    const option *row = &option_table[use->id];
    bool attached = word[size] != '\0';
    if (row->value == NULL) {
        if (attached)
            fail(EXIT_USAGE, "--%s takes no value", row->name);
        args->value[use->id] = word;
        return 1;
    }
    if (args->value[use->id] != NULL)
        fail(EXIT_USAGE, "--%s is given twice; keep one", row->name);
    char *value = attached ? word + size + is_long : words[1];
    if (value == NULL || *value == '\0' || (!attached && strncmp(value, "--", 2) == 0))
        fail(EXIT_USAGE, "--%s needs a value: --%s %s", row->name, row->name, row->value);
    if (use->choices != NULL)
        check_choice(use, value);
    args->value[use->id] = value;
    return attached ? 1 : 2;
}

static const ntrugen_backend *choose_backend(char *name)
{
    /* These only tell a typo from a back end of another CPU. */
    static const option_use known = {.id = OPT_BACKEND, .choices = "auto portable avx2 avx512 neon"};
    if (name != NULL && ntrugen_backend_find(name) == NULL)
        check_choice(&known, name);
    if (name == NULL || strcmp(name, "auto") == 0)
        return ntrugen_backend_at(0);
    if (ntrugen_backend_find(name) == NULL)
        fail(EXIT_SYSTEM, "this CPU or this build lacks the %s back end; `ntrugen list` shows those it has",
             name);
    return ntrugen_backend_find(name);
}

arguments options_parse(const command *chosen, char **words)
{
    arguments args = {.command = chosen};
    size_t operands = 0;
    for (bool options_ended = false; *words != NULL && !option_given(&args, OPT_HELP);) {
        if (!options_ended && strcmp(*words, "--") == 0) {
            options_ended = true;
            words++;
        } else if (!options_ended && (*words)[0] == '-' && (*words)[1] != '\0') {
            words += take_option(&args, chosen, words);
        } else if (operands < chosen->operands) {
            args.operand[operands++] = *words++;
        } else if (chosen->id == KEYGEN || chosen->id == RECOVER) {
            fail(EXIT_USAGE, "too many arguments: %s takes only options, and --out FILE names the key",
                 chosen->name);
        } else {
            fail(EXIT_USAGE, "too many arguments for `ntrugen %s [OPTION]...%s`; see `ntrugen %s --help`",
                 chosen->name, chosen->usage, chosen->name);
        }
    }
    if (!option_given(&args, OPT_HELP))
        args.backend = choose_backend(args.value[OPT_BACKEND]);
    return args;
}

bool parse_number(uint64_t *number, const char *text)
{
    *number = 0;
    do {
        unsigned digit = (unsigned)(*text - '0');
        if (digit > 9 || *number > (UINT64_MAX - digit) / 10)
            return false;
        *number = *number * 10 + digit;
    } while (*++text != '\0');
    return true;
}

uint64_t option_number(const arguments *args, option_id id, uint64_t least, uint64_t most, uint64_t otherwise)
{
    uint64_t number = otherwise;
    if (args->value[id] != NULL &&
        (!parse_number(&number, args->value[id]) || number < least || number > most))
        fail(EXIT_USAGE, "--%s takes a whole number from %" PRIu64 " to %" PRIu64, option_name(id), least,
             most);
    return number;
}

unsigned jobs_from_options(const arguments *args)
{
    const unsigned most = 1024;
    return (unsigned)option_number(args, OPT_JOBS, 1, most, 0);
}

void option_require(const arguments *args, option_id id)
{
    if (args->value[id] == NULL)
        fail(EXIT_USAGE, "--%s is required; see --help", option_name(id));
}

void options_exclude(const arguments *args, option_id a, option_id b)
{
    if (args->value[a] != NULL && args->value[b] != NULL)
        fail(EXIT_USAGE, "--%s and --%s do not go together; keep one", option_name(a), option_name(b));
}

void option_needs(const arguments *args, option_id id, bool has_effect, const char *advice)
{
    if (args->value[id] != NULL && !has_effect)
        fail(EXIT_USAGE, "--%s has no effect here: %s", option_name(id), advice);
}
