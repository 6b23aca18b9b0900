#include <ntrugen/formats.h>

static uint8_t work[22 * 512]; /* at least ntrugen_work_size(scheme) */
static uint8_t private_key[1281], public_key[897]; /* ntrugen_wire_size */

ntrugen_status make_pair(const uint8_t seed[32])
{
    const ntrugen_options options = {.rng = NTRUGEN_RNG_CHACHA8};
    ntrugen_key key;
    ntrugen_status status =
        ntrugen_keygen(&key, ntrugen_scheme_find("falcon-512"), seed, 32, &options, work, sizeof work);
    if (status == NTRUGEN_OK)
        status = ntrugen_encode_pair(private_key, sizeof private_key, public_key, sizeof public_key, &key,
                                     NTRUGEN_PRIVATE);
    ntrugen_key_wipe(&key);
    return status;
}
