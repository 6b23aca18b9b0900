#include "cmd/commands/commands.h"
#include "cmd/io/input.h"
#include "cmd/io/report.h"
#include "cmd/keys/signing.h"
#include "formats/containers/hex.h"
#include "formats/containers/text.h"

/* A raw signature has 40 random bytes in it, so it never passes for text. */
static bytes read_signature(const char *path)
{
    bytes content = input_read_all(path, "signature");
    ng_span text = {content.data, content.size};
    bytes decoded = {allocate(NTRUGEN_SIGNATURE_MAX), 0};
    ntrugen_status status =
        ng_hex_decode(decoded.data, NTRUGEN_SIGNATURE_MAX, &decoded.size, text.data, text.size, NULL);
    if (status == NTRUGEN_OK)
        return decoded;
    if (status == NTRUGEN_ERR_OUTPUT_SIZE)
        status = NTRUGEN_ERR_SIGNATURE_ENCODING;
    if (ng_text_is_ascii(text) || status == NTRUGEN_ERR_UTF16)
        fail(EXIT_INVALID, "%s is not a signature in raw or hex: %s", input_name(path),
             ntrugen_status_text(status));
    return content;
}

void run_verify(const arguments *args)
{
    option_require(args, OPT_KEY);
    option_require(args, OPT_SIGNATURE);
    key_file file = read_falcon_key(args);
    bytes signature = read_signature(args->value[OPT_SIGNATURE]);
    ntrugen_message message = open_message(args->operand[0]);
    key_file_unlock(&file, args);

    size_t work_size = ntrugen_verify_work_size(file.key.scheme);
    ntrugen_status status = ntrugen_verify(&file.key, signature.data, signature.size, &message, args->backend,
                                           allocate(work_size), work_size);
    if (status == NTRUGEN_ERR_SIGNATURE_ENCODING)
        fail(EXIT_INVALID, "%s: bad signature: it is damaged, or is not a round-3 signature by a %s key",
             input_name(args->value[OPT_SIGNATURE]), ntrugen_scheme_name(file.key.scheme));
    if (status != NTRUGEN_OK)
        fail(EXIT_INVALID, "%s: bad signature: %s", input_name(args->value[OPT_SIGNATURE]),
             ntrugen_status_text(status));
    note("good signature by the %s key %s", ntrugen_scheme_name(file.key.scheme), file.fingerprint.hex);
}
