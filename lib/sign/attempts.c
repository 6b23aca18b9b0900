#include "lib/sign/attempts.h"

#include "lib/base/bytes.h"
#include "lib/base/ct.h"
#include "lib/base/wipe.h"
#include "lib/sign/arithmetic.h"
#include "lib/sign/sponges.h"
#include "lib/sign/version.h"

#define SEED_SIZE 48
#define TAIL_SIZE 64
#define KEPT_SIZE 4096

/* Even at degree 4, two attempts in three succeed. So many failures mean a fault, not bad luck. */
#define MOST_ATTEMPTS 64

typedef struct {
    /* The result of the last attempt. */
    const uint8_t *nonce;
    int16_t *point, *s2;

    const ntrugen_signer *signer;
    ntrugen_message message;
    const ntrugen_sign_options *options;
    ng_checksum arithmetic[2];
    ng_arena scratch; /* free between attempts */
    unsigned count;

    /* A message that cannot be read again is hashed under every nonce at once. Any other uses entry 0. */
    uint8_t nonces[NG_SPONGES][NG_NONCE_SIZE], seeds[NG_SPONGES][SEED_SIZE];
    ng_sponges hashes;
    /* If such a message is short, this copy serves for any further attempts. */
    uint8_t kept[KEPT_SIZE];
    size_t kept_size; /* SIZE_MAX if it was too long */

    ng_sampler sampler;
} ng_attempts;

size_t ng_attempts_bytes(unsigned logn)
{
    /* Sampling takes a second coordinate and the kernel's scratch, which is more than verifying does. */
    size_t n = (size_t)1 << logn, sampling = NG_POLYNOMIAL_BYTES(logn) + NG_KERNEL_BYTES(n);
    return NG_ALIGNED(sizeof(ng_attempts)) + NG_ALIGNED(NG_POINT_ROOM(n) * sizeof(int16_t)) +
           NG_POLYNOMIAL_BYTES(logn) + (sampling > NG_PROBE_BYTES ? sampling : NG_PROBE_BYTES);
}

static ng_attempts *open_attempts(const ntrugen_signer *signer, const ntrugen_message *message,
                                  const ntrugen_sign_options *options, ng_arena arena)
{
    size_t n = (size_t)1 << signer->tree.logn;
    ng_attempts *attempts = NG_TAKE(&arena, ng_attempts, 1);
    attempts->point = NG_TAKE(&arena, int16_t, NG_POINT_ROOM(n));
    attempts->s2 = NG_TAKE(&arena, int16_t, n);
    attempts->signer = signer;
    attempts->message = *message;
    attempts->options = options;
    attempts->scratch = arena;
    attempts->count = 0;
    attempts->kept_size = 0;
    ng_probe_arithmetic(attempts->arithmetic, &attempts->sampler, options->backend, arena);
    return attempts;
}

/* Makes the nonce and the seed of attempt count + entry. Two different signatures of one point would give the
 * key away. So both come from one hash of all that decides a signature but the message, which decides the
 * point: where a nonce repeats, so does everything else. */
static bool draw_nonce(ng_attempts *attempts, unsigned entry)
{
    struct {
        char label[8];
        uint8_t version[8], arithmetic[sizeof attempts->arithmetic], key[NG_DIGEST_SIZE];
        uint8_t number, random[SEED_SIZE];
    } input = {.label = "attempt", .number = (uint8_t)(attempts->count + entry)};
    const ntrugen_sign_options *options = attempts->options;
    if (options->generator(options->generator_context, input.random, sizeof input.random) != 0)
        return false;
    ng_store64(input.version, NG_SIGNER_VERSION);
    ng_copy(input.arithmetic, attempts->arithmetic, sizeof input.arithmetic);
    ng_copy(input.key, attempts->signer->digest, sizeof input.key);

    uint8_t output[NG_NONCE_SIZE + SEED_SIZE];
    ng_shake256(output, sizeof output, &input, sizeof input, options->backend);
    /* Public: a signature carries its nonce, and one that goes unused is a hash that nothing else repeats. */
    NG_DECLASSIFY(output, NG_NONCE_SIZE);
    ng_copy(attempts->nonces[entry], output, NG_NONCE_SIZE);
    ng_copy(attempts->seeds[entry], output + NG_NONCE_SIZE, SEED_SIZE);
    return true;
}

static ntrugen_status hash_again(ng_attempts *attempts, ng_shake *shake)
{
    const ntrugen_message *message = &attempts->message;
    if (attempts->count == MOST_ATTEMPTS)
        return NTRUGEN_ERR_SIGNATURE;
    if (attempts->count > 0 && message->read && message->rewind(message->context) != 0)
        return NTRUGEN_ERR_MESSAGE_READ;
    if (!draw_nonce(attempts, 0))
        return NTRUGEN_ERR_GENERATOR;
    bool was_read = ng_hash_message(shake, attempts->nonces[0], message, attempts->options->backend);
    return was_read ? NTRUGEN_OK : NTRUGEN_ERR_MESSAGE_READ;
}

static void absorb_and_keep(void *context, const void *data, size_t size)
{
    ng_attempts *attempts = context;
    ng_sponges_absorb(&attempts->hashes, data, size);
    if (attempts->kept_size == SIZE_MAX || size > KEPT_SIZE - attempts->kept_size) {
        attempts->kept_size = SIZE_MAX;
    } else if (size > 0) {
        ng_copy(attempts->kept + attempts->kept_size, data, size);
        attempts->kept_size += size;
    }
}

