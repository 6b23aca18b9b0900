/* Made by scripts/tables/signing.py. */
#include "lib/verify/verify.h"

const uint32_t NG_NORM_BOUND[NG_MAX_LOGN + 1] = {0,       0,       208714,   428865,   892039,  1852696,
                                                 3842630, 7959734, 16468416, 34034726, 70265242};
