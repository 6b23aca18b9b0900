#!/usr/bin/env python3
"""The roots of the transform modulo 12289: lib/kernels/modq_roots.c."""

from emit import braces, emit

Q = 12289
LOGN = 10
# The least number of the order 2048.
PSI = next(x for x in range(2, Q) if pow(x, 1 << LOGN, Q) == Q - 1)


def root(k: int, sign: int) -> int:
    exponent = int(f"{k:0{LOGN}b}"[::-1], 2)
    return (2**16 * pow(PSI, sign * exponent, Q) + Q // 2) % Q - Q // 2


def rows(indices: list[int]) -> str:
    return "\n".join(braces(root(k, sign) for k in indices) + "," for sign in (1, -1))


def main() -> None:
    body = f"""#include "lib/kernels/modq.h"

#if NTRUGEN_SMALL
const int16_t NG_MODQ_ROOTS[2][64] = {{
{rows([*range(32), *range(0, 1 << LOGN, 32)])}
}};
#else
const int16_t NG_MODQ_ROOTS[2][1 << NG_MODQ_MAX_LOGN] __attribute__((aligned(32))) = {{
{rows([*range(1 << LOGN)])}
}};
#endif
"""
    emit("lib/kernels/modq_roots.c", f"The roots of the transform modulo {Q}, for psi = {PSI}.", body)


if __name__ == "__main__":
    main()
