/* How far a key from a program that rounds may be from ours: the orthogonal bound, and BAT's w. */
#include "ntrugen/sign.h"
#include "tests/keys/support.h"

static uint8_t work[WORK_SIZE], other_work[WORK_SIZE];

/* Its orthogonal length is 16822.412112, where the bound is 16822.4121. */
static void at_the_bound(void)
{
    wire_key in, out;
    FILE *file = fopen("tests/fixtures/samples/at-the-bound.sk", "rb");
    CHECK(file);
    in.size = fread(in.bytes, 1, sizeof in.bytes, file);
    CHECK(fclose(file) == 0);

    ntrugen_key key, made;
    for (size_t i = 0; ntrugen_backend_at(i); i++) {
        CHECK(ntrugen_decode(&key, NULL, in.bytes, in.size,
                             &(ntrugen_decode_options){.backend = ntrugen_backend_at(i)}, work,
                             WORK_SIZE) == NTRUGEN_OK);
        CHECK(write_wire(&out, &key, NTRUGEN_PRIVATE) == NTRUGEN_OK && same_wire(&in, &out));
    }
#if NTRUGEN_WITH_SIGNER
    static uint8_t memory[WORK_SIZE];
    ntrugen_signer *signer;
    CHECK(ntrugen_signer_from_key(&signer, &key, NULL, memory, WORK_SIZE, other_work, WORK_SIZE) ==
          NTRUGEN_OK);
#endif
    /* No new key is made of that pair. */
    CHECK(ntrugen_key_from_pair(&made, key.scheme, key.f, key.g, NULL, other_work, WORK_SIZE) ==
          NTRUGEN_ERR_ORTHOGONAL_BOUND);
}

/* Writes the key with one entry of w moved, and reads it back. */
static ntrugen_status verdict_on_w(const ntrugen_key *key, size_t i, int32_t value)
{
    int32_t w[1024];
    memcpy(w, key->w, ntrugen_scheme_degree(key->scheme) * sizeof *w);
    w[i] = value;
    ntrugen_key moved = {key->scheme,
                         key->f,
                         key->g,
                         key->F,
                         key->G,
                         key->h,
                         .w = w,
                         .kgseed = key->kgseed,
                         .kgseed_size = key->kgseed_size};
    wire_key bytes;
    CHECK(write_wire(&bytes, &moved, NTRUGEN_PRIVATE) == NTRUGEN_OK);
    ntrugen_status status =
        read_wire(&moved, ntrugen_scheme_name(key->scheme), NTRUGEN_PRIVATE, &bytes, other_work);
    CHECK(status != NTRUGEN_OK || (moved.w[i] == value && moved.no_compact_form));
    return status;
}

static void bat_w(const char *scheme)
{
    ntrugen_key key;
    make_key(&key, scheme, 0, work);
    size_t n = ntrugen_scheme_degree(key.scheme);
    for (size_t i = 0; i < n; i += n / 3) {
        for (int32_t sign = -1; sign <= 1; sign += 2) {
            CHECK(verdict_on_w(&key, i, key.w[i] + sign) == NTRUGEN_OK);
            CHECK(verdict_on_w(&key, i, key.w[i] + 2 * sign) == NTRUGEN_ERR_W_MISMATCH);
        }
        for (unsigned bit = 1; bit < 17; bit++)
            CHECK(verdict_on_w(&key, i, key.w[i] ^ 1 << bit) != NTRUGEN_OK);
    }
}

int main(void)
{
    at_the_bound();
    bat_w("bat-128-256");
    bat_w("bat-257-512");
    bat_w("bat-769-1024");
    return 0;
}
