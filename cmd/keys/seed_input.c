/* A seed that the user gives, and the other things that are given by mistake. */
#include <string.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"
#include "cmd/keys/seed_file.h"
#include "formats/containers/hex.h"
#include "formats/containers/text.h"

static exit_status status_of_bad_seed(const arguments *args)
{
    return args->value[OPT_SEED] != NULL ? EXIT_USAGE : EXIT_INVALID;
}

static void check_size(const seed *given, const arguments *args)
{
    size_t size = given->value.size;
    bool raw = args->value[OPT_RAW_SEED_FILE] != NULL;
    if (size < NTRUGEN_SEED_MIN)
        fail(status_of_bad_seed(args),
             "%s: the seed has %zu bytes, and needs 32 to 64; make one with `openssl rand %s32`, "
             "or let --save-seed FILE do it",
             given->source, size, raw ? "" : "-hex ");
    if (size > NTRUGEN_SEED_MAX)
        fail(status_of_bad_seed(args), "%s: the seed has %zu bytes, and needs 32 to 64%s", given->source,
             size, raw ? "; for hex, use --seed-file" : "");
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
        fail(status_of_bad_seed(args),
             "%s: %zu bytes look like a compact %s key, not a seed; `ntrugen convert --full` expands "
             "one, and `openssl rand -hex 32` makes a seed",
             given->source, given->value.size, ntrugen_scheme_name(scheme));
    check_size(given, args);
}
