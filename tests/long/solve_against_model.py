"""solve_against_model.py LIBRARY COUNT [SEED]

Compares the solver with tests/model, on COUNT pairs of each kind.
The model is slow at the top. So the rare pairs above degree 128 are checked by the equation, and by their
quotient in 700-bit fixed point."""

import ctypes
import sys
from collections import Counter
from fractions import Fraction
from functools import cache
from math import gcd, isqrt
from random import Random

import ring
from ring import Poly
from solve_pairs import KINDS

OK, TOO_LARGE, NOT_COPRIME, NOT_INVERTIBLE = 0, 15, 20, 24
MODEL_DEGREE = 128
BITS = 700
ONE = 1 << BITS
Complex = tuple[int, int]


def times(a: Complex, b: Complex) -> Complex:
    return (a[0] * b[0] - a[1] * b[1]) >> BITS, (a[0] * b[1] + a[1] * b[0]) >> BITS


@cache
def roots(n: int) -> list[Complex]:
    """exp(i pi k/n) for k below 2 n, by half angles."""
    cosine = -ONE
    for _ in range(n.bit_length() - 1):
        cosine = isqrt((ONE + cosine) * ONE // 2)
    step, table = (cosine, isqrt(ONE * ONE - cosine * cosine)), [(ONE, 0)]
    while len(table) < 2 * n:
        table.append(times(table[-1], step))
    return table


def fourier(a: list[Complex], sign: int) -> list[Complex]:
    if len(a) == 1:
        return a
    half = len(a) // 2
    odd = [times(x, roots(half)[sign * k]) for k, x in enumerate(fourier(a[1::2], sign))]
    even = fourier(a[::2], sign)
    return [(x[0] + s * y[0], x[1] + s * y[1]) for s in (1, -1) for x, y in zip(even, odd, strict=True)]


def real_quotient(a: Poly, d: Poly) -> list[Fraction]:
    """a/d for a self-adjoint d."""
    n = len(a)
    top, bottom = (fourier([times((x * ONE, 0), roots(n)[k]) for k, x in enumerate(p)], 1) for p in (a, d))
    values = [(x * ONE // y, xi * ONE // y) for (x, xi), (y, _) in zip(top, bottom, strict=True)]
    return [Fraction(times(x, roots(n)[-k])[0], n * ONE) for k, x in enumerate(fourier(values, -1))]


class Library:
    def __init__(self, path: str) -> None:
        self.calls = ctypes.CDLL(path)
        self.calls.ntrugen_solve64_work_size.restype = ctypes.c_size_t
        self.calls.ntrugen_backend_at.restype = ctypes.c_void_p
        found = (self.calls.ntrugen_backend_at(ctypes.c_size_t(i)) for i in range(4))
        self.backends = [ctypes.c_void_p(backend) for backend in found if backend]

    def arguments(self, rng: Random, f: Poly, g: Poly, q: int) -> list[object]:
        """The bound is exact, loose or absent, and the back end is any."""
        length = ring.squared_length(f + g)
        bound = rng.choice([length, length, length + length // 8, length << rng.randrange(10), 2**64 - 1])
        public = [ctypes.c_size_t(len(f)), ctypes.c_uint64(q), ctypes.c_uint64(bound)]
        size = self.calls.ntrugen_solve64_work_size(*public)
        pair = [(ctypes.c_int32 * len(p))(*p) for p in (f, g)]
        return [
            *pair,
            *public,
            rng.choice(self.backends),
            ctypes.create_string_buffer(size),
            ctypes.c_size_t(size),
        ]


def expect(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(what)


def check(library: Library, rng: Random, f: Poly, g: Poly, q: int) -> str:
    """Returns the outcome."""
    n = len(f)
    arguments = library.arguments(rng, f, g, q)
    words = [(ctypes.c_int64 * n)() for _ in range(3)]
    refinements, mantissa, exponent = ctypes.c_uint32(), ctypes.c_uint64(), ctypes.c_int32()
    status = library.calls.ntrugen_solve64(*words[:2], ctypes.byref(refinements), *arguments)
    F, G = list(words[0]), list(words[1])
    if gcd(ring.resultant(f), ring.resultant(g)) != 1:
        expect(status == NOT_COPRIME, f"status {status} for a common factor")
        return "not coprime"

    gram = ring.inner(f, g, f, g)
    one = [1] + [0] * (n - 1)
    orthogonal = (
        q * q * (ring.inverse_constant_term(gram) if n <= MODEL_DEGREE else real_quotient(one, gram)[0])
    )
    if n <= MODEL_DEGREE:
        # The model needs an f that is not zero, and (g, -f) has the solution (G, -F).
        right = ring.solve(f, g, q) if any(f) else ring.solve(g, f, q)
        assert right is not None
        right = right if any(f) else (ring.scale(-1, right[1]), right[0])
        fits = all(-(2**63) <= x < 2**63 for x in right[0] + right[1])
        expect(
            (status, (F, G)) == (OK, right) if fits else status == TOO_LARGE, f"status {status}, or F and G"
        )
    elif status == OK:
        expect(ring.sub(ring.mul(f, G), ring.mul(g, F)) == ring.scale(q, one), "the equation")
        quotient = real_quotient(ring.inner(F, G, f, g), gram)
        expect(all(-0.5 <= x + Fraction(1, 2**300) < 0.5 for x in quotient), "the reduction")
    else:
        expect(status == TOO_LARGE and orthogonal > 2**125, f"status {status}")
    if status == TOO_LARGE:
        return "too large"

    status = library.calls.ntrugen_solve64_orthogonal(
        ctypes.byref(mantissa), ctypes.byref(exponent), *arguments
    )
    error = mantissa.value * Fraction(2) ** exponent.value / orthogonal - 1
    expect(status == OK and abs(error) < 2**-50, "the orthogonal length")
    status = library.calls.ntrugen_solve64_public(words[2], *arguments)
    inverse = ring.inverse_mod(f, q)
    if inverse:
        expect(status == OK and list(words[2]) == [x % q for x in ring.mul(g, inverse)], "h")
    else:
        expect(status == NOT_INVERTIBLE, f"status {status} where there is no h")
    return "solved with refinements" if refinements.value else "solved"


def main() -> None:
    library, count = Library(sys.argv[1]), int(sys.argv[2])
    seed = sys.argv[3] if len(sys.argv) > 3 else "0"
    for kind in KINDS:
        outcomes: Counter[str] = Counter()
        number = 0
        # Only pairs with coprime resultants count. One in 100 is above the model's degrees.
        while (done := outcomes.total() - outcomes["not coprime"]) < count:
            name = f"{seed}/{kind.__name__}/{number}"
            rng = Random(name)
            n = 2 ** (rng.randint(8, 12) if done % 100 == 9 else rng.choice([1, 2, 3, 4, 5, 6] * 3 + [7]))
            q = rng.choice(
                [1, 2, 12289, 2**40 - 1, *(rng.randint(1, 2 ** rng.randint(1, 40) - 1) for _ in range(8))]
            )
            try:
                outcomes[check(library, rng, *kind(rng, n, q), q)] += 1
            except ValueError as error:
                sys.exit(f"pair {name}, of degree {n} with q = {q}, is wrong: {error}")
            number += 1
        print(f"{kind.__name__}:", ", ".join(f"{v} {k}" for k, v in sorted(outcomes.items())), flush=True)


if __name__ == "__main__":
    main()
