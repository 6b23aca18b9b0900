/* Linked into a copy of the command, where the first try at the index UNDECIDED_INDEX is undecided.
 * Real seeds that do this are too rare to find. */
#include <stdatomic.h>
#include <stdlib.h>

#include "ntrugen/ntrugen.h"

__typeof__(ntrugen_keygen) __real_ntrugen_keygen, __wrap_ntrugen_keygen;

ntrugen_status __wrap_ntrugen_keygen(ntrugen_key *key, const ntrugen_scheme *scheme, const uint8_t *seed,
                                     size_t seed_size, const ntrugen_options *options, void *work,
                                     size_t work_size)
{
    static atomic_flag tried = ATOMIC_FLAG_INIT;
    const char *index = getenv("UNDECIDED_INDEX");
    if (index != NULL && options->index == strtoull(index, NULL, 10) && !atomic_flag_test_and_set(&tried)) {
        *key = (ntrugen_key){0};
        return NTRUGEN_ERR_UNDECIDED;
    }
    return __real_ntrugen_keygen(key, scheme, seed, seed_size, options, work, work_size);
}
