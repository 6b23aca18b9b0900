#include "lib/sign/attempts.h"

#include "lib/base/bytes.h"

/* Even at degree 4, two attempts in three succeed. So many failures mean a fault, not bad luck. */
#define MOST_ATTEMPTS 64

size_t ng_attempts_bytes(unsigned logn)
{
    /* The point, the two coordinates, and the kernel, which needs more than ng_is_short. */
    return NG_ALIGNED(sizeof(ng_attempts)) + NG_FIELD_BYTES(logn) + 3 * NG_POLYNOMIAL_BYTES(logn) +
           NG_KERNEL_BYTES((size_t)1 << logn);
}

ng_attempts *ng_attempts_open(const ntrugen_signer *signer, const ntrugen_message *message,
                              const ntrugen_sign_options *options, ng_arena arena)
{
    unsigned logn = signer->scheme->logn;
    ng_attempts *attempts = NG_TAKE(&arena, ng_attempts, 1);
    attempts->point = NG_TAKE(&arena, int32_t, (size_t)1 << logn);
    attempts->s2 = NG_TAKE(&arena, int32_t, (size_t)1 << logn);
    attempts->signer = signer;
    attempts->message = *message;
    attempts->options = options;
    ng_field_open(&attempts->field, &NG_PRIME_FALCON, logn, options->backend, &arena);
    attempts->sampler.table = signer->table;
    attempts->scratch = arena;
    attempts->count = 0;
    attempts->kept_size = 0;
    return attempts;
}

static void fill_from_stream(void *stream, ng_entropy *entropy)
{
    ng_stream_read(stream, entropy, sizeof *entropy);
}

void ng_sampler_open(ng_sampler *sampler, ng_sampler_stream *stream, const uint8_t *seed, size_t seed_size,
                     const ntrugen_backend *backend)
{
    ng_shake256(stream->key, sizeof stream->key, seed, seed_size, backend);
    ng_arena arena = ng_arena_over(stream->memory, sizeof stream->memory);
    ng_stream_open(&stream->bytes, NTRUGEN_RNG_SHAKE256, stream->key, sizeof stream->key, backend, &arena);
    sampler->queues[0].next = sampler->queues[1].next = NG_BATCH;
    sampler->fill = fill_from_stream;
    sampler->context = &stream->bytes;
}

/* Makes the nonce and the seed of attempt count + entry. Both come from one hash, so that a generator which
 * repeats a nonce repeats the seed too: two different signatures of one point would give the key away. */
static bool draw_nonce(ng_attempts *attempts, unsigned entry)
{
    struct {
        char label[8];
        uint8_t number, random[NG_SEED_SIZE], key[NG_DIGEST_SIZE];
    } input = {.label = "attempt", .number = (uint8_t)(attempts->count + entry)};
    const ntrugen_sign_options *options = attempts->options;
    if (options->generator(options->generator_context, input.random, sizeof input.random) != 0)
        return false;
    ng_copy(input.key, attempts->signer->digest, sizeof input.key);

    uint8_t output[NG_NONCE_SIZE + NG_SEED_SIZE];
    ng_shake256(output, sizeof output, &input, sizeof input, options->backend);
    /* Public: a signature carries its nonce, and one that goes unused is a hash that nothing else repeats. */
    NG_DECLASSIFY(output, NG_NONCE_SIZE);
    ng_copy(attempts->nonces[entry], output, NG_NONCE_SIZE);
    ng_copy(attempts->seeds[entry], output + NG_NONCE_SIZE, NG_SEED_SIZE);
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
    if (attempts->kept_size == SIZE_MAX || size > NG_KEPT_SIZE - attempts->kept_size) {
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

/* Draws the point's signature: s2 = z0 f + z1 F. That is far below q/2, so its residue names it. */
static void sample_s2(ng_attempts *attempts)
{
    const ntrugen_signer *signer = attempts->signer;
    const ng_field *field = &attempts->field;
    ng_arena scratch = attempts->scratch;
    int32_t *const z[2] = {attempts->s2, NG_TAKE(&scratch, int32_t, (size_t)1 << field->logn)};
    ng_sign_kernels_for(attempts->options->backend)
        ->sample(z, &signer->tree, attempts->point, &attempts->sampler, scratch);

    uint32_t *first = (uint32_t *)z[0], *second = (uint32_t *)z[1];
    ng_spectrum_of(field, first, z[0]);
    ng_spectrum_of(field, second, z[1]);
    ng_field_mul(field, first, first, signer->f);
    ng_field_mul(field, second, second, signer->F);
    ng_field_mix(field, first, 1, first, 1, second, 0);
    ng_coefficients(field, first);
}

ntrugen_status ng_attempts_next(ng_attempts *attempts)
{
    const ng_field *field = &attempts->field;
    for (;;) {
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
        ng_hash_to_point(attempts->point, &shake, field->logn);

        /* What follows the point in the message's hash ties the sampler to the message. */
        uint8_t seed[NG_SEED_SIZE + NG_DIGEST_SIZE];
        ng_copy(seed, attempts->seeds[entry], NG_SEED_SIZE);
        ng_shake_squeeze(&shake, seed + NG_SEED_SIZE, NG_DIGEST_SIZE);
        ng_sampler_open(&attempts->sampler, &attempts->stream, seed, sizeof seed, attempts->options->backend);
        sample_s2(attempts);

        /* Public, the verdict and a short s2 both: the sampler's output has a distribution that does not
         * depend on the basis, and each point gets only one. */
        if (ct_reveal(
                ng_is_short(field, attempts->signer->h, attempts->point, attempts->s2, attempts->scratch))) {
            NG_DECLASSIFY(attempts->s2, sizeof(int32_t) << field->logn);
            return NTRUGEN_OK;
        }
    }
}
