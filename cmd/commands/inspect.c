#include <inttypes.h>

#include "cmd/commands/commands.h"
#include "cmd/io/output.h"
#include "cmd/io/record.h"
#include "cmd/keys/key_file.h"
#include "cmd/keys/schemes.h"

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

static void show_encoding(record *out, const key_file *file)
{
    const ntrugen_key_info *info = &file->info;
    record_text(out, "kind", key_file_is_private(file) ? "private" : "public");
    if (key_file_is_private(file))
        record_flag(out, "compact", info->format.kind == NTRUGEN_COMPACT);
    record_text(out, "encoding", ntrugen_container_name(info->format.container));
    record_text(out, "dialect", ntrugen_dialect_name(info->format.dialect));
    if (file->key.no_compact_form)
        record_flag(out, "no_compact_form", true);
    if (info->headerless)
        record_flag(out, "headerless", true);
    if (info->old_oid)
        record_flag(out, "old_oid", true);
    if (info->with_public)
        record_flag(out, "with_public_block", true);
    record_flag(out, "encrypted", info->encrypted);
    if (info->encrypted) {
        record_number(out, "argon2_memory_mib", file->costs.memory_mib);
        record_number(out, "argon2_passes", file->costs.passes);
    }
    record_flag(out, "checked", !file->locked);
}

static void show_lengths(record *out, const key_file *file)
{
    const ntrugen_scheme *scheme = file->info.scheme;
    const ntrugen_key *key = &file->key;
    record_number(out, "public_bytes", ntrugen_wire_size(scheme, NTRUGEN_PUBLIC));
    if (key_file_is_private(file))
        record_number(out, "private_bytes", ntrugen_wire_size(scheme, file->info.format.kind));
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

void run_inspect(const arguments *args)
{
    bool polynomials = args->value[OPT_POLYNOMIALS] != NULL;
    key_file file = key_file_read(args, args->operand[0]);
    output_check(NULL, false, 0);
    if (polynomials || args->value[OPT_PASSPHRASE_FILE] != NULL)
        key_file_unlock(&file, args);

    const ntrugen_scheme *scheme = file.info.scheme;
    draft text = {0};
    record out = {.to = &text, .json = args->value[OPT_JSON] != NULL};
    record_text(&out, "scheme", ntrugen_scheme_name(scheme));
    record_number(&out, "degree", ntrugen_scheme_degree(scheme));
    record_number(&out, "modulus", ntrugen_scheme_modulus(scheme));
    record_text(&out, "standing", scheme_standing(scheme).text);
    record_text(&out, "fingerprint", file.fingerprint.hex);
    show_encoding(&out, &file);
    show_lengths(&out, &file);
    if (polynomials)
        show_polynomials(&out, &file.key);
    record_end(&out);
    if (out.json)
        draft_add(&text, "\n");
    output_write(NULL, text.content, polynomials && key_file_is_private(&file) ? FILE_SECRET : 0);
}
