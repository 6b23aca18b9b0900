"""Makes the master key of an identity-based scheme on NTRU lattices, and prints it as JSON."""

import json
from ctypes import CDLL, byref, c_int32, c_int64, c_size_t, c_uint64, create_string_buffer
from random import SystemRandom

N, Q = 1024, 134215681  # q is 2^27 - 2047
BOUND = int(1.17**2 * Q)  # on both squared Gram-Schmidt lengths
OK, NOT_COPRIME, NOT_INVERTIBLE = 0, 20, 24

lib = CDLL("libntrugen.so.0")
lib.ntrugen_solve64_work_size.restype = c_size_t
public = c_size_t(N), c_uint64(Q), c_uint64(BOUND)
work = create_string_buffer(lib.ntrugen_solve64_work_size(*public))
F, G, h = (c_int64 * N)(), (c_int64 * N)(), (c_uint64 * N)()
mantissa, exponent = c_uint64(), c_int32()

while True:
    # A real scheme has a discrete Gaussian sampler of its own, in constant time.
    f, g = ([round(SystemRandom().gauss(0, (BOUND / (2 * N)) ** 0.5)) for _ in range(N)] for _ in "fg")
    if sum(x * x for x in f + g) > BOUND:
        continue
    pair = (c_int32 * N)(*f), (c_int32 * N)(*g), *public, None, work, c_size_t(len(work))
    status = lib.ntrugen_solve64_orthogonal(byref(mantissa), byref(exponent), *pair)
    if status == OK and mantissa.value * 2.0**exponent.value > BOUND:
        continue
    status = status or lib.ntrugen_solve64_public(h, *pair) or lib.ntrugen_solve64(F, G, None, *pair)
    if status == OK:
        break
    if status not in (NOT_COPRIME, NOT_INVERTIBLE):
        raise RuntimeError(f"ntrugen status {status}")

print(json.dumps({"q": Q, "h": list(h), "f": f, "g": g, "F": list(F), "G": list(G)}))
