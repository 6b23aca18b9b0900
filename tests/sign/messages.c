/* Streamed messages, repeated attempts, and what becomes of a generator that is stuck. */
#include "lib/verify/verify.h"
#include "tests/sign/fixture.h"

static uint8_t text[5000];

/* Gives text[start .. end) in pieces. */
typedef struct {
    size_t start, end, piece, next;
    int rewinds;
    bool read_fails, rewind_fails;
} reader;

static int read_piece(void *context, const uint8_t **piece, size_t *size)
{
    reader *r = context;
    *piece = text + r->next;
    *size = r->end - r->next < r->piece ? r->end - r->next : r->piece;
    r->next += *size;
    return r->read_fails && r->next == r->end;
}

static int rewind_reader(void *context)
{
    reader *r = context;
    r->next = r->start;
    r->rewinds++;
    return r->rewind_fails;
}

static ntrugen_message streamed(reader *r, bool can_rewind)
{
    r->next = r->start;
    r->rewinds = 0;
    return (ntrugen_message){text, r->start, read_piece, can_rewind ? rewind_reader : NULL, r};
}

/* Signs from memory, with a rewind and without, and returns how many attempts that took. */
static int test_three_ways(fixture *t, reader r)
{
    ntrugen_signature expected, signature;
    uint64_t random = t->random;
    CHECK(fixture_sign(t, &expected, &(ntrugen_message){.data = text, .size = r.end}) == NTRUGEN_OK);

    t->random = random;
    ntrugen_message message = streamed(&r, true);
    CHECK(fixture_sign(t, &signature, &message) == NTRUGEN_OK && same_signature(&signature, &expected));
    int attempts = r.rewinds + 1;

    t->random = random;
    message = streamed(&r, false);
    ntrugen_status status = fixture_sign(t, &signature, &message);
    if (attempts <= 4 || r.end <= 4096)
        CHECK(status == NTRUGEN_OK && same_signature(&signature, &expected));
    else
        CHECK(status == NTRUGEN_ERR_ATTEMPTS && signature.size == 0);
    CHECK(all_zero(t->work, t->work_size));

    message = streamed(&r, false);
    CHECK(ntrugen_verify(&t->key, expected.bytes, expected.size, &message, t->options.backend, t->verify_work,
                         t->verify_work_size) == NTRUGEN_OK);
    return attempts;
}

/* At degree 4, over a quarter of attempts fail. */
static void test_streams(const ntrugen_backend *backend)
{
    const size_t pieces[] = {1, 7, 8, 96, 135, 136, 137, 1000};
    const size_t ends[] = {4096, 4097};
    fixture *t = fixture_open(2, 1, backend);
    for (size_t end = 0; end < 600; end++)
        test_three_ways(t, (reader){end % 3 ? 0 : end / 2, end, .piece = pieces[end / 2 % NG_COUNT(pieces)]});
    /* Until a fifth attempt is needed, on each side of the limit. */
    for (size_t i = 0; i < NG_COUNT(ends); i++) {
        for (int tries = 0; test_three_ways(t, (reader){10, ends[i], .piece = 1000}) < 5; tries++)
            CHECK(tries < 5000);
    }
    fixture_close(t);
}

/* A short signature that does not fit the padded size is tried again too, and under another nonce. */
static void test_padding_overflow(void)
{
    fixture *t = fixture_open(10, 1, NULL);
    ntrugen_message message = {.data = text, .size = 10};
    ntrugen_signature compressed = {0}, padded;
    uint64_t random = 0;
    for (int tries = 0; compressed.size <= 1280; tries++) {
        random = t->random;
        CHECK(tries < 20000 && fixture_sign(t, &compressed, &message) == NTRUGEN_OK);
    }
    t->options.format = NTRUGEN_SIGNATURE_PADDED;
    t->random = random;
    CHECK(test_three_ways(t, (reader){.end = 10, .piece = 3}) == 2);
    t->random = random;
    CHECK(fixture_sign(t, &padded, &message) == NTRUGEN_OK && padded.size == 1280);
    CHECK(memcmp(padded.bytes, compressed.bytes, 1 + NG_NONCE_SIZE) != 0);
    fixture_close(t);
}

