/* sign and verify. The message is read in pieces, so its size does not matter. */
#include "ntrugen/sign.h"

#include <unistd.h>

#include "cmd/commands.h"
#include "cmd/files.h"
#include "cmd/input.h"
#include "cmd/key_file.h"
#include "cmd/report.h"
#include "formats/hex.h"
#include "formats/text.h"
#include "lib/base/config.h"

#define PIECE_SIZE 65536

typedef struct {
    input file;
    off_t start; /* negative if the file cannot be read twice */
    uint8_t *piece;
} message_file;

static int read_piece(void *context, const uint8_t **piece, size_t *size)
{
    message_file *message = context;
    *piece = message->piece;
    *size = input_read(&message->file, message->piece, PIECE_SIZE);
    return 0;
}

static int rewind_message(void *context)
{
    const message_file *message = context;
    if (lseek(message->file.descriptor, message->start, SEEK_SET) < 0)
        fail_system("cannot read %s again", message->file.name);
    return 0;
}

static ntrugen_message open_message(const char *path)
{
    message_file *message = allocate(sizeof *message);
    message->file = input_open(path);
    message->piece = allocate(PIECE_SIZE);
    message->start =
        S_ISREG(message->file.status.st_mode) ? lseek(message->file.descriptor, 0, SEEK_CUR) : -1;
    return (ntrugen_message){
        .read = read_piece, .rewind = message->start >= 0 ? rewind_message : NULL, .context = message};
}

static key_file read_falcon_key(const arguments *args)
{
    key_file file = key_file_read(args, args->value[OPT_KEY]);
    if (ntrugen_scheme_family(file.info.scheme) != NTRUGEN_FALCON)
        fail(EXIT_INVALID, "%s is a %s key, and only Falcon keys sign and verify here", file.name,
             ntrugen_scheme_name(file.info.scheme));
    if (file.info.format.dialect == NTRUGEN_DIALECT_FN_DSA_0_4)
        alert("%s is in the fn-dsa-0.4 dialect, but FN-DSA's provisional signatures are not supported: "
              "only Falcon round-3 signatures are made and accepted",
              file.name);
    return file;
}

/* ---- Signing ---- */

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
    bool hex = option_choice(args, OPT_FORMAT, "raw|hex", 0) == 1;
    key_file file = read_falcon_key(args);
    if (!key_file_is_private(&file))
        fail(EXIT_INVALID, "%s is a public key; signing needs the private one", file.name);
    ntrugen_message message = open_message(args->operand[0]);
    output_check(args->value[OPT_OUT], !hex, files_force_flag(args));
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
    output_write(args->value[OPT_OUT], out, files_force_flag(args));
}

#else

void run_sign(const arguments *args)
{
    (void)args;
    fail(EXIT_SYSTEM, "this build leaves the signer out");
}

#endif

/* ---- Verifying ---- */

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
