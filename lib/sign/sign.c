#include "lib/sign/sign.h"

#include "lib/base/bytes.h"
#include "lib/base/secret.h"
#include "lib/ntrugen/seal.h"
#include "lib/sign/arithmetic.h"
#include "lib/sign/attempts.h"

/* What the walk over the tree adds to the ordinary depth of the stack. */
#define SIGNER_STACK (ng_ordinary_stack(0) / 2)

/* What expanding or signing takes, beside the signer. */
static size_t scratch_bytes(unsigned logn)
{
    size_t expanding = NG_ALIGNED((size_t)3 << logn) + ng_signer_scratch_bytes(logn);
    size_t signing = ng_attempts_bytes(logn);
    return expanding > signing ? expanding : signing;
}

size_t ntrugen_signer_size(const ntrugen_scheme *scheme)
{
    return ng_require_falcon(scheme) == NTRUGEN_OK ? NG_ALIGNMENT + ng_signer_bytes(scheme->logn) : 0;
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

static NG_NOINLINE ntrugen_status expand_key(ntrugen_signer **signer, const ng_private_key *key,
                                             const ntrugen_backend *backend, ng_arena memory,
                                             ng_arena scratch)
{
    int8_t *basis = NG_TAKE(&scratch, int8_t, (size_t)3 << key->scheme->logn);
    ntrugen_status status = key->read(basis, key);
    if (status != NTRUGEN_OK)
        return status;
    return ng_signer_expand(signer, key->scheme, basis, backend, memory, scratch);
}

ntrugen_status ng_make_signer(ntrugen_signer **signer, const ng_private_key *key,
                              const ntrugen_backend *backend, void *memory, size_t memory_size, void *work,
                              size_t work_size)
{
    if (!signer)
        return NTRUGEN_ERR_ARGUMENT;
    *signer = NULL;
    ntrugen_status status = check_work(key->scheme, work, work_size);
    if (status != NTRUGEN_OK)
        return status;
    if (!key->data || !memory || ng_overlap(key->data, key->size, work, work_size) ||
        ng_overlap(key->data, key->size, memory, memory_size) ||
        ng_overlap(memory, memory_size, work, work_size))
        return NTRUGEN_ERR_ARGUMENT;
    if (memory_size < ntrugen_signer_size(key->scheme))
        return NTRUGEN_ERR_OUTPUT_SIZE;

    NG_SECRET_SCOPE(SIGNER_STACK);
    ng_arena scratch = ng_arena_over(work, work_size);
    status = expand_key(signer, key, backend, ng_arena_over(memory, memory_size), scratch);
    if (status != NTRUGEN_OK)
        ntrugen_wipe(memory, ntrugen_signer_size(key->scheme));
    ntrugen_wipe(scratch.next, scratch_bytes(key->scheme->logn));
    return status;
}

static ntrugen_status copy_private_key(int8_t *basis, const ng_private_key *key)
{
    size_t n = (size_t)1 << key->scheme->logn;
    ng_copy(basis, key->view->f, n);
    ng_copy(basis + n, key->view->g, n);
    ng_copy(basis + 2 * n, key->view->F, n);
    return ng_key_check(key->view, true);
}

ntrugen_status ntrugen_signer_from_key(ntrugen_signer **signer, const ntrugen_key *key,
                                       const ntrugen_backend *backend, void *memory, size_t memory_size,
                                       void *work, size_t work_size)
{
    ng_private_key source = {.scheme = key ? key->scheme : NULL, .read = copy_private_key, .view = key};
    if (key && key->g && key->F)
        source.data = key->f;
    return ng_make_signer(signer, &source, backend, memory, memory_size, work, work_size);
}

void ntrugen_signer_wipe(ntrugen_signer *signer)
{
    if (signer)
        ntrugen_wipe(signer, signer->size);
}

static bool options_are_valid(const ntrugen_sign_options *options)
{
    return options && options->generator &&
           (options->format == NTRUGEN_SIGNATURE_COMPRESSED || options->format == NTRUGEN_SIGNATURE_PADDED);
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
    NG_SECRET_SCOPE(SIGNER_STACK);
    ng_arena scratch = ng_arena_over(work, work_size);
    status = ng_sign(signature, signer, message, options, scratch);
    ntrugen_wipe(scratch.next, ng_attempts_bytes(scheme->logn));
    return status;
}

ntrugen_status ng_sign_once(ntrugen_signature *signature, const ng_private_key *key,
                            const ntrugen_message *message, const ntrugen_sign_options *options, void *work,
                            size_t work_size)
{
    ntrugen_status status =
        begin_signing(signature, key->scheme, key->data, key->size, message, options, work, work_size);
    if (status != NTRUGEN_OK)
        return status;
    NG_SECRET_SCOPE(SIGNER_STACK);
    ng_arena memory = ng_arena_over(work, work_size), scratch = memory;
    ng_take(&scratch, ng_signer_bytes(key->scheme->logn));

    ntrugen_signer *signer = NULL;
    status = expand_key(&signer, key, options->backend, memory, scratch);
    if (status == NTRUGEN_OK)
        status = ng_sign(signature, signer, message, options, scratch);
    ntrugen_wipe(work, ntrugen_sign_work_size(key->scheme));
    return status;
}
