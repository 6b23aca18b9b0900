/* Whether an x86-64 has a feature, by the compiler's name for it and glibc's. Both read CPUID, and XGETBV for
 * the registers that the system saves. glibc has done so already, which matters in a virtual machine, where
 * each CPUID takes microseconds. */
#ifndef NG_CPU_H
#define NG_CPU_H

#if defined(__x86_64__) && __has_include(<sys/platform/x86.h>)
#include <sys/platform/x86.h>
#define NG_CPU_HAS(name, NAME) CPU_FEATURE_ACTIVE(NAME)
#elif defined(__x86_64__)
#define NG_CPU_HAS(name, NAME) (__builtin_cpu_init(), __builtin_cpu_supports(name))
#endif

#endif
