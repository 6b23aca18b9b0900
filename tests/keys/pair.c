/* ntrugen_key_from_pair: a Falcon key from the caller's own f and g. */
#include "tests/keys/support.h"

static uint8_t work[WORK_SIZE], other_work[WORK_SIZE];

/* In exactly the stated room, which is zero again after an error. */
static ntrugen_status from_pair(ntrugen_key *key, const char *name, const int8_t *f, const int8_t *g)
{
    const ntrugen_scheme *scheme = ntrugen_scheme_find(name);
    size_t size = ntrugen_pair_work_size(scheme);
    CHECK(size < WORK_SIZE);
    memset(other_work, 0, sizeof other_work);
    ntrugen_status status = ntrugen_key_from_pair(key, scheme, f, g, NULL, other_work + 1, size);
    CHECK(status == NTRUGEN_OK || (!key->scheme && all_zero(other_work, sizeof other_work)));
    return status;
}

static void our_own_pairs(const char *scheme)
{
    ntrugen_key key, made;
    wire_key expected, got;
    make_key(&key, scheme, 0, work);
    CHECK(from_pair(&made, scheme, key.f, key.g) == NTRUGEN_OK);
    for (ntrugen_kind kind = NTRUGEN_PUBLIC; kind <= NTRUGEN_PRIVATE; kind++) {
        CHECK(write_wire(&expected, &key, kind) == NTRUGEN_OK && write_wire(&got, &made, kind) == NTRUGEN_OK);
        CHECK(same_wire(&got, &expected));
    }
    ntrugen_key_wipe(&made);
    CHECK(all_zero(other_work, sizeof other_work));
}

/* The verdicts are those of tests/model/falcon.py. */
static void small_pairs(void)
{
    static const struct {
        int8_t f[4], g[4];
        ntrugen_status status;
    } CASES[] = {
        {{80, 0, 0, 0}, {0, 81, 0, 0}, NTRUGEN_OK}, /* f has an even sum */
        {{100, 0, 0, 0}, {0, 99, 0, 0}, NTRUGEN_ERR_LENGTH_BOUND},
        {{0, 0, 0, 0}, {0, 0, 0, 0}, NTRUGEN_ERR_ORTHOGONAL_BOUND},
        {{3, 1, 0, 1}, {1, 0, 2, 0}, NTRUGEN_ERR_ORTHOGONAL_BOUND},
        {{-128, 0, 0, 0}, {1, 0, 0, 0}, NTRUGEN_ERR_RANGE},
        {{108, 0, 25, 0}, {1, 0, 0, 0}, NTRUGEN_ERR_NOT_INVERTIBLE}, /* 108^2 + 25^2 = q */
        {{80, 0, 0, 0}, {0, 82, 0, 0}, NTRUGEN_ERR_NOT_COPRIME},
        {{81, 0, 0, 0}, {0, 75, 0, 0}, NTRUGEN_ERR_NOT_COPRIME},
        {{95, 0, 0, 0}, {1, 0, 0, 0}, NTRUGEN_ERR_RANGE}, /* G is 129 */
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        ntrugen_key key;
        wire_key bytes;
        CHECK(from_pair(&key, "falcon-4", CASES[i].f, CASES[i].g) == CASES[i].status);
        if (key.scheme)
            CHECK(write_wire(&bytes, &key, NTRUGEN_PRIVATE) == NTRUGEN_OK &&
                  read_wire(&key, "falcon-4", NTRUGEN_PRIVATE, &bytes, work) == NTRUGEN_OK);
    }
}

static void refusals(void)
{
    const ntrugen_scheme *scheme = ntrugen_scheme_find("falcon-4");
    const int8_t f[4] = {80}, g[4] = {0, 81};
    ntrugen_key key;
    CHECK(from_pair(&key, "hawk-256", f, g) == NTRUGEN_ERR_UNSUPPORTED);
    CHECK(from_pair(&key, "falcon-4", NULL, g) == NTRUGEN_ERR_ARGUMENT);
    CHECK(from_pair(&key, "falcon-4", f, (int8_t *)other_work + 100) == NTRUGEN_ERR_ARGUMENT);
    CHECK(ntrugen_key_from_pair(&key, scheme, f, g, NULL, work, ntrugen_pair_work_size(scheme) - 1) ==
          NTRUGEN_ERR_WORK_SIZE);
}

int main(void)
{
    for (size_t i = 0; ntrugen_scheme_at(i); i++) {
        if (ntrugen_scheme_family(ntrugen_scheme_at(i)) == NTRUGEN_FALCON)
            our_own_pairs(ntrugen_scheme_name(ntrugen_scheme_at(i)));
    }
    small_pairs();
    refusals();
    return 0;
}
