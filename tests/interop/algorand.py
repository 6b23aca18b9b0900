"""algorand.py 1024, as peers.sh describes; or algorand.py sign KEY MESSAGE, which prints a signature."""

import sys
import time
from importlib import import_module
from pathlib import Path


def main() -> None:
    signers = import_module("algorand_falcon.falcon1024").Signer  # The linter's Python lacks the package.
    if sys.argv[1] == "sign":
        key, message = (Path(name).read_bytes() for name in sys.argv[2:])
        sys.stdout.buffer.write(signers(key).sign(message))
        return
    for seed in sys.stdin.read().split():
        start = time.perf_counter()
        signer = signers.generate(bytes.fromhex(seed))
        microseconds = round(1e6 * (time.perf_counter() - start))
        print(seed, signer.public_key.hex(), signer.private_key.hex(), microseconds)


if __name__ == "__main__":
    main()
