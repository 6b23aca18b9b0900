#include "cmd/keys/key_file.h"

#include <stdio.h>
#include <string.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"
#include "formats/containers/text.h"

bool key_file_is_private(const key_file *file)
{
    return file->info.format.kind != NTRUGEN_PUBLIC;
}

const char *key_file_kind(const key_file *file)
{
    return file->info.format.kind == NTRUGEN_COMPACT ? "compact private"
                                                     : ntrugen_kind_name(file->info.format.kind);
}

static const char *advice_for(const key_file *file, ntrugen_status status)
{
    ng_span text = ng_text_trimmed(ng_text_without_bom((ng_span){file->content.data, file->content.size}));
    if (status == NTRUGEN_ERR_AMBIGUOUS)
        return "; say which with --input-dialect fn-dsa-0.4 or --input-dialect itzmeanjan";
    if (status == NTRUGEN_ERR_SEVERAL_KEYS)
        return "; a batch in one file is not read back, so make it with --out 'key-{index}'";
    /* A seed of 40 bytes has been taken for a compact Hawk key. */
    bool seed_sized = file->info.size >= NTRUGEN_SEED_MIN && file->info.size <= NTRUGEN_SEED_MAX;
    bool unrecognised = file->info.scheme == NULL || file->info.format.kind == NTRUGEN_COMPACT;
    if (unrecognised && file->info.format.container != NTRUGEN_PEM &&
        (seed_sized || NG_TEXT_TAKE(&text, "#")))
        return "; if it is a seed, `ntrugen keygen --seed-file` makes its key";
    if (status == NTRUGEN_ERR_HEX_DIGIT && file->info.line == 1)
        return "; a key is in PEM, DER, hex or raw form";
    return "";
}

static _Noreturn void refuse(const key_file *file, ntrugen_status status)
{
    const ntrugen_key_info *info = &file->info;
    char line[32] = "", what[64] = "";
    if (info->line > 0)
        (void)snprintf(line, sizeof line, ", line %zu", info->line);
    if (info->scheme != NULL)
        (void)snprintf(what, sizeof what, " (read as a %s %s key)", ntrugen_scheme_name(info->scheme),
                       key_file_kind(file));
    else if (info->size > 0)
        (void)snprintf(what, sizeof what, " (%zu bytes)", info->size);
    fail(EXIT_INVALID, "%s%s: %s%s%s", file->name, line, ntrugen_status_text(status), what,
         advice_for(file, status));
}

static void decode(key_file *file, const uint8_t *cipher_key)
{
    ntrugen_status status =
        ng_decode_sealed(&file->key, &file->info, &file->header, cipher_key, file->content.data,
                         file->content.size, &file->options, file->work, ntrugen_decode_work_size());
    file->locked = status == NTRUGEN_ERR_ENCRYPTED && cipher_key == NULL;
    if (file->locked) {
        file->fingerprint = fingerprint_from_bytes(file->header.fingerprint);
        file->costs = (argon2_costs){file->header.kdf.memory_mib, file->header.kdf.passes};
    } else if (status == NTRUGEN_OK) {
        file->fingerprint = fingerprint_of(&file->key);
    } else {
        refuse(file, status);
    }
}

static key_file load(const arguments *args, const char *path, ntrugen_dialect usual)
{
    key_file file = {.name = input_name(path), .options = {.dialect = usual, .backend = args->backend}};
    if (args->value[OPT_INPUT_DIALECT] != NULL)
        file.options.dialect = option_is(args, OPT_INPUT_DIALECT, "fn-dsa-0.4") ? NTRUGEN_DIALECT_FN_DSA_0_4
                                                                                : NTRUGEN_DIALECT_ITZMEANJAN;
    file.content = input_read_all(path, "key");
    file.work = allocate(ntrugen_decode_work_size());
    decode(&file, NULL);
    return file;
}

key_file key_file_read(const arguments *args, const char *path)
{
    fingerprint expected = fingerprint_from_options(args);
    key_file file = load(args, path, NTRUGEN_DIALECT_DEFAULT);
    /* Unlocking refuses a key that is not the header's. */
    fingerprint_expect(&expected, &file.fingerprint, file.name);
    option_needs(args, OPT_PASSPHRASE_FILE, file.locked,
                 "the key is not encrypted; `ntrugen convert --new-passphrase-file` encrypts one");
    passphrase_read_files(args);
    return file;
}

key_file key_file_read_other(const arguments *args, const char *path, const key_file *like)
{
    ntrugen_dialect dialect = like->info.format.dialect;
    bool is_raw_dialect = dialect == NTRUGEN_DIALECT_FN_DSA_0_4 || dialect == NTRUGEN_DIALECT_ITZMEANJAN;
    return load(args, path, is_raw_dialect ? dialect : NTRUGEN_DIALECT_DEFAULT);
}

void key_file_unlock(key_file *file, const arguments *args)
{
    if (!file->locked)
        return;
    fingerprint claimed = file->fingerprint;
    file->passphrase = passphrase_read(args, PASSPHRASE_TO_UNLOCK);
    decode(file,
           passphrase_derive(file->passphrase, file->header.kdf.salt, NG_SEALED_SALT_SIZE, file->costs));
    fingerprint_expect(&claimed, &file->fingerprint, file->name);
}
