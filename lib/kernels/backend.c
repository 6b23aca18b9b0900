/* Which back ends this CPU runs. */
#include "lib/kernels/backend.h"

#include <stdbool.h>

#include "lib/base/bytes.h"
#include "lib/base/cpu.h"

static const ntrugen_backend *fastest(void)
{
#if NG_X86
    if (!NG_CPU_HAS("avx2", AVX2) || !NG_CPU_HAS("bmi", BMI1) || !NG_CPU_HAS("bmi2", BMI2))
        return &ng_backend_portable;
    bool avx512 = NG_CPU_HAS("avx512f", AVX512F) && NG_CPU_HAS("avx512vl", AVX512VL) &&
                  NG_CPU_HAS("avx512bw", AVX512BW) && NG_CPU_HAS("avx512dq", AVX512DQ) &&
                  NG_CPU_HAS("avx512cd", AVX512CD) && NG_CPU_HAS("avx512ifma", AVX512_IFMA);
    return avx512 ? &ng_backend_avx512 : &ng_backend_avx2;
#elif NG_NEON
    return &ng_backend_neon;
#else
    return &ng_backend_portable;
#endif
}

const ntrugen_backend *ntrugen_backend_at(size_t index)
{
    const ntrugen_backend *backend = fastest();
    for (; backend && index > 0; index--)
        backend = backend->narrower;
    return backend;
}

const ntrugen_backend *ntrugen_backend_find(const char *name)
{
    const ntrugen_backend *backend = name ? fastest() : NULL;
    while (backend && !ng_same_text(backend->name, name))
        backend = backend->narrower;
    return backend;
}

const char *ntrugen_backend_name(const ntrugen_backend *backend)
{
    return ng_backend(backend)->name;
}
