"""usage: boot_loader.py IMAGE

Verdicts and limits of bench/m4/boot.c on the emulated Cortex-M4. scripts/check/boot-loader runs this.
"""

import json
import re
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

VECTORS = Path(__file__).parents[1] / "fixtures/peer-keys/falcon/verify-vectors.json"
MOST_CODE = 6399
MOST_RAM = 4096  # at degree 512
INSTRUCTIONS_PER_TICK = 40
QEMU = [
    *["qemu-system-arm", "-M", "mps2-an386", "-icount", "shift=0", "-display", "none", "-monitor", "none"],
    *["-serial", "none", "-nic", "none", "-chardev", "stdio,id=out"],
    *["-semihosting-config", "enable=on,target=native,chardev=out", "-kernel"],
]


def boot(image: Path, degree: int, key: bytes, signature: bytes, message: bytes) -> list[int]:
    sizes = map(len, (key, signature, message))
    with tempfile.TemporaryDirectory() as directory:
        request = struct.pack("<4I2048s2048s4096s", degree, *sizes, key, signature, message)
        Path(directory, "request").write_bytes(request)
        run = subprocess.run(
            [*QEMU, image],
            cwd=directory,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=60,
            check=True,
        )
    return [int(word, 16) for word in run.stdout.split()]


def code_bytes(image: Path) -> int:
    """All that the verifier links, constants and libc included."""
    table = subprocess.check_output(["arm-none-eabi-size", "-A", image], text=True)
    return int(re.findall(r"^\.library\s+(\d+)", table, re.MULTILINE)[0])


def check(image: Path) -> None:
    cases = [json.loads(line.rstrip(",")) for line in VECTORS.read_text().splitlines() if line[:2] == '{"']
    ram = {512: 0, 1024: 0}
    instructions = dict(ram)
    for case in cases:
        degree = case["n"]
        status, stack, work, ticks = boot(
            image, degree, *(bytes.fromhex(case[x]) for x in ("pk", "sig", "msg"))
        )
        if (status == 0) != case["valid"]:
            sys.exit(f"status {status} for {case}")
        ram[degree] = max(ram[degree], stack + work)
        if case["valid"]:
            instructions[degree] = instructions[degree] or ticks * INSTRUCTIONS_PER_TICK
    code = code_bytes(image)
    print(
        f"{image.name}: {len(cases)} verdicts, {code} bytes of code, RAM {ram}, instructions {instructions}"
    )
    if 0 in instructions.values():
        sys.exit("no good signature at one of the degrees")
    if code > MOST_CODE or ram[512] > MOST_RAM:
        sys.exit(f"the limits are {MOST_CODE} bytes of code and {MOST_RAM} of RAM")


if __name__ == "__main__":
    check(Path(sys.argv[1]).resolve())
