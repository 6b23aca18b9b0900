#include "cmd/keys/seed_input.h"

#include <string.h>

#include "cmd/io/input.h"
#include "cmd/io/target.h"
#include "cmd/keys/kdf.h"
#include "cmd/keys/seed_text.h"
#include "ntrugen/seed.h"

/* The size of the round-3 code's seeds, and so of most other libraries'. */
#define FOREIGN_SEED_SIZE 48

bool seed_is_given(const arguments *args)
{
    static const option_id sources[] = {OPT_SEED, OPT_SEED_FILE, OPT_RAW_SEED_FILE, OPT_FROM_PASSPHRASE};
    bool given = false;
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        given |= option_given(args, sources[i]);
        for (size_t j = 0; j < i; j++)
            options_exclude(args, sources[j], sources[i]);
    }
    return given;
}

static seed from_argument(char *argument)
{
    size_t size = strlen(argument);
    bytes text = {memcpy(allocate(size + 1), argument, size), size};
    /* A path can pass for base64. */
    if (strchr(argument, '/') != NULL && target_is_present(argument))
        fail(EXIT_USAGE, "--seed takes the seed itself, and this names a file; use --seed-file");
    /* From now on `ps` does not show it. */
    ntrugen_wipe(argument, size);
    return seed_from_text(text, "--seed", true);
}

static seed from_raw_file(const char *path)
{
    seed given = {.source = input_name(path), .value = input_read_all(path, "seed"), .encoding = "raw"};
    bytes raw = given.value;
    ntrugen_status status =
        ntrugen_seed_decode(allocate(sizeof(ntrugen_seed)), NULL, raw.data, raw.size, NULL);
    if (status == NTRUGEN_OK || status == NTRUGEN_ERR_ENCRYPTED)
        fail(EXIT_INVALID, "%s: this is a saved seed, not plain bytes; use --seed-file", given.source);

    ntrugen_text_info info;
    status = ntrugen_text_decode(allocate(SEED_CAPACITY), SEED_CAPACITY, &info, raw.data, raw.size);
    if (status != NTRUGEN_OK || info.size < NTRUGEN_SEED_MIN)
        return given;
    if (info.container == NTRUGEN_HEX)
        fail(EXIT_INVALID, "%s: this is a seed in hex, not in plain bytes; use --seed-file", given.source);
    /* Version 0.1.0 took these characters for the seed, so they keep that meaning. */
    alert(
        "%s looks like base64, but its characters are the seed; --seed-file would decode it, to another key",
        given.source);
    return given;
}

void seed_unlock(seed *given, const arguments *args)
{
    if (!given->locked)
        return;
    bytes passphrase;
    ntrugen_status status = cipher_unlock(&passphrase, args, given->source, given->kdf, seed_open, given);
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s: %s", given->source, ntrugen_status_text(status));
}

seed seed_read(const arguments *args)
{
    const char *path = args->value[OPT_SEED_FILE];
    seed given = {0};
    if (option_given(args, OPT_SEED))
        given = from_argument(args->value[OPT_SEED]);
    else if (path != NULL)
        given = seed_from_text(input_read_all(path, "seed"), input_name(path), false);
    else if (option_given(args, OPT_RAW_SEED_FILE))
        given = from_raw_file(args->value[OPT_RAW_SEED_FILE]);

    option_needs(
        args, OPT_PASSPHRASE_FILE, given.locked || option_given(args, OPT_FROM_PASSPHRASE),
        "it opens an encrypted seed, or derives one under `keygen --from-passphrase`; to encrypt the "
        "key, use --new-passphrase-file");
    seed_unlock(&given, args);
    return given;
}

static exit_status status_of_bad_seed(const arguments *args)
{
    return option_given(args, OPT_SEED) ? EXIT_USAGE : EXIT_INVALID;
}

void seed_check(const seed *given, const arguments *args, size_t least, size_t most)
{
    size_t size = given->value.size;
    if (size < least || size > most)
        fail(status_of_bad_seed(args), "%s: the seed has %zu bytes, and needs %zu to %zu", given->source,
             size, least, most);
    bool settled = fingerprint_is_known(&given->notes.fingerprint) || option_given(args, OPT_EXPECT) ||
                   option_given(args, OPT_PUBLIC);
    if (given->may_be_two && !settled)
        fail(status_of_bad_seed(args),
             "%s: this may be two seeds of 32 bytes, or one of 64; keep one, or if it is one, join it on one "
             "line or give --expect FINGERPRINT",
             given->source);
    if (given->may_be_words && !settled)
        fail(status_of_bad_seed(args),
             "%s: this is all letters, and may be words; for a passphrase use --from-passphrase, or if it is "
             "base64, give the seed in hex",
             given->source);
}

/* A comment is the user's own business unless it would change the key, and no option settles that. */
static void check_comment(const seed *given, const arguments *args, option_id id, size_t line, bool differs)
{
    if (line > 0 && differs && !option_given(args, id) && !option_given(args, OPT_EXPECT))
        fail(EXIT_INVALID,
             "%s, line %zu: this looks like `# %s:` with a typo, and that would change the key; correct the "
             "line, or give --%s",
             given->source, line, option_name(id), option_name(id));
}

void seed_check_for(const seed *given, const arguments *args, key_name name)
{
    const ntrugen_scheme *scheme = name.scheme;
    const seed_notes *notes = &given->notes;
    if (given->source == NULL)
        return;
    size_t size = given->value.size;
    bool raw = option_given(args, OPT_RAW_SEED_FILE);
    if (ntrugen_scheme_family(scheme) == NTRUGEN_HAWK && size == ntrugen_wire_size(scheme, NTRUGEN_COMPACT))
        fail(status_of_bad_seed(args),
             "%s: %zu bytes look like a compact %s key, not a seed; `ntrugen convert --full` expands "
             "one, and `openssl rand -hex 32` makes a seed",
             given->source, size, ntrugen_scheme_name(scheme));
    if (size < NTRUGEN_SEED_MIN)
        fail(status_of_bad_seed(args),
             "%s: the seed has %zu bytes, and needs 32 to 64; make one with `openssl rand %s32`, or let "
             "--save-seed FILE do it. Another library's seed needs `ntrugen recover`",
             given->source, size, raw ? "" : "-hex ");
    if (size > NTRUGEN_SEED_MAX)
        fail(status_of_bad_seed(args),
             "%s: the seed has %zu bytes, and needs 32 to 64; %s`ntrugen convert` reads a key, and another "
             "library's seed needs `ntrugen recover`",
             given->source, size, raw ? "for text, use --seed-file; " : "");
    seed_check(given, args, NTRUGEN_SEED_MIN, NTRUGEN_SEED_MAX);
    check_comment(given, args, OPT_SCHEME, notes->doubtful_scheme, notes->doubtful.scheme != scheme);
    check_comment(given, args, OPT_RNG, notes->doubtful_rng, notes->doubtful.rng != name.rng);
    check_comment(given, args, OPT_INDEX, notes->doubtful_index, notes->doubtful.index != name.index);
    if (size == FOREIGN_SEED_SIZE && notes->name.scheme == NULL)
        note(
            "if this 48-byte seed is another library's, keygen does not give its key: use `ntrugen recover`");
}
