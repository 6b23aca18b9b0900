/* The entry points of key generation: generators, refusals, and what is left in memory. */
#include "lib/ntrugen/schemes/key.h"
#include "lib/ntrugen/schemes/stream.h"
#include "tests/lib/support.h"

static uint8_t work[1 << 17];
static const uint8_t SEED[64] = {7};

static bool all_equal(const uint8_t *from, const uint8_t *to, uint8_t byte)
{
    while (from < to && *from == byte)
        from++;
    return from == to;
}

typedef struct {
    ng_stream stream;
    size_t constant_calls; /* before the stream starts */
    uint8_t constant;
    size_t calls_left; /* before it fails */
} script;

static int scripted(void *context, uint8_t *out, size_t size)
{
    script *s = context;
    if (s->calls_left-- == 0)
        return -1;
    if (s->constant_calls > 0) {
        s->constant_calls--;
        memset(out, s->constant, size);
    } else {
        ng_stream_read(&s->stream, out, size);
    }
    return 0;
}

/* Its stream is the one that test_keygen draws from for index 0. */
static ntrugen_status run_script(ntrugen_key *key, const ntrugen_scheme *scheme, script s)
{
    uint8_t stream_key[32];
    ng_arena arena = test_arena();
    ng_stream_key(stream_key, SEED, 32, scheme->name, &(ntrugen_options){0});
    ng_stream_open(&s.stream, NTRUGEN_RNG_SHAKE256, stream_key, 32, NULL, &arena);
    memset(work, 0, sizeof work);
    ntrugen_status status = ntrugen_keygen_from(key, scheme, scripted, &s, NULL, work, sizeof work);
    CHECK(status == NTRUGEN_OK || (!key->scheme && all_equal(work, work + sizeof work, 0)));
    return status;
}

static void generators(const ntrugen_scheme *scheme)
{
    size_t size = (size_t)4 << scheme->logn;
    ntrugen_key expected;
    ntrugen_key key;
    CHECK(test_keygen(&expected, scheme, 0, NULL) == NTRUGEN_OK);
    CHECK(run_script(&key, scheme, (script){.calls_left = SIZE_MAX}) == NTRUGEN_OK);
    CHECK(memcmp(key.f, expected.f, size) == 0);
    CHECK(run_script(&key, scheme, (script){.calls_left = 0}) == NTRUGEN_ERR_GENERATOR);
    script stuck = {.constant_calls = SIZE_MAX, .calls_left = 2};
    CHECK(run_script(&key, scheme, stuck) == NTRUGEN_ERR_GENERATOR);
    stuck.calls_left = SIZE_MAX;
    CHECK(run_script(&key, scheme, stuck) == NTRUGEN_ERR_EXHAUSTED);

    /* The cap must sit far out: hawk-256 passes 1500 candidates once in 2^30 keys. */
    if (strcmp(scheme->name, "hawk-256") == 0) {
        CHECK(run_script(&key, scheme, (script){.constant_calls = 3000, .calls_left = SIZE_MAX}) ==
              NTRUGEN_OK);
        CHECK(memcmp(key.f, expected.f, size) == 0);
    }
}

static void refusals(const ntrugen_scheme *scheme)
{
    size_t size = ntrugen_work_size(scheme);
    ntrugen_key key = {.scheme = scheme};
    ntrugen_options options = {.rng = (ntrugen_rng)2};
    memset(work, 0xAA, sizeof work);
    CHECK(ntrugen_keygen(&key, scheme, SEED, 31, NULL, work, size) == NTRUGEN_ERR_SEED_SIZE && !key.scheme);
    CHECK(ntrugen_keygen(&key, scheme, SEED, 65, NULL, work, size) == NTRUGEN_ERR_SEED_SIZE);
    CHECK(ntrugen_keygen(&key, scheme, SEED, 32, NULL, work, size - 1) == NTRUGEN_ERR_WORK_SIZE);
    CHECK(ntrugen_keygen(&key, scheme, SEED, 32, &options, work, size) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_keygen(&key, NULL, SEED, 32, NULL, work, size) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_keygen(&key, scheme, NULL, 32, NULL, work, size) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_keygen(NULL, scheme, SEED, 32, NULL, work, size) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_keygen(&key, scheme, work, 32, NULL, work + 31, size) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_keygen(&key, scheme, work + size - 1, 32, NULL, work, size) == NTRUGEN_ERR_ARGUMENT);
    options = (ntrugen_options){.index = 1};
    CHECK(ntrugen_keygen_from(&key, scheme, scripted, NULL, &options, work, size) == NTRUGEN_ERR_ARGUMENT);
    CHECK(all_equal(work, work + sizeof work, 0xAA));
}

/* At any alignment, the stated size is enough, nothing outside it is touched, and only the key is left. */
static void work_buffer(const ntrugen_scheme *scheme, const ntrugen_backend *backend, size_t offset)
{
    size_t size = ntrugen_work_size(scheme);
    uint8_t *start = work + 64 + offset;
    ntrugen_key key;
    ntrugen_options options = {.backend = backend, .index = offset};
    memset(work, 0xAA, sizeof work);
    memset(start, 0, size);
    CHECK(ntrugen_keygen(&key, scheme, SEED, 64, &options, start, size) == NTRUGEN_OK);
    CHECK(all_equal(work, start, 0xAA) && all_equal(start + size, work + sizeof work, 0xAA));
    CHECK(all_equal(ng_key_end(&key), start + size, 0) && !all_equal(start, start + size, 0));
    ntrugen_key_wipe(&key);
    CHECK(all_equal(start, start + size, 0) && !key.scheme);
}

int main(void)
{
    for (size_t i = 0; ntrugen_scheme_at(i); i++) {
        const ntrugen_scheme *scheme = ntrugen_scheme_at(i);
        CHECK(ntrugen_scheme_find(ntrugen_scheme_name(scheme)) == scheme);
        generators(scheme);
        refusals(scheme);
        FOR_EACH_BACKEND (backend) {
            CHECK(ntrugen_backend_find(ntrugen_backend_name(backend)) == backend);
            for (size_t offset = 0; offset < 64; offset += 9)
                work_buffer(scheme, backend, offset);
        }
    }
    CHECK(!ntrugen_scheme_find("falcon") && !ntrugen_scheme_find(NULL) && !ntrugen_backend_find("sse"));
    return 0;
}
