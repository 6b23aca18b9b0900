/* No file may use more instructions than the rest. See ../../immintrin.h. */
#ifndef NG_TARGET_H
#define NG_TARGET_H

#include <immintrin.h>

#include "lib/base/config.h"

#define NG_TARGET_BEGIN(features)
#define NG_TARGET_END
#define NG_KEEP_IN_REGISTER(vector) ((void)0)

#endif
