/* The vector operations with one lane. This file is also their definition: the other files in this
 * directory do the same in each lane. A vec also takes C's operators, and an svec shifts with its sign. */
#ifndef NG_VEC_SCALAR_H
#define NG_VEC_SCALAR_H

#include "lib/base/bytes.h"
#include "lib/kernels/prime.h"

#define VEC_LOG_LANES 0
#define VEC_IOTA 0    /* each lane's number */
#define FUSE_LEVELS 1 /* whether the NTT is faster with two levels in a pass */

typedef uint32_t vec;
typedef int32_t svec;
typedef int64_t vec64; /* 64 bits for each lane */

/* The hashes need only C's operators, so they can use the 16-byte vectors that every x86-64 has. */
#if NG_X86
#include <emmintrin.h>

#define KECCAK_LANES 2
#define BLAKE_IOTA 0, 1, 2, 3
typedef uint64_t keccak_vec __attribute__((vector_size(16)));
typedef uint32_t blake_vec __attribute__((vector_size(16)));

/* Swapping the halves of each word takes two shuffles, and needs no copy. */
NG_INLINE blake_vec blake_rotate(blake_vec x, unsigned bits)
{
    if (bits == 16)
        return (blake_vec)_mm_shufflehi_epi16(_mm_shufflelo_epi16((__m128i)x, 0xB1), 0xB1);
    return NG_ROTATE32(x, bits);
}
#else
#define KECCAK_LANES 1
typedef uint64_t keccak_vec;
#endif

NG_INLINE vec vec_load_small(const int8_t *a)
{
    return (vec)a[0];
}

/* Stores the low byte of each 16-bit half. */
NG_INLINE void vec_store_halves(int8_t *out, vec x)
{
    out[0] = (int8_t)x;
    out[1] = (int8_t)(x >> 16);
}

/* Adds 1 to each half of count where that of x, at most 2^15, is no more than limit, below 2^15. */
NG_INLINE vec vec_count_halves(vec count, vec x, uint16_t limit)
{
    /* The barrier lets Arm shift as it adds. */
    return count + (ct_barrier(((limit + 0x8000U) * 0x10001U - x) & 0x80008000U) >> 15);
}

/* Falcon's sampler does those two on 16-byte vectors as well. */
#if NG_X86
#define HALVES_WORDS 8
typedef blake_vec halves_vec;
typedef int16_t signed_halves __attribute__((vector_size(16)));
typedef int8_t low_bytes __attribute__((vector_size(8)));

NG_INLINE void halves_store(int8_t *out, halves_vec x)
{
    low_bytes bytes = __builtin_convertvector((signed_halves)x, low_bytes);
    ng_copy(out, &bytes, sizeof bytes);
}

/* x - 1 is from -1 to 2^15 - 1, so the signed comparison is right. */
NG_INLINE halves_vec halves_count(halves_vec count, halves_vec x, uint16_t limit)
{
    typedef uint16_t unsigned_halves __attribute__((vector_size(16)));
    signed_halves below = (signed_halves)((unsigned_halves)x - 1);
    return (halves_vec)((signed_halves)count - (below < (int16_t)limit));
}
#endif

NG_INLINE vec vec_rotate(vec x, unsigned bits)
{
    return NG_ROTATE32(x, bits);
}

NG_INLINE keccak_vec keccak_rotate(keccak_vec x, unsigned bits)
{
    return NG_ROTATE64(x, bits);
}

/* For x from 1. */
NG_INLINE vec vec_leading_zeros(vec x)
{
    return ct_barrier(ng_leading_zeros(x)); /* or a compiler makes SSE2 of the shifts, through floats */
}

/* From [-p, p) to [0, p). */
NG_INLINE vec vec_mod_lift(vec x, vec p)
{
    return ng_mod_lift(x, p);
}

/* From [0, 2 p) to [0, p). */
NG_INLINE vec vec_mod_drop(vec x, vec p)
{
    return vec_mod_lift(x - p, p);
}

/* Lane i takes lane index[i] of x. */
NG_INLINE vec vec_permute(vec x, vec index)
{
    (void)index;
    return x;
}

/* In blocks of 2^log_block lanes, swaps each odd block of pair[0] with the even block of pair[1] that
 * lies before it. For log_block < VEC_LOG_LANES. */
NG_INLINE void vec_exchange(const vec pair[2], int log_block)
{
    (void)pair;
    (void)log_block;
}

/* From the even and the odd entries of 2 vectors' worth to their natural order, and back. */
NG_INLINE void vec_zip(const vec pair[2])
{
    (void)pair;
}

NG_INLINE void vec_unzip(const vec pair[2])
{
    (void)pair;
}

/* The signed product. */
NG_INLINE vec64 vec64_mul(vec a, vec b)
{
    return ng_mul32((int32_t)a, (int32_t)b);
}

/* z + a b and z - a b, modulo 2^64. */
NG_INLINE vec64 vec64_mul_add(vec64 z, vec a, vec b)
{
    return (vec64)((uint64_t)z + (uint64_t)vec64_mul(a, b));
}

NG_INLINE vec64 vec64_mul_sub(vec64 z, vec a, vec b)
{
    return (vec64)((uint64_t)z - (uint64_t)vec64_mul(a, b));
}

NG_INLINE vec vec64_low(vec64 z)
{
    return (vec)z;
}

NG_INLINE vec vec64_high(vec64 z)
{
    return (vec)((uint64_t)z >> 32);
}

/* z/2^32 modulo p, in (-p, p), for |z| < p 2^31. inverse is 1/p modulo 2^32; the barrier has it negated
 * outside the loop. */
NG_INLINE vec vec64_reduce(vec64 z, vec p, vec inverse)
{
    return vec64_high(vec64_mul_add(z, (vec)z * ct_barrier(0 - inverse), p));
}

#include "lib/kernels/vec/common.h"
#endif
