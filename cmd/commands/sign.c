#include "cmd/commands/commands.h"
#include "cmd/io/input.h"
#include "cmd/io/message.h"
#include "cmd/io/output.h"
#include "cmd/io/report.h"
#include "cmd/keys/key_file.h"
#include "cmd/keys/key_style.h"

#if NTRUGEN_WITH_SIGNER

static int give_random_bytes(void *context, uint8_t *out, size_t size)
{
    (void)context;
    random_bytes(out, size);
    return 0;
}

static ntrugen_status sign(ntrugen_signature *signature, const ntrugen_key *key,
                           const ntrugen_message *message, const arguments *args)
{
    ntrugen_sign_options options = {.generator = give_random_bytes,
                                    .format = args->value[OPT_PADDED] != NULL ? NTRUGEN_SIGNATURE_PADDED
                                                                              : NTRUGEN_SIGNATURE_COMPRESSED,
                                    .backend = args->backend};
    size_t signer_size = ntrugen_signer_size(key->scheme), work_size = ntrugen_sign_work_size(key->scheme);
    void *work = allocate(work_size);
    ntrugen_signer *signer;
    ntrugen_status status = ntrugen_signer_from_key(&signer, key, args->backend, allocate(signer_size),
                                                    signer_size, work, work_size);
    return status != NTRUGEN_OK ? status
                                : ntrugen_sign(signature, signer, message, &options, work, work_size);
}

static bytes as_text(const ntrugen_signature *signature, bool hex)
{
    char *text = allocate(2 * signature->size + 1);
    size_t size = 2 * signature->size;
    if (hex)
        ntrugen_hex_encode(text, signature->bytes, signature->size);
    else
        size = ntrugen_base64_encode(text, signature->bytes, signature->size);
    text[size] = '\n';
    return (bytes){(uint8_t *)text, size + 1};
}

void run_sign(const arguments *args)
{
    option_require(args, OPT_KEY);
    bool hex = option_is(args, OPT_FORMAT, "hex"), binary = !hex && !option_is(args, OPT_FORMAT, "base64");
    key_file file = key_file_read_falcon(args);
    if (!key_file_is_private(&file))
        fail(EXIT_INVALID, "%s is a public key; signing needs the private one", file.name);
    ntrugen_message message = open_message(args->operand[0]);
    output_check(args->value[OPT_OUT], binary, force_flag(args));
    key_file_unlock(&file, args);

    ntrugen_signature signature;
    ntrugen_status status = sign(&signature, &file.key, &message, args);
    if (status == NTRUGEN_ERR_ATTEMPTS)
        fail(EXIT_SYSTEM, "%s: %s, or from a regular file", input_name(args->operand[0]),
             ntrugen_status_text(status));
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "cannot sign with %s: %s", file.name, ntrugen_status_text(status));

    output_write(args->value[OPT_OUT],
                 binary ? (bytes){signature.bytes, signature.size} : as_text(&signature, hex),
                 force_flag(args));
}

#else

void run_sign(const arguments *args)
{
    (void)args;
    fail(EXIT_SYSTEM, "this build leaves the signer out");
}

#endif
