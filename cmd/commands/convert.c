#include "cmd/commands/commands.h"
#include "cmd/io/input.h"
#include "cmd/io/output.h"
#include "cmd/io/report.h"
#include "cmd/keys/key_file.h"
#include "cmd/keys/key_style.h"
#include "cmd/keys/neighbour.h"

/* Settles whether the output is encrypted, and returns the costs if it is. */
static argon2_costs choose_protection(key_style *style, const arguments *args, const key_file *file)
{
    /* A new passphrase is not held to the costs that someone once chose for another. */
    argon2_costs usual = costs_of(&file->info.sealed.kdf);
    if (style->encrypt)
        usual = costs_at_least_default(usual);

    option_needs(args, OPT_DECRYPT, file->locked, "the key is not encrypted");
    if (file->locked && !option_given(args, OPT_DECRYPT)) {
        if (style->format.container != NTRUGEN_PEM)
            fail(EXIT_USAGE, "%s is encrypted, which only pem can be; add --decrypt to write it unprotected",
                 file->name);
        style->encrypt = true;
    }
    option_needs(args, OPT_ARGON2_MEMORY, style->encrypt, "the output is not encrypted; add --encrypt");
    option_needs(args, OPT_ARGON2_PASSES, style->encrypt, "the output is not encrypted; add --encrypt");
    return costs_from_options(args, usual);
}

/* The output may be about to replace the only copy of the key. */
static void check_reads_back(bytes written, const key_file *file, const key_style *style)
{
    ntrugen_key key;
    ntrugen_file_options options = {.decode.backend = file->options.decode.backend,
                                    .cipher_key = style->cipher.key};
    size_t work_size = ntrugen_decode_work_size();
    ntrugen_status status =
        ntrugen_decode_file(&key, NULL, written.data, written.size, &options, allocate(work_size), work_size);
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s: the converted key cannot be read back: %s", file->name,
             ntrugen_status_text(status));
    fingerprint actual = fingerprint_of(&key);
    fingerprint_expect(&file->fingerprint, &actual, "the conversion");
}

void run_convert(const arguments *args)
{
    key_style style = style_from_options(args);
    bool new_passphrase = style.encrypt;
    option_needs(args, OPT_FORCE, option_given(args, OPT_OUT),
                 "to rewrite a file in place, name it with --out too");
    options_exclude(args, OPT_DECRYPT, OPT_ENCRYPT);
    options_exclude(args, OPT_DECRYPT, OPT_NEW_PASSPHRASE_FILE);
    key_file file = key_file_read(args, args->operand[0]);
    const ntrugen_key_info *info = &file.info.key;
    option_needs(args, OPT_RECOMPUTE_W,
                 ntrugen_scheme_family(info->scheme) == NTRUGEN_BAT && key_file_is_private(&file),
                 "only a private BAT key has a w");
    style_fit(&style, args, info->scheme, info->format);
    argon2_costs costs = choose_protection(&style, args, &file);

    const char *out = args->value[OPT_OUT];
    bool in_place = !is_standard_stream(out) && input_is_first(out);
    if (in_place && file.info.with_more)
        fail(EXIT_USAGE,
             "%s holds more than this key, such as a certificate, another key or notes, which would be lost; "
             "write to another file",
             out);
    unsigned flags = force_flag(args);
    if (key_file_is_private(&file))
        flags |= FILE_SECRET | (in_place && !style.json ? FILE_REPLACE_INPUT : 0);
    if (style.encrypt)
        flags |= FILE_LEAVE_NO_COPY;
    output_check(out, style_is_binary(&style), flags);
    neighbour_check(out, &file.fingerprint);
    /* This is not refused, since it is the first step of replacing a pair. */
    bool splits_pair = key_file_is_private(&file) && neighbour_has_other_public(out, &file.fingerprint);

    key_file_unlock(&file, args);
    if (style.encrypt)
        style.cipher = cipher_new(
            new_passphrase ? passphrase_read(args, PASSPHRASE_TO_PROTECT).normal : file.passphrase, costs);
    bytes written = style_encode(&style, &file.key, file.name);
    if (in_place)
        check_reads_back(written, &file, &style);
    output_write(out, written, flags);
    if (splits_pair)
        alert("%s.pub belongs to another key than %s; replace it with `ntrugen pubkey`", out, out);
}
