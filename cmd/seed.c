#include "cmd/seed.h"

#include <inttypes.h>
#include <string.h>

#include "cmd/files.h"
#include "cmd/input.h"
#include "cmd/report.h"
#include "cmd/seed_file.h"
#include "cmd/unicode.h"
#include "formats/hex.h"
#include "formats/text.h"

#define FRESH_SEED_SIZE 32
#define SALT_MIN 8
#define SALT_MAX 1024

static const option_id sources[] = {OPT_SEED, OPT_SEED_FILE, OPT_RAW_SEED_FILE, OPT_FROM_PASSPHRASE};

bool seed_is_given(const arguments *args)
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

/* A bad argument is a usage error, and a bad file is invalid input. */
static exit_status blame(const arguments *args)
{
    return args->value[OPT_SEED] != NULL ? EXIT_USAGE : EXIT_INVALID;
}

static void check_size(const seed *given, const arguments *args)
{
    size_t size = given->value.size;
    bool raw = args->value[OPT_RAW_SEED_FILE] != NULL;
    if (size < NTRUGEN_SEED_MIN)
        fail(blame(args),
             "%s: the seed has %zu bytes, and needs 32 to 64; make one with `openssl rand %s32`, "
             "or let --save-seed FILE do it",
             given->source, size, raw ? "" : "-hex ");
    if (size > NTRUGEN_SEED_MAX)
        fail(blame(args), "%s: the seed has %zu bytes, and needs 32 to 64%s", given->source, size,
             raw ? "; for hex, use --seed-file" : "");
}

static ntrugen_status read_hex(seed *out, bytes text, size_t *line)
{
    out->value.data = allocate(NTRUGEN_SEED_MAX);
    ntrugen_status status =
        ng_hex_decode(out->value.data, NTRUGEN_SEED_MAX, &out->value.size, text.data, text.size, line);
    /* check_size has the better message. */
    return status == NTRUGEN_ERR_OUTPUT_SIZE ? NTRUGEN_OK : status;
}

static seed from_argument(char *hex)
{
    seed given = {.source = "--seed"};
    bytes text = {(uint8_t *)hex, strlen(hex)};
    ntrugen_status status = read_hex(&given, text, NULL);
    /* From now on `ps` does not show it. */
    ntrugen_wipe(text.data, text.size);
    if (status != NTRUGEN_OK)
        fail(EXIT_USAGE, "--seed takes hex: %s; for a file use --seed-file, and for words --from-passphrase",
             ntrugen_status_text(status));
    return given;
}

static seed from_text_file(const char *path)
{
    seed given = {.source = input_name(path)};
    bytes text = input_read_all(path, "seed");
    bool is_ascii = ng_text_is_ascii((ng_span){text.data, text.size});
    given.notes = seed_file_take_notes(text, given.source);

    size_t line = 0;
    ntrugen_status status = read_hex(&given, text, &line);
    if (status != NTRUGEN_OK && strstr((const char *)text.data, "-----BEGIN ") != NULL)
        fail(EXIT_INVALID, "%s is PEM, not a seed; `ntrugen convert` and `ntrugen pubkey` read keys",
             given.source);
    if (status == NTRUGEN_ERR_UTF16)
        fail(EXIT_INVALID, "%s: %s; or, if the seed is plain bytes, use --raw-seed-file", given.source,
             ntrugen_status_text(status));
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s, line %zu: %s; if the seed is plain bytes, use --raw-seed-file", given.source,
             line, ntrugen_status_text(status));
    /* Plain bytes that start with # pass for a comment. */
    if (given.value.size == 0 && !is_ascii)
        fail(EXIT_INVALID, "%s: no hex; if the seed is plain bytes, use --raw-seed-file", given.source);
    return given;
}

static seed from_raw_file(const char *path)
{
    seed given = {.source = input_name(path), .value = input_read_all(path, "seed")}, as_hex = {0};
    if (read_hex(&as_hex, given.value, NULL) == NTRUGEN_OK && as_hex.value.size >= NTRUGEN_SEED_MIN)
        fail(EXIT_INVALID, "%s: this is a seed in hex, not in plain bytes; use --seed-file", given.source);
    return given;
}

seed seed_read(const arguments *args)
{
    seed given = {0};
    if (args->value[OPT_SEED] != NULL)
        given = from_argument(args->value[OPT_SEED]);
    else if (args->value[OPT_SEED_FILE] != NULL)
        given = from_text_file(args->value[OPT_SEED_FILE]);
    else if (args->value[OPT_RAW_SEED_FILE] != NULL)
        given = from_raw_file(args->value[OPT_RAW_SEED_FILE]);
    return given;
}

void seed_check_for(const seed *given, const arguments *args, const ntrugen_scheme *scheme)
{
    if (given->source == NULL)
        return;
    if (ntrugen_scheme_family(scheme) == NTRUGEN_HAWK &&
        given->value.size == ntrugen_wire_size(scheme, NTRUGEN_COMPACT))
        fail(blame(args),
             "%s: %zu bytes look like a compact %s key, not a seed; `ntrugen convert --full` expands "
             "one, and `openssl rand -hex 32` makes a seed",
             given->source, given->value.size, ntrugen_scheme_name(scheme));
    check_size(given, args);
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
    struct stat status;
    if (stat(path, &status) != 0)
        fail_system("cannot find %s again", path);
    input_remember(&status);
    note("saved the seed in %s", path);
}
