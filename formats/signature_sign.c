/* The entry points for signing: they check the call, decode the key, encode the signature, and wipe. */
#include "lib/base/config.h"

#if !defined(NTRUGEN_WITH_SIGNER) || NTRUGEN_WITH_SIGNER
#include "formats/signature.h"
#include "formats/wire/falcon.h"
#include "lib/base/bytes.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/seal.h"
#include "lib/sign/attempts.h"

/* A private key as the caller gave it: its polynomials, or else its encoding. */
typedef struct {
    const ntrugen_scheme *scheme;
    const int8_t *polynomials[3];
    const uint8_t *bytes;
    size_t size;
    const ntrugen_key *whole; /* that the polynomials belong to */
} key_source;

/* What expanding or signing takes, beside the signer. */
static size_t scratch_bytes(unsigned logn)
{
    size_t expanding = NG_ALIGNED((size_t)3 << logn) + ng_signer_scratch_bytes(logn);
    size_t signing = ng_attempts_bytes(logn);
    return expanding > signing ? expanding : signing;
}

size_t ntrugen_sign_work_size(const ntrugen_scheme *scheme)
{
    size_t signer_size = ntrugen_signer_size(scheme);
    return signer_size ? signer_size + scratch_bytes(scheme->logn) : 0;
}

static ntrugen_status check_work(const ntrugen_scheme *scheme, const void *work, size_t work_size)
{
    ntrugen_status status = ng_require_falcon(scheme);
    if (status != NTRUGEN_OK)
        return status;
    if (!work)
        return NTRUGEN_ERR_ARGUMENT;
    if (!ng_rounds_to_nearest())
        return NTRUGEN_ERR_ROUNDING;
    return work_size < ntrugen_sign_work_size(scheme) ? NTRUGEN_ERR_WORK_SIZE : NTRUGEN_OK;
}

static bool options_are_valid(const ntrugen_sign_options *options)
{
    return options && options->generator &&
           (options->format == NTRUGEN_SIGNATURE_COMPRESSED || options->format == NTRUGEN_SIGNATURE_PADDED);
}

static NG_NOINLINE ntrugen_status expand(ntrugen_signer **signer, const key_source *key,
                                         const ntrugen_backend *backend, ng_arena memory, ng_arena scratch)
{
    if (key->whole && ng_key_check(key->whole, true) != NTRUGEN_OK)
        return NTRUGEN_ERR_STALE_KEY;
    if (!key->bytes)
        return ng_signer_expand(signer, key->scheme, key->polynomials, backend, memory, scratch);
    size_t n = (size_t)1 << key->scheme->logn;
    int8_t *f = NG_TAKE(&scratch, int8_t, 3 * n), *g = f + n, *F = g + n;
    if (!ng_falcon_unpack_private(f, g, F, key->scheme, key->bytes, key->size))
        return NTRUGEN_ERR_ENCODING;
    return ng_signer_expand(signer, key->scheme, (const int8_t *const[3]){f, g, F}, backend, memory, scratch);
}

/* Verifies the very bytes that are about to be released, so that a fault cannot send out a wrong signature.
 */
static bool verifies(const ntrugen_signature *signature, ng_attempts *attempts)
{
    const ng_field *field = &attempts->field;
    /* Public: anyone with the public key can find the verdict. */
    return ng_signature_decode(attempts->s2, field->logn, signature->bytes, signature->size) &&
           ct_reveal(
               ng_is_short(field, attempts->signer->h, attempts->point, attempts->s2, attempts->scratch));
}

static NG_NOINLINE ntrugen_status sign(ntrugen_signature *signature, const ntrugen_signer *signer,
                                       const ntrugen_message *message, const ntrugen_sign_options *options,
                                       ng_arena scratch)
{
    ng_attempts *attempts = ng_attempts_open(signer, message, options, scratch);
    do {
        ntrugen_status status = ng_attempts_next(attempts);
        if (status != NTRUGEN_OK)
            return status;
    } while (
        !ng_signature_encode(signature, options->format, attempts->nonce, attempts->s2, signer->tree.logn));
    if (verifies(signature, attempts))
        return NTRUGEN_OK;
    ntrugen_wipe(signature, sizeof *signature);
    return NTRUGEN_ERR_SIGNATURE;
}

