/* Makes and encodes a key for each request on standard input, and writes an answer. tests/cross/bare.py has
 * the same two layouts. Calls of trace_mark tell tests/leaks/tracer.c where each part of the work begins. */
#include <ntrugen/formats.h>

#include "tests/cross/bare/runtime.h"

enum {
    NO_LEAK,
    LEAK_BY_BRANCH,
    LEAK_BY_INDEX
};

static struct {
    uint64_t index;
    uint32_t rng, leak, seed_size;
    uint8_t seed[NTRUGEN_SEED_MAX];
    char scheme[20];
} request;

/* Then come the private and the public key. */
static struct {
    uint32_t candidates, private_size, public_size;
} answer;

static uint8_t work[64 * 1024], private_key[NTRUGEN_WIRE_MAX], public_key[NTRUGEN_PUBLIC_MAX];
static uint8_t text[NTRUGEN_ENCODED_MAX];

void trace_mark(uint32_t part);

__attribute__((noinline)) void trace_mark(uint32_t part)
{
    __asm__ volatile("" : : "r"(part));
}

/* The parts are the library's stages, and then these. */
enum {
    PART_DERIVE = NTRUGEN_STAGE_COUNT,
    PART_ENCODE,
    PART_NONE
};

/* A leak on request, which the trace must show. */
static __attribute__((noinline)) void leak(uint8_t secret)
{
    static volatile uint8_t table[256];
    for (uint8_t bits = secret; request.leak == LEAK_BY_BRANCH && bits != 0; bits >>= 1)
        table[0] = 1;
    if (request.leak == LEAK_BY_INDEX)
        table[0] = table[secret];
}

static void observe(void *key, ntrugen_stage stage)
{
    trace_mark(stage);
    answer.candidates += stage == NTRUGEN_STAGE_SAMPLE;
    for (size_t i = 0; request.leak != NO_LEAK && stage == NTRUGEN_STAGE_DESCEND && i < 16; i++)
        leak((uint8_t)((ntrugen_key *)key)->f[i]);
}

static bool make_pair(const ntrugen_scheme *scheme)
{
    ntrugen_key key;
    const ntrugen_options options = {(ntrugen_rng)request.rng, request.index, NULL, observe, &key};
    trace_mark(PART_DERIVE);
    if (ntrugen_keygen(&key, scheme, request.seed, request.seed_size, &options, work, sizeof work) !=
        NTRUGEN_OK)
        return false;
    trace_mark(PART_ENCODE);
    bool encoded = ntrugen_encode_pair(private_key, sizeof private_key, public_key, sizeof public_key, &key,
                                       NTRUGEN_PRIVATE) == NTRUGEN_OK;
    for (ntrugen_container container = NTRUGEN_HEX; container <= NTRUGEN_PEM; container++) {
        const ntrugen_format format = {.kind = NTRUGEN_PRIVATE, .container = container};
        if (ntrugen_encoded_size(scheme, format) != 0)
            encoded &= ntrugen_encode(text, sizeof text, NULL, &key, format) == NTRUGEN_OK;
    }
    ntrugen_key_wipe(&key);
    trace_mark(PART_NONE);
    return encoded;
}

int main(void)
{
    while (bare_read(&request, sizeof request)) {
        const ntrugen_scheme *scheme = ntrugen_scheme_find(request.scheme);
        answer.candidates = 0;
        if (scheme == NULL || !make_pair(scheme))
            return 1;
        answer.private_size = (uint32_t)ntrugen_wire_size(scheme, NTRUGEN_PRIVATE);
        answer.public_size = (uint32_t)ntrugen_wire_size(scheme, NTRUGEN_PUBLIC);
        bare_write(&answer, sizeof answer);
        bare_write(private_key, answer.private_size);
        bare_write(public_key, answer.public_size);
    }
    return 0;
}
