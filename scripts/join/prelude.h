#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "ntrugen.h"

/* The library hands out the same memory as different types, so the compiler must not tell accesses apart by
 * their type. gcc can be told so. For clang, every structure and every type of number below may alias. */
#ifdef __clang__
#define NG_MAY_ALIAS __attribute__((may_alias))
#else
#define NG_MAY_ALIAS
#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__) && UINTPTR_MAX > 0xFFFFFFFF
#pragma GCC optimize("O3")
#endif
#pragma GCC optimize("no-strict-aliasing")
#endif
typedef int16_t NG_MAY_ALIAS any_int16_t;
typedef uint16_t NG_MAY_ALIAS any_uint16_t;
typedef int32_t NG_MAY_ALIAS any_int32_t;
typedef uint32_t NG_MAY_ALIAS any_uint32_t;
typedef int64_t NG_MAY_ALIAS any_int64_t;
typedef uint64_t NG_MAY_ALIAS any_uint64_t;
typedef double NG_MAY_ALIAS any_double;

/* Functions that pass vectors are called only from their own part, so their calling convention is ours. */
#pragma GCC diagnostic ignored "-Wpsabi"
/* A part need not use all that its headers define. */
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wunused-function"

/* A function is not inlined into another part, just as in a build from separate files. That keeps secrets out
 * of the frames of entry points, which are not wiped. */
#define NG_APART __attribute__((noinline))

/* What the parts share is not for the user. */
#ifdef _WIN32
#define NG_HIDDEN
#else
#define NG_HIDDEN __attribute__((visibility("hidden")))
#endif
