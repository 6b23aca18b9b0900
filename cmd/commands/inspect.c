#include <inttypes.h>

#include "cmd/commands/commands.h"
#include "cmd/io/output.h"
#include "cmd/io/record.h"
#include "cmd/keys/key_file.h"
#include "cmd/keys/schemes.h"
#include "cmd/keys/seed_input.h"
#include "cmd/keys/seed_text.h"

typedef struct {
    const char *name;
    const void *coefficients; /* NULL if the key lacks it */
    size_t width;             /* in bytes */
} polynomial;

/* h is below 2^15, so it reads the same as a signed one. */
static int32_t coefficient(polynomial p, size_t i)
{
    if (p.width == 1)
        return ((const int8_t *)p.coefficients)[i];
    return p.width == 2 ? ((const int16_t *)p.coefficients)[i] : ((const int32_t *)p.coefficients)[i];
}

static uint64_t squared_length(const int8_t *a, const int8_t *b, size_t degree)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < degree; i++)
        sum += (uint64_t)(a[i] * a[i] + b[i] * b[i]);
    return sum;
}

static void show_scheme(record *out, const ntrugen_scheme *scheme, const fingerprint *print)
{
    record_text(out, "scheme", ntrugen_scheme_name(scheme));
    record_number(out, "degree", ntrugen_scheme_degree(scheme));
    record_number(out, "modulus", ntrugen_scheme_modulus(scheme));
    record_text(out, "standing", scheme_standing(scheme).text);
    record_text(out, "fingerprint", print->hex);
}

static void show_protection(record *out, bool encrypted, const ntrugen_kdf *kdf, bool checked)
{
    record_flag(out, "encrypted", encrypted);
    if (encrypted) {
        record_number(out, "argon2_memory_mib", kdf->memory_mib);
        record_number(out, "argon2_passes", kdf->passes);
    }
    record_flag(out, "checked", checked);
}

/* Nothing vouches for an encrypted file's header, so it cannot answer --expect. */
static bool needs_unlocking(const arguments *args)
{
    return option_given(args, OPT_PASSPHRASE_FILE) || option_given(args, OPT_EXPECT) ||
           option_given(args, OPT_POLYNOMIALS);
}

/* ---- A key ---- */

static void show_encoding(record *out, const key_file *file)
{
    const ntrugen_key_info *info = &file->info.key;
    record_text(out, "kind", key_file_is_private(file) ? "private" : "public");
    if (key_file_is_private(file))
        record_flag(out, "compact", info->format.kind == NTRUGEN_COMPACT);
    record_text(out, "encoding", ntrugen_container_name(file->info.container));
    if (key_file_carrier(file) != NULL)
        record_text(out, "taken_from", key_file_carrier(file));
    record_text(out, "dialect", ntrugen_dialect_name(info->format.dialect));
    if (file->key.no_compact_form)
        record_flag(out, "no_compact_form", true);
    if (info->headerless)
        record_flag(out, "headerless", true);
    if (info->old_oid)
        record_flag(out, "old_oid", true);
    if (info->with_public)
        record_flag(out, "with_public_block", true);
    show_protection(out, info->encrypted, &file->info.sealed.kdf, !file->locked);
}

static void show_lengths(record *out, const key_file *file)
{
    const ntrugen_scheme *scheme = file->info.key.scheme;
    const ntrugen_key *key = &file->key;
    record_number(out, "public_bytes", ntrugen_wire_size(scheme, NTRUGEN_PUBLIC));
    if (key_file_is_private(file))
        record_number(out, "private_bytes", ntrugen_wire_size(scheme, file->info.key.format.kind));
    if (key->f != NULL) {
        record_number(out, "fg_squared_length",
                      squared_length(key->f, key->g, ntrugen_scheme_degree(scheme)));
        record_number(out, "FG_squared_length",
                      squared_length(key->F, key->G, ntrugen_scheme_degree(scheme)));
    }
}

