/* pubkey and convert: read one key, and write one. */
#include "cmd/commands/commands.h"
#include "cmd/io/input.h"
#include "cmd/io/output.h"
#include "cmd/io/report.h"
#include "cmd/keys/key_file.h"
#include "cmd/keys/style.h"

static bytes write_key(const key_file *file, const key_style *style)
{
    bytes out = {allocate(style_capacity(file->info.scheme)), 0};
    ntrugen_status status = style_write(&out, style, &file->key, NULL);
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s: %s", file->name, ntrugen_status_text(status));
    return out;
}

void run_pubkey(const arguments *args)
{
    key_style style = style_from_options(args);
    key_file file = key_file_read(args, args->operand[0]);
    if (!key_file_is_private(&file))
        fail(EXIT_INVALID, "%s is a public key already; `ntrugen convert` rewrites one", file.name);
    style_fit(&style, args, file.info.scheme,
              (ntrugen_format){.kind = NTRUGEN_PUBLIC, .dialect = file.info.format.dialect});

    const char *out = args->value[OPT_OUT];
    unsigned flags = args->value[OPT_FORCE] != NULL ? FILE_REPLACE : 0;
    output_check(out, style_is_binary(&style), flags);
    key_file_unlock(&file, args);
    output_write(out, write_key(&file, &style), flags);
}

/* Settles whether the output is encrypted. */
static void choose_protection(key_style *style, const arguments *args, const key_file *file)
{
    option_needs(args, OPT_DECRYPT, file->locked, "the key is not encrypted");
    if (file->locked && args->value[OPT_DECRYPT] == NULL) {
        if (style->format.container != NTRUGEN_PEM)
            fail(EXIT_USAGE, "%s is encrypted, which only pem can be; add --decrypt to write it unprotected",
                 file->name);
        style->encrypt = true;
    }
    option_needs(args, OPT_ARGON2_MEMORY, style->encrypt, "the output is not encrypted; add --encrypt");
    option_needs(args, OPT_ARGON2_PASSES, style->encrypt, "the output is not encrypted; add --encrypt");
}

/* The output may be about to replace the only copy of the key. */
static void check_reads_back(bytes written, const key_file *file, const key_style *style)
{
    ntrugen_key key;
    ntrugen_decode_options options = {.backend = file->options.backend};
    size_t work_size = ntrugen_decode_work_size();
    ntrugen_status status = ng_decode_sealed(&key, NULL, NULL, style->cipher_key, written.data, written.size,
                                             &options, allocate(work_size), work_size);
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
    option_needs(args, OPT_FORCE, args->value[OPT_OUT] != NULL,
                 "to rewrite a file in place, name it with --out too");
    options_exclude(args, OPT_DECRYPT, OPT_ENCRYPT);
    options_exclude(args, OPT_DECRYPT, OPT_NEW_PASSPHRASE_FILE);
    key_file file = key_file_read(args, args->operand[0]);
    style_fit(&style, args, file.info.scheme, file.info.format);
    choose_protection(&style, args, &file);
    argon2_costs costs = costs_from_options(args, file.locked ? file.costs : DEFAULT_COSTS);

    const char *out = args->value[OPT_OUT];
    bool in_place = !is_standard_stream(out) && input_is_first(out);
    unsigned flags = args->value[OPT_FORCE] != NULL ? FILE_REPLACE : 0;
    if (key_file_is_private(&file))
        flags |= FILE_SECRET | (in_place && !style.json ? FILE_REPLACE_INPUT : 0);
    if (style.encrypt)
        flags |= FILE_LEAVE_NO_COPY;
    output_check(out, style_is_binary(&style), flags);

    key_file_unlock(&file, args);
    if (style.encrypt)
        style_protect(&style, new_passphrase ? passphrase_read(args, PASSPHRASE_TO_PROTECT) : file.passphrase,
                      costs);
    bytes written = write_key(&file, &style);
    if (in_place)
        check_reads_back(written, &file, &style);
    output_write(out, written, flags);
}
