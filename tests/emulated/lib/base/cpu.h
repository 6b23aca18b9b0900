/* The choice of back ends is told that the CPU has everything. The wiping of registers, which does not know
 * of back ends, is told that it has nothing. See ../../immintrin.h. */
#ifndef NG_CPU_H
#define NG_CPU_H

#ifdef NG_BACKEND_H
#define NG_CPU_HAS(name, NAME) 1
#else
#define NG_CPU_HAS(name, NAME) 0
#endif

#endif