static ntrugen_status make_signer(ntrugen_signer **signer, const key_source *key,
                                  const ntrugen_backend *backend, void *memory, size_t memory_size,
                                  void *work, size_t work_size)
{
    if (!signer)
        return NTRUGEN_ERR_ARGUMENT;
    *signer = NULL;
    ntrugen_status status = check_work(key->scheme, work, work_size);
    if (status != NTRUGEN_OK)
        return status;
    const void *start = key->bytes ? (const void *)key->bytes : key->polynomials[0];
    if (!start || !memory || ng_overlap(start, key->size, work, work_size) ||
        ng_overlap(start, key->size, memory, memory_size) || ng_overlap(memory, memory_size, work, work_size))
        return NTRUGEN_ERR_ARGUMENT;
    if (memory_size < ntrugen_signer_size(key->scheme))
        return NTRUGEN_ERR_OUTPUT_SIZE;

    NG_SECRET_SCOPE(NG_SIGNER_STACK);
    ng_arena scratch = ng_arena_over(work, work_size);
    status = expand(signer, key, backend, ng_arena_over(memory, memory_size), scratch);
    if (status != NTRUGEN_OK)
        ntrugen_wipe(memory, ntrugen_signer_size(key->scheme));
    ntrugen_wipe(scratch.next, scratch_bytes(key->scheme->logn));
    return status;
}

ntrugen_status ntrugen_signer_from_key(ntrugen_signer **signer, const ntrugen_key *key,
                                       const ntrugen_backend *backend, void *memory, size_t memory_size,
                                       void *work, size_t work_size)
{
    key_source source = {.scheme = key ? key->scheme : NULL};
    if (key && key->g && key->F)
        source = (key_source){key->scheme, .polynomials = {key->f, key->g, key->F}, .whole = key};
    return make_signer(signer, &source, backend, memory, memory_size, work, work_size);
}

ntrugen_status ntrugen_signer_from_encoded(ntrugen_signer **signer, const ntrugen_scheme *scheme,
                                           const uint8_t *private_key, size_t private_key_size,
                                           const ntrugen_backend *backend, void *memory, size_t memory_size,
                                           void *work, size_t work_size)
{
    key_source source = {scheme, .bytes = private_key, .size = private_key_size};
    return make_signer(signer, &source, backend, memory, memory_size, work, work_size);
}

/* `key` is the signer or the encoded key. */
static ntrugen_status begin_signing(ntrugen_signature *signature, const ntrugen_scheme *scheme,
                                    const void *key, size_t key_size, const ntrugen_message *message,
                                    const ntrugen_sign_options *options, const void *work, size_t work_size)
{
    if (!signature)
        return NTRUGEN_ERR_ARGUMENT;
    signature->size = 0;
    if (!key || ng_overlap(key, key_size, work, work_size) || !ng_message_is_valid(message) ||
        ng_overlap(message->data, message->size, work, work_size) || !options_are_valid(options))
        return NTRUGEN_ERR_ARGUMENT;
    return check_work(scheme, work, work_size);
}

ntrugen_status ntrugen_sign(ntrugen_signature *signature, const ntrugen_signer *signer,
                            const ntrugen_message *message, const ntrugen_sign_options *options, void *work,
                            size_t work_size)
{
    const ntrugen_scheme *scheme = signer ? signer->scheme : NULL;
    ntrugen_status status = begin_signing(signature, scheme, signer, signer ? signer->size : 0, message,
                                          options, work, work_size);
    if (status != NTRUGEN_OK)
        return status;
    NG_SECRET_SCOPE(NG_SIGNER_STACK);
    ng_arena scratch = ng_arena_over(work, work_size);
    status = sign(signature, signer, message, options, scratch);
    ntrugen_wipe(scratch.next, ng_attempts_bytes(scheme->logn));
    return status;
}

ntrugen_status ntrugen_sign_encoded(ntrugen_signature *signature, const ntrugen_scheme *scheme,
                                    const uint8_t *private_key, size_t private_key_size,
                                    const ntrugen_message *message, const ntrugen_sign_options *options,
                                    void *work, size_t work_size)
{
    ntrugen_status status =
        begin_signing(signature, scheme, private_key, private_key_size, message, options, work, work_size);
    if (status != NTRUGEN_OK)
        return status;
    NG_SECRET_SCOPE(NG_SIGNER_STACK);
    ng_arena memory = ng_arena_over(work, work_size), scratch = memory;
    ng_take(&scratch, ng_signer_bytes(scheme->logn));

    ntrugen_signer *signer = NULL;
    key_source source = {scheme, .bytes = private_key, .size = private_key_size};
    status = expand(&signer, &source, options->backend, memory, scratch);
    if (status == NTRUGEN_OK)
        status = sign(signature, signer, message, options, scratch);
    ntrugen_wipe(work, ntrugen_sign_work_size(scheme));
    return status;
}
#endif
