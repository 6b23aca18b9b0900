#include "cmd/keys/seed.h"

#include <inttypes.h>
#include <string.h>

#include "cmd/io/input.h"
#include "cmd/io/output.h"
#include "cmd/io/report.h"
#include "cmd/keys/seed_file.h"
#include "cmd/keys/unicode.h"

#define FRESH_SEED_SIZE 32
#define SALT_MIN 8
#define SALT_MAX 1024

static const option_id sources[] = {OPT_SEED, OPT_SEED_FILE, OPT_RAW_SEED_FILE, OPT_FROM_PASSPHRASE};

static bool seed_is_given(const arguments *args)
{
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        if (args->value[sources[i]] != NULL)
            return true;
    return false;
}

static void check_salt(const char *salt)
{
    if (salt == NULL)
        fail(EXIT_USAGE, "--from-passphrase needs --salt TEXT: 8 bytes or more that are yours alone and that "
                         "you will remember, such as your e-mail address");
    size_t size = strlen(salt);
    if (size < SALT_MIN || size > SALT_MAX)
        fail(EXIT_USAGE, "--salt takes 8 to 1024 bytes, and this one has %zu", size);
    const char *cause = text_objection((const uint8_t *)salt, size);
    if (cause != NULL)
        fail(EXIT_USAGE, "the salt %s", cause);
    const char *doubt = text_doubt((const uint8_t *)salt, size);
    if (doubt != NULL)
        alert("the salt %s", doubt);
}

void seed_check_options(const arguments *args)
{
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        for (size_t j = 0; j < i; j++)
            options_exclude(args, sources[j], sources[i]);

    bool given = seed_is_given(args), kept = given || args->value[OPT_SAVE_SEED] != NULL;
    bool derived = args->value[OPT_FROM_PASSPHRASE] != NULL;
    static const char keep_one[] =
        "the seed is random and would be lost; add --save-seed, --seed-file or --seed";
    option_needs(
        args, OPT_PASSPHRASE_FILE, derived,
        "add --from-passphrase to derive the key from it, or use --new-passphrase-file to encrypt the key");
    option_needs(args, OPT_SALT, derived, "add --from-passphrase");
    option_needs(args, OPT_SAVE_SEED, !given,
                 "it stores a fresh seed, and this run has its seed already; to restore the key, give that "
                 "seed again");
    option_needs(args, OPT_INDEX, kept, keep_one);
    option_needs(args, OPT_PUBLIC_ONLY, kept, keep_one);
    option_needs(args, OPT_EXPECT, given,
                 "a random key is never the expected one; add --seed-file or --from-passphrase");
    if (derived)
        check_salt(args->value[OPT_SALT]);
}

void seed_derive(seed *out, const arguments *args, bytes passphrase)
{
    const char *salt = args->value[OPT_SALT];
    out->source = "this passphrase, with this salt and these options,";
    out->value.data =
        passphrase_derive(passphrase, salt, strlen(salt), costs_from_options(args, DEFAULT_COSTS));
    out->value.size = DERIVED_SIZE;
}

void seed_show_restore_command(const arguments *args, key_name name, uint64_t count, const fingerprint *first)
{
    const char *salt = args->value[OPT_SALT];
    argon2_costs costs = costs_from_options(args, DEFAULT_COSTS);
    note("to restore: ntrugen keygen --scheme %s --rng %s --from-passphrase --salt%c%s --argon2-memory "
         "%" PRIu32 " --argon2-passes %" PRIu32 " --index %" PRIu64 " --count %" PRIu64 " --expect %s",
         ntrugen_scheme_name(name.scheme), ntrugen_rng_name(name.rng), salt[0] == '-' ? '=' : ' ',
         shell_quote(salt), costs.memory_mib, costs.passes, name.index, count, first->hex);
}

void seed_draw(seed *out)
{
    out->value = (bytes){allocate(FRESH_SEED_SIZE), FRESH_SEED_SIZE};
    random_bytes(out->value.data, out->value.size);
}

void seed_save(const seed *drawn, const char *path, key_name name, const fingerprint *first)
{
    output_write(path, seed_file_write(drawn->value, name, first), FILE_SECRET | FILE_NEVER_REPLACE);
    if (is_standard_stream(path))
        return;

    /* No key may replace it, by whatever name. */
    input_remember(path);
    note("saved the seed in %s", path);
}
