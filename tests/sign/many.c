/* Many signatures in one call: each verdict is that of the call for one. */
#include "tests/sign/fixture.h"

/* With the nonce, messages end on each side of the first two blocks. */
#define COUNT 260

static uint8_t text[5000], many_work[1 << 15];
static ntrugen_signature signatures[COUNT];
static ntrugen_verify_item items[COUNT];
static ntrugen_status verdicts[COUNT + 1];

static void make_items(fixture *const keys[2])
{
    for (size_t i = 0; i < COUNT; i++) {
        fixture *t = keys[i % 3 == 0];
        ntrugen_message message = {.data = i ? text : NULL, .size = i == 7 ? sizeof text : i};
        t->options.format = i % 2 ? NTRUGEN_SIGNATURE_PADDED : NTRUGEN_SIGNATURE_COMPRESSED;
        CHECK(fixture_sign(t, signatures + i, &message) == NTRUGEN_OK);
        items[i] = (ntrugen_verify_item){t->public_key,      t->public_size, signatures[i].bytes,
                                         signatures[i].size, message.data,   message.size};
    }
}

/* In runs, so that lanes also meet several bad items in a row. */
static void spoil_items(void)
{
    for (size_t i = 1; i < COUNT; i++) {
        if (i % 16 == 1)
            items[i].message_size--;
        if (i % 16 == 2 || i > COUNT - 6)
            items[i].signature_size = i % 41;
        if (i % 16 == 3)
            items[i].public_key_size--;
        if (i % 16 == 9)
            signatures[i].bytes[1 + i % 40] ^= 1;
    }
}

static void compare(fixture *t, size_t first, size_t count, const ntrugen_backend *backend)
{
    size_t work_size = ntrugen_verify_many_work_size(t->scheme);
    uint8_t *work = malloc(work_size + 1);
    CHECK(work);
    memset(verdicts, 0x7F, sizeof verdicts);
    ntrugen_status expected = NTRUGEN_OK;
    ntrugen_status status =
        ntrugen_verify_many(verdicts, t->scheme, items + first, count, backend, work + 1, work_size);
    for (size_t i = 0; i < count; i++) {
        const ntrugen_verify_item *item = items + first + i;
        ntrugen_message message = {.data = item->message, .size = item->message_size};
        CHECK(verdicts[i] == ntrugen_verify_encoded(t->scheme, item->public_key, item->public_key_size,
                                                    item->signature, item->signature_size, &message, backend,
                                                    t->verify_work, t->verify_work_size));
        expected = verdicts[i] == NTRUGEN_OK ? expected : NTRUGEN_ERR_SIGNATURE;
    }
    CHECK(status == expected && *(uint8_t *)(verdicts + count) == 0x7F);
    free(work);
}

static void test_degree(unsigned logn)
{
    fixture *const keys[2] = {fixture_open(logn, 1, NULL), fixture_open(logn, 2, NULL)};
    make_items(keys);
    for (int spoilt = 0; spoilt < 2; spoilt++) {
        for (size_t i = 0; ntrugen_backend_at(i); i++) {
            for (size_t count = 0; count < 10; count++)
                compare(keys[0], count, count, ntrugen_backend_at(i));
            compare(keys[0], 0, COUNT, ntrugen_backend_at(i));
            for (size_t j = 0; !spoilt && j < COUNT; j++)
                CHECK(verdicts[j] == NTRUGEN_OK);
        }
        if (!spoilt)
            spoil_items();
    }
    CHECK(verdicts[0] == NTRUGEN_OK && verdicts[2] == NTRUGEN_ERR_SIGNATURE_ENCODING &&
          verdicts[3] == NTRUGEN_ERR_ENCODING && (logn < 5 || verdicts[1] == NTRUGEN_ERR_SIGNATURE));
    fixture_close(keys[0]);
    fixture_close(keys[1]);
}

static void refuses(const ntrugen_scheme *scheme, ntrugen_verify_item item, size_t work_size,
                    ntrugen_status status)
{
    ntrugen_verify_item pair[2] = {{text, 1, text, 1, text, 1}, item};
    verdicts[0] = verdicts[1] = NTRUGEN_OK;
    CHECK(ntrugen_verify_many(verdicts, scheme, pair, 2, NULL, many_work, work_size) == status);
    CHECK(verdicts[0] == status && verdicts[1] == status);
}

static void test_wrong_calls(void)
{
    const ntrugen_scheme *scheme = falcon(9);
    size_t size = ntrugen_verify_many_work_size(scheme);
    refuses(NULL, (ntrugen_verify_item){text, 1, text, 1, text, 1}, size, NTRUGEN_ERR_ARGUMENT);
    refuses(scheme, (ntrugen_verify_item){text, 1, text, 1, text, 1}, size - 1, NTRUGEN_ERR_WORK_SIZE);
    refuses(scheme, (ntrugen_verify_item){NULL, 1, text, 1, text, 1}, size, NTRUGEN_ERR_ARGUMENT);
    refuses(scheme, (ntrugen_verify_item){text, 1, NULL, 1, text, 1}, size, NTRUGEN_ERR_ARGUMENT);
    refuses(scheme, (ntrugen_verify_item){text, 1, text, 1, NULL, 1}, size, NTRUGEN_ERR_ARGUMENT);
    refuses(scheme, (ntrugen_verify_item){text, 1, text, 1, many_work, 1}, size, NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_verify_many(NULL, scheme, items, 1, NULL, many_work, size) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_verify_many(NULL, scheme, NULL, 0, NULL, many_work, size) == NTRUGEN_OK);
}

int main(void)
{
    seeded_generator(&(uint64_t){1}, text, sizeof text);
    test_degree(2);
    test_degree(5);
    test_degree(9);
    test_degree(10);
    test_wrong_calls();
    return 0;
}
