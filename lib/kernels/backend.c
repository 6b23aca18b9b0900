/* Which back ends this CPU runs. */
#include "lib/kernels/backend.h"

#include <stdbool.h>

#include "lib/base/bytes.h"

static const ntrugen_backend *fastest(void)
{
#if NG_X86
    /* The built-in reads CPUID, and XGETBV for the registers that the system saves. */
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2"))
        return &ng_backend_portable;
    bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                  __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                  __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512ifma");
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
