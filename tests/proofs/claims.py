"""What the machine checks share: reading constants from the source, and showing that a check can fail."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def constants(files: Sequence[str], expressions: Iterable[str], flags: Sequence[str] = ()) -> list[int]:
    """The values of integer C expressions, as the compiler sees them after it has included those files."""
    lines = ["#include <stdio.h>", *(f'#include "{file}"' for file in files), "int main(void) {"]
    lines += [f'printf("%lld\\n", (long long)({expression}));' for expression in expressions]
    with tempfile.TemporaryDirectory() as directory:
        program = Path(directory, "constants")
        # The linker drops the files' functions, and with them their calls into the rest of the library.
        command = [
            "cc",
            "-w",
            "-I.",
            "-Iinclude",
            "-ffunction-sections",
            "-fdata-sections",
            "-Wl,--gc-sections",
        ]
        source = "\n".join([*lines, "}"])
        subprocess.run(
            [*command, *flags, "-xc", "-", "-o", program], input=source, text=True, cwd=ROOT, check=True
        )
        return [int(word) for word in subprocess.check_output([program], text=True).split()]


def prove(
    claim: str, holds: Callable[..., bool], real: Mapping[str, int], moved: Sequence[Mapping[str, int]]
) -> None:
    """Ends the program unless holds(**real) is true, and false after each of the changes in `moved`."""
    if not holds(**real):
        sys.exit(f"FALSE: {claim}")
    if not moved:
        sys.exit(f"nothing shows that this check can fail: {claim}")
    for change in moved:
        if holds(**{**real, **change}):
            sys.exit(f"still true with {change}, so the check is too weak: {claim}")
    print(f"proved: {claim}")