static void test_failing_readers(void)
{
    fixture *t = fixture_open(2, 1, NULL);
    ntrugen_signature good, signature;
    reader r = {.end = 100, .piece = 30, .read_fails = true};
    CHECK(fixture_sign(t, &good, &(ntrugen_message){.data = text, .size = 100}) == NTRUGEN_OK);
    for (int can_rewind = 0; can_rewind < 2; can_rewind++) {
        ntrugen_message message = streamed(&r, can_rewind);
        CHECK(fixture_sign(t, &signature, &message) == NTRUGEN_ERR_MESSAGE_READ && signature.size == 0);
        CHECK(all_zero(t->work, t->work_size));
        message = streamed(&r, can_rewind);
        CHECK(fixture_verify(t, &good, &message) == NTRUGEN_ERR_MESSAGE_READ);
    }
    r = (reader){.end = 100, .piece = 30, .rewind_fails = true};
    for (int tries = 0; r.rewinds == 0; tries++) {
        ntrugen_message message = streamed(&r, true);
        ntrugen_status status = fixture_sign(t, &signature, &message);
        CHECK(tries < 100 && status == (r.rewinds ? NTRUGEN_ERR_MESSAGE_READ : NTRUGEN_OK));
    }
    fixture_close(t);
}

static int stuck_generator(void *context, uint8_t *out, size_t size)
{
    (void)context;
    memset(out, 0, size);
    return 0;
}

/* With no randomness at all, a point still gets only one signature, keys do not share nonces, and retries
 * still get somewhere. */
static void test_hedging(void)
{
    fixture *t = fixture_open(9, 1, NULL), *other = fixture_open(9, 2, NULL),
            *small = fixture_open(2, 1, NULL);
    ntrugen_message message = {.data = text, .size = 10};
    ntrugen_signature a, b;
    CHECK(fixture_sign(t, &a, &message) == NTRUGEN_OK && fixture_sign(t, &b, &message) == NTRUGEN_OK);
    CHECK(memcmp(a.bytes, b.bytes, 1 + NG_NONCE_SIZE) != 0);

    t->options.generator = other->options.generator = small->options.generator = stuck_generator;
    CHECK(fixture_sign(t, &a, &message) == NTRUGEN_OK && fixture_sign(t, &b, &message) == NTRUGEN_OK);
    CHECK(same_signature(&a, &b));
    CHECK(fixture_sign(other, &b, &message) == NTRUGEN_OK);
    CHECK(memcmp(a.bytes, b.bytes, 1 + NG_NONCE_SIZE) != 0);
    for (message.size = 0; message.size < 100; message.size++)
        CHECK(fixture_sign(small, &a, &message) == NTRUGEN_OK &&
              fixture_verify(small, &a, &message) == NTRUGEN_OK);
    fixture_close(t);
    fixture_close(other);
    fixture_close(small);
}

#ifdef __SSE2__
static int flushing_generator(void *context, uint8_t *out, size_t size)
{
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040); /* flush to zero, and denormals are zero */
    return seeded_generator(context, out, size);
}
#else
#define flushing_generator seeded_generator
#endif

/* What does not enter into the nonce does not change s2: the format, the back end that expanded the key, and
 * the treatment of subnormal numbers. */
static void test_one_signature_for_a_nonce(void)
{
    fixture *t = fixture_open(9, 1, NULL), *other = fixture_open(9, 1, ntrugen_backend_find("portable"));
    other->options =
        (ntrugen_sign_options){flushing_generator, &other->random, NTRUGEN_SIGNATURE_PADDED, NULL};
    for (ntrugen_message message = {.data = text}; message.size < 200; message.size++) {
        ntrugen_signature a, b;
        CHECK(fixture_sign(t, &a, &message) == NTRUGEN_OK && fixture_sign(other, &b, &message) == NTRUGEN_OK);
        CHECK(memcmp(a.bytes, b.bytes, a.size) == 0 && all_zero(b.bytes + a.size, b.size - a.size));
    }
    fixture_close(t);
    fixture_close(other);
}

int main(void)
{
    seeded_generator(&(uint64_t){1}, text, sizeof text);
    for (size_t i = 0; ntrugen_backend_at(i); i++)
        test_streams(ntrugen_backend_at(i));
    test_padding_overflow();
    test_failing_readers();
    test_hedging();
    test_one_signature_for_a_nonce();
    return 0;
}
