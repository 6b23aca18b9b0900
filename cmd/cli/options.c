/* Names are never abbreviated, so a new option cannot change what an old command line means. No message
 * repeats a word that could be a misplaced seed or passphrase. */
#include "cmd/cli/options.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "cmd/io/report.h"

/* An unknown option is taken for a known one that starts with as many of the same letters. */
#define RESEMBLANCE 3

const char *option_name(option_id id)
{
    const option *row = option_table;
    while (row->id != id)
        row++;
    return row->name;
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
    for (const option *row = option_table; row->name != NULL; row++) {
        if (matches(row, word, size))
            fail(EXIT_USAGE, "%s does not take --%s; see `ntrugen %s --help`", chosen->name, row->name,
                 chosen->name);
        size_t shared = 0;
        while (name[shared] != '\0' && name[shared] == row->name[shared])
            shared++;
        if ((row->commands & chosen->id) && shared > best) {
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

/* Returns how many words the option took. */
static size_t take_option(arguments *args, const command *chosen, char **words)
{
    char *word = words[0];
    bool is_long = word[1] == '-';
    size_t size = is_long ? strcspn(word, "=") : 2;
    const option *row = option_table;
    while (row->name != NULL && !((row->commands & chosen->id) && matches(row, word, size)))
        row++;
    if (row->name == NULL)
        refuse_option(chosen, word, size);

    bool attached = word[size] != '\0';
    if (row->value == NULL) {
        if (attached)
            fail(EXIT_USAGE, "--%s takes no value", row->name);
        args->value[row->id] = word;
        return 1;
    }
    if (args->value[row->id] != NULL)
        fail(EXIT_USAGE, "--%s is given twice; keep one", row->name);
    char *value = attached ? word + size + is_long : words[1];
    if (value == NULL || *value == '\0' || (!attached && strncmp(value, "--", 2) == 0))
        fail(EXIT_USAGE, "--%s needs a value: --%s %s", row->name, row->name, row->value);
    args->value[row->id] = value;
    return attached ? 1 : 2;
}

void options_parse(arguments *args, const command *chosen, char **words)
{
    size_t operands = 0;
    for (bool options_ended = false; *words != NULL && args->value[OPT_HELP] == NULL;) {
        if (!options_ended && strcmp(*words, "--") == 0) {
            options_ended = true;
            words++;
        } else if (!options_ended && (*words)[0] == '-' && (*words)[1] != '\0') {
            words += take_option(args, chosen, words);
        } else if (operands < chosen->operands) {
            args->operand[operands++] = *words++;
        } else if (chosen->id == KEYGEN) {
            fail(EXIT_USAGE, "too many arguments: keygen takes only options, and --out FILE names the key");
        } else {
            fail(EXIT_USAGE, "too many arguments for `ntrugen %s [OPTION]...%s`; see `ntrugen %s --help`",
                 chosen->name, chosen->usage, chosen->name);
        }
    }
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

size_t option_choice(const arguments *args, option_id id, const char *choices, size_t otherwise)
{
    const char *value = args->value[id];
    if (value == NULL)
        return otherwise;
    size_t position = 0;
    for (const char *choice = choices; *choice != '\0'; position++) {
        size_t size = strcspn(choice, "|");
        if (strlen(value) == size && strncasecmp(choice, value, size) == 0)
            return position;
        choice += size + (choice[size] == '|');
    }
    fail(EXIT_USAGE, "--%s takes %s, not '%s'", option_name(id), choices, value);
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
