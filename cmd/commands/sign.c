#include "cmd/commands/commands.h"
#include "cmd/io/input.h"
#include "cmd/io/output.h"
#include "cmd/io/report.h"
#include "cmd/keys/signing.h"
#include "formats/containers/hex.h"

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

void run_sign(const arguments *args)
{
    option_require(args, OPT_KEY);
    bool hex = option_is(args, OPT_FORMAT, "hex");
    key_file file = read_falcon_key(args);
    if (!key_file_is_private(&file))
        fail(EXIT_INVALID, "%s is a public key; signing needs the private one", file.name);
    ntrugen_message message = open_message(args->operand[0]);
    unsigned flags = args->value[OPT_FORCE] != NULL ? FILE_REPLACE : 0;
    output_check(args->value[OPT_OUT], !hex, flags);
    key_file_unlock(&file, args);

    ntrugen_signature signature;
    ntrugen_status status = sign(&signature, &file.key, &message, args);
    if (status == NTRUGEN_ERR_ATTEMPTS)
        fail(EXIT_SYSTEM, "%s: %s, or from a regular file", input_name(args->operand[0]),
             ntrugen_status_text(status));
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "cannot sign with %s: %s", file.name, ntrugen_status_text(status));

    bytes out = {signature.bytes, signature.size};
    char text[2 * NTRUGEN_SIGNATURE_MAX + 1];
    if (hex) {
        ng_hex_encode(text, signature.bytes, signature.size);
        text[2 * signature.size] = '\n';
        out = (bytes){(uint8_t *)text, 2 * signature.size + 1};
    }
    output_write(args->value[OPT_OUT], out, flags);
}

#else

void run_sign(const arguments *args)
{
    (void)args;
    fail(EXIT_SYSTEM, "this build leaves the signer out");
}

#endif