static void show_polynomials(record *out, const ntrugen_key *key)
{
    const polynomial all[] = {{"f", key->f, 1},     {"g", key->g, 1},     {"F", key->F, 1},
                              {"G", key->G, 1},     {"h", key->h, 2},     {"q00", key->q00, 2},
                              {"q01", key->q01, 2}, {"q11", key->q11, 4}, {"w", key->w, 4}};
    for (size_t which = 0; which < COUNT_OF(all); which++) {
        if (all[which].coefficients == NULL)
            continue;
        record_field(out, all[which].name);
        for (size_t i = 0; i < ntrugen_scheme_degree(key->scheme); i++)
            draft_add(out->to, "%s%" PRId32,
                      i == 0      ? "["
                      : out->json ? ","
                                  : ", ",
                      coefficient(all[which], i));
        draft_add(out->to, "]");
    }
}

static void inspect_key(record *out, key_file *file, const arguments *args)
{
    key_file_accept(file, args);
    if (needs_unlocking(args))
        key_file_unlock(file, args);
    show_scheme(out, file->info.key.scheme, &file->fingerprint);
    show_encoding(out, file);
    show_lengths(out, file);
    if (option_given(args, OPT_POLYNOMIALS))
        show_polynomials(out, &file->key);
}

/* ---- A seed, which is described by the key that keygen makes of it ---- */

static bool is_seed(const key_file *file)
{
    const ntrugen_key_info *info = &file->info.key;
    bool is_text = file->info.container == NTRUGEN_HEX || file->info.container == NTRUGEN_BASE64;
    /* Any few bytes could be a raw seed, so those are not described. */
    return (file->status == NTRUGEN_ERR_IS_SEED && file->content.size > NTRUGEN_SEED_MAX) ||
           (info->scheme == NULL && is_text && info->size >= NTRUGEN_SEED_MIN &&
            info->size <= NTRUGEN_SEED_MAX);
}

static void inspect_seed(record *out, const key_file *file, const arguments *args)
{
    seed given = seed_from_text(file->content, file->name, false);
    option_needs(args, OPT_POLYNOMIALS, false, "this is a seed; `ntrugen keygen --seed-file` makes its key");
    option_needs(args, OPT_PASSPHRASE_FILE, given.locked, "the seed is not encrypted");
    if (needs_unlocking(args))
        seed_unlock(&given, args);

    key_name name = given.notes.name;
    name.scheme = scheme_from_options(args, name.scheme);
    fingerprint print = given.notes.fingerprint, expected = fingerprint_from_options(args);
    bool has_check = given.has_checksum || fingerprint_is_known(&print) || fingerprint_is_known(&expected);
    if (!given.locked) {
        seed_check_for(&given, args, name);
        print = seed_fingerprint(given.value, name, args->backend);
        seed_check_notes(&given, name, &print, args->backend);
        fingerprint_expect(&expected, &print, given.source);
    }
    show_scheme(out, name.scheme, &print);
    record_text(out, "kind", "seed");
    record_text(out, "encoding", given.encoding);
    record_flag(out, "names_its_scheme", given.notes.name.scheme != NULL);
    if (!given.locked) {
        record_text(out, "rng", ntrugen_rng_name(name.rng));
        record_number(out, "index", name.index);
        record_number(out, "seed_bytes", given.value.size);
    }
    show_protection(out, given.encrypted, &given.kdf, has_check && !given.locked);
}

void run_inspect(const arguments *args)
{
    key_file file = key_file_try(args, args->operand[0]);
    output_check(NULL, false, 0);
    draft text = {0};
    record out = {.to = &text, .json = option_given(args, OPT_JSON)};
    if (is_seed(&file))
        inspect_seed(&out, &file, args);
    else
        inspect_key(&out, &file, args);
    record_end(&out);
    if (out.json)
        draft_add(&text, "\n");
    bool secret = option_given(args, OPT_POLYNOMIALS) && key_file_is_private(&file);
    output_write(NULL, text.content, secret ? FILE_SECRET : 0);
}