static ntrugen_status hash_once(ng_attempts *attempts, ng_shake *shake)
{
    if (attempts->count == NG_SPONGES)
        return NTRUGEN_ERR_ATTEMPTS;
    if (attempts->count == 0) {
        for (unsigned entry = 0; entry < NG_SPONGES; entry++) {
            if (!draw_nonce(attempts, entry))
                return NTRUGEN_ERR_GENERATOR;
        }
        ng_sponges_init(&attempts->hashes, (const uint8_t *)attempts->nonces, NG_NONCE_SIZE,
                        attempts->options->backend);
        if (!ng_message_absorb(&attempts->message, absorb_and_keep, attempts))
            return NTRUGEN_ERR_MESSAGE_READ;
    }
    ng_sponges_extract(shake, &attempts->hashes, attempts->count);
    return NTRUGEN_OK;
}

/* Hashes the message under the next nonce, to a point and to the sampler's key. */
static ntrugen_status next_point(ng_attempts *attempts)
{
    bool one_pass = attempts->message.read && !attempts->message.rewind;
    if (one_pass && attempts->count == NG_SPONGES && attempts->kept_size != SIZE_MAX) {
        attempts->message = (ntrugen_message){.data = attempts->kept, .size = attempts->kept_size};
        one_pass = false;
    }
    ng_shake shake;
    ntrugen_status status = one_pass ? hash_once(attempts, &shake) : hash_again(attempts, &shake);
    if (status != NTRUGEN_OK)
        return status;
    unsigned entry = one_pass ? attempts->count : 0;
    attempts->nonce = attempts->nonces[entry];
    attempts->count++;
    ng_hash_to_point(attempts->point, &shake, attempts->signer->modq, attempts->signer->tree.logn);

    /* What follows the point in the message's hash ties the sampler to the message. */
    uint8_t seed[SEED_SIZE + TAIL_SIZE];
    ng_sampler *sampler = &attempts->sampler;
    ng_copy(seed, attempts->seeds[entry], SEED_SIZE);
    ng_shake_squeeze(&shake, seed + SEED_SIZE, TAIL_SIZE);
    ng_shake256(sampler->key, sizeof sampler->key, seed, sizeof seed, attempts->options->backend);
    ng_sampler_start(sampler);
    /* The caller's generator and reader have run since the entry point looked. */
    return ng_rounds_to_nearest() ? NTRUGEN_OK : NTRUGEN_ERR_ROUNDING;
}

/* Draws the point's signature: s2 = z0 f + z1 F. That is far below q/2, so its residue names it. */
static void sample_s2(ng_attempts *attempts)
{
    const ntrugen_signer *signer = attempts->signer;
    const ng_modq *modq = signer->modq;
    unsigned logn = signer->tree.logn;
    size_t n = (size_t)1 << logn;
    ng_arena scratch = attempts->scratch;
    int16_t *const z[2] = {attempts->s2, NG_TAKE(&scratch, int16_t, n)};
    ng_sign_kernels_for(attempts->options->backend)
        ->sample(z, &signer->tree, attempts->point, &attempts->sampler, scratch);

    modq->ntt(z[0], logn);
    modq->ntt(z[1], logn);
    modq->mul(z[0], z[0], signer->f, n);
    modq->mul(z[1], z[1], signer->minus_F, n);
    modq->subtract(attempts->s2, z[0], z[1], n);
    modq->inverse_ntt(attempts->s2, logn);
}

static bool is_short(const ng_attempts *attempts)
{
    const ntrugen_signer *signer = attempts->signer;
    unsigned logn = signer->tree.logn;
    ng_arena scratch = attempts->scratch;
    int16_t *product = NG_TAKE(&scratch, int16_t, (size_t)1 << logn);
    ng_copy(product, attempts->s2, sizeof *product << logn);
    uint64_t squares = ng_multiply_s2(product, product, signer->h, signer->modq, logn);
    /* Public: the sampler's output has a distribution that does not depend on the basis. */
    return ct_reveal(ng_is_short(product, squares, attempts->point, signer->modq, logn));
}

NG_NOINLINE ntrugen_status ng_sign(ntrugen_signature *signature, const ntrugen_signer *signer,
                                   const ntrugen_message *message, const ntrugen_sign_options *options,
                                   ng_arena arena)
{
    unsigned logn = signer->tree.logn;
    ng_attempts *attempts = open_attempts(signer, message, options, arena);
    for (;;) {
        ntrugen_status status = next_point(attempts);
        if (status != NTRUGEN_OK)
            return status;
        sample_s2(attempts);
        if (!is_short(attempts))
            continue;
        /* Public: a short s2 is a signature, even if it does not fit, and its point gets no other. */
        NG_DECLASSIFY(attempts->s2, sizeof *attempts->s2 << logn);
        if (ng_signature_encode(signature, options->format, attempts->nonce, attempts->s2, logn))
            break;
    }
    /* Verifies the very bytes that are about to be released, so that a fault cannot send out a wrong one. */
    if (ng_signature_decode(attempts->s2, logn, signature->bytes, signature->size) && is_short(attempts))
        return NTRUGEN_OK;
    ntrugen_wipe(signature, sizeof *signature);
    return NTRUGEN_ERR_SIGNATURE;
}
