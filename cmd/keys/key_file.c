#include "cmd/keys/key_file.h"

#include <stdio.h>

#include "cmd/io/input.h"
#include "cmd/io/report.h"
#include "cmd/keys/key_advice.h"

bool key_file_is_private(const key_file *file)
{
    return file->info.key.format.kind != NTRUGEN_PUBLIC;
}

const char *key_file_kind(const key_file *file)
{
    ntrugen_kind kind = file->info.key.format.kind;
    return kind == NTRUGEN_COMPACT ? "compact private" : ntrugen_kind_name(kind);
}

const char *key_file_carrier(const key_file *file)
{
    if (file->info.carrier == NTRUGEN_CARRIER_NONE)
        return NULL;
    return file->info.carrier == NTRUGEN_CARRIER_REQUEST ? "certificate request" : "certificate";
}

static _Noreturn void refuse(const key_file *file)
{
    const ntrugen_key_info *info = &file->info.key;
    char line[32] = "", what[64] = "";
    if (info->line > 0)
        (void)snprintf(line, sizeof line, ", line %zu", info->line);
    if (info->scheme != NULL)
        (void)snprintf(what, sizeof what, " (read as a %s %s key)", ntrugen_scheme_name(info->scheme),
                       key_file_kind(file));
    else if (info->size > 0)
        (void)snprintf(what, sizeof what, " (%zu bytes)", info->size);
    fail(EXIT_INVALID, "%s%s: %s%s%s", file->name, line, ntrugen_status_text(file->status), what,
         key_advice(file->status, &file->info, file->content, file->name));
}

static ntrugen_status decode(void *context, const uint8_t *cipher_key)
{
    key_file *file = context;
    file->options.cipher_key = cipher_key;
    file->status = ntrugen_decode_file(&file->key, &file->info, file->content.data, file->content.size,
                                       &file->options, file->work, ntrugen_decode_work_size());
    file->locked = file->status == NTRUGEN_ERR_ENCRYPTED;
    if (file->locked)
        file->fingerprint = fingerprint_from_bytes(file->info.sealed.fingerprint);
    else if (file->status == NTRUGEN_OK)
        file->fingerprint = fingerprint_of(&file->key);
    return file->status;
}

static key_file load(const arguments *args, const char *path, ntrugen_dialect usual)
{
    key_file file = {.name = input_name(path),
                     .options = {.decode = {.dialect = usual, .backend = args->backend},
                                 .recompute_w = option_given(args, OPT_RECOMPUTE_W)}};
    if (option_given(args, OPT_INPUT_DIALECT))
        file.options.decode.dialect = option_is(args, OPT_INPUT_DIALECT, "fn-dsa-0.4")
                                          ? NTRUGEN_DIALECT_FN_DSA_0_4
                                          : NTRUGEN_DIALECT_ITZMEANJAN;
    file.content = input_read_all(path, "key");
    file.work = allocate(ntrugen_decode_work_size());
    (void)decode(&file, NULL);
    return file;
}

static void require_key(const key_file *file)
{
    if (file->status != NTRUGEN_OK && !file->locked)
        refuse(file);
    if (key_file_carrier(file) != NULL)
        note("%s is a %s, and stands for its public key; the %s itself is not validated", file->name,
             key_file_carrier(file), key_file_carrier(file));
}

key_file key_file_try(const arguments *args, const char *path)
{
    (void)fingerprint_from_options(args); /* A wrong command line comes before a wait for input. */
    return load(args, path, NTRUGEN_DIALECT_DEFAULT);
}

void key_file_accept(const key_file *file, const arguments *args)
{
    require_key(file);
    /* Unlocking refuses a key that is not the header's. */
    fingerprint expected = fingerprint_from_options(args);
    fingerprint_expect(&expected, &file->fingerprint, file->name);
    option_needs(args, OPT_PASSPHRASE_FILE, file->locked,
                 "the key is not encrypted; `ntrugen convert --new-passphrase-file` encrypts one");
    passphrase_read_files(args);
}

key_file key_file_read(const arguments *args, const char *path)
{
    key_file file = key_file_try(args, path);
    key_file_accept(&file, args);
    return file;
}

key_file key_file_read_falcon(const arguments *args)
{
    key_file file = key_file_read(args, args->value[OPT_KEY]);
    if (ntrugen_scheme_family(file.info.key.scheme) != NTRUGEN_FALCON)
        fail(EXIT_INVALID, "%s is a %s key, and only Falcon keys sign and verify here", file.name,
             ntrugen_scheme_name(file.info.key.scheme));
    if (file.info.key.format.dialect == NTRUGEN_DIALECT_FN_DSA_0_4)
        alert("%s is in the fn-dsa-0.4 dialect, but FN-DSA's provisional signatures are not supported: "
              "only Falcon round-3 signatures are made and accepted",
              file.name);
    return file;
}

key_file key_file_read_other(const arguments *args, const char *path, ntrugen_dialect usual)
{
    bool is_raw_dialect = usual == NTRUGEN_DIALECT_FN_DSA_0_4 || usual == NTRUGEN_DIALECT_ITZMEANJAN;
    key_file file = load(args, path, is_raw_dialect ? usual : NTRUGEN_DIALECT_DEFAULT);
    require_key(&file);
    return file;
}

void key_file_unlock(key_file *file, const arguments *args)
{
    if (!file->locked)
        return;
    fingerprint claimed = file->fingerprint;
    if (cipher_unlock(&file->passphrase, args, file->name, file->info.sealed.kdf, decode, file) != NTRUGEN_OK)
        refuse(file);
    fingerprint_expect(&claimed, &file->fingerprint, file->name);
}
