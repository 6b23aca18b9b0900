/* Which back ends this CPU runs. */
#include "lib/kernels/backend.h"

#include <stdbool.h>

#include "lib/base/bytes.h"
#include "lib/base/cpu.h"

/* One row a back end, fastest first. */
static const ntrugen_backend *fastest(void)
{
#define ROW(name, runs_here)                                                                                 \
    extern const ntrugen_backend ng_backend_##name;                                                          \
    if (runs_here)                                                                                           \
    return &ng_backend_##name
#if NG_X86
    bool avx2 = NG_CPU_HAS("avx2", AVX2) && NG_CPU_HAS("bmi", BMI1) && NG_CPU_HAS("bmi2", BMI2);
    ROW(avx512, avx2 && NG_CPU_HAS("avx512f", AVX512F) && NG_CPU_HAS("avx512vl", AVX512VL) &&
                    NG_CPU_HAS("avx512bw", AVX512BW) && NG_CPU_HAS("avx512dq", AVX512DQ) &&
                    NG_CPU_HAS("avx512cd", AVX512CD) && NG_CPU_HAS("avx512ifma", AVX512_IFMA));
    ROW(avx2, avx2);
#elif NG_NEON
    ROW(neon, true);
#endif
#undef ROW
    return &ng_backend_portable;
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
