/* Prints signatures by one key under a generator that is stuck, on the portable back end: the nonce and a
 * hash of the rest, one a line. builds.bats compares what different builds of the signer print. */
#include "tests/sign/fixture.h"

int main(void)
{
    fixture *t = fixture_open(9, 1, ntrugen_backend_find("portable"));
    for (unsigned count = 0; count < 200; count++) {
        ntrugen_signature signature;
        uint64_t hash = 0;
        t->random = 0;
        CHECK(fixture_sign(t, &signature, &(ntrugen_message){.data = &count, .size = sizeof count}) ==
              NTRUGEN_OK);
        for (size_t i = 1; i <= 40; i++)
            printf("%02x", signature.bytes[i]);
        for (size_t i = 0; i < signature.size; i++)
            hash = test_random(&(uint64_t){hash ^ signature.bytes[i]});
        printf(" %016llx\n", (unsigned long long)hash);
    }
    fixture_close(t);
    return 0;
}
