"""Makes a Falcon-512 pair, checks it, and prints it as PEM in the form that Bouncy Castle reads."""

import os
from ctypes import CDLL, byref, c_char_p, c_size_t, c_uint64, create_string_buffer

lib = CDLL("libntrugen.so.0")
lib.ntrugen_bytes_work_size.restype = lib.ntrugen_bytes_capacity.restype = c_size_t
lib.ntrugen_status_text.restype = c_char_p


def call(name: str, outputs: int, *arguments: object) -> list[bytes]:
    """Calls ntrugen_bytes_NAME with room for its outputs, the arguments, and a work buffer."""
    work = create_string_buffer(lib.ntrugen_bytes_work_size())
    capacity = lib.ntrugen_bytes_capacity()
    results = [(create_string_buffer(capacity), c_size_t(capacity)) for _ in range(outputs)]
    room = [item for buffer, size in results for item in (buffer, byref(size))]
    status = lib[f"ntrugen_bytes_{name}"](*room, *arguments, work, c_size_t(len(work)))
    if status != 0:
        raise ValueError(lib.ntrugen_status_text(status).decode())
    return [buffer.raw[: size.value] for buffer, size in results]


def sized(data: bytes) -> tuple[bytes, c_size_t]:
    return data, c_size_t(len(data))


private, public = call("keygen", 2, b"raw", b"falcon-512", *sized(os.urandom(32)), c_uint64(0))
call("check", 0, None, *sized(public))
print(call("convert", 1, b"pem bouncycastle", *sized(private))[0].decode(), end="")
print(call("public", 1, b"pem", *sized(private))[0].decode(), end="")
