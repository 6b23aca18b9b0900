"""Asks tests/cross/bare/keys.c for keys. As a script, it checks the known answers: bare.py COMMAND..."""

import csv
import hashlib
import io
import struct
import subprocess
import sys
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

RNGS = ["shake256", "chacha8"]


class Leak(IntEnum):
    NONE = 0
    BRANCH = 1
    INDEX = 2


class Request(NamedTuple):
    scheme: str
    rng: str
    seed: bytes
    number: int  # the key's index
    leak: Leak = Leak.NONE

    def packed(self) -> bytes:
        fields = self.number, RNGS.index(self.rng), self.leak, len(self.seed), self.seed, self.scheme.encode()
        return struct.pack("<QIII64s19sx", *fields)


class Answer(NamedTuple):
    candidates: int
    private: bytes
    public: bytes


def ask(command: list[str], requests: list[Request]) -> tuple[list[Answer], str]:
    """The answers, and what the command wrote to standard error."""
    result = subprocess.run(command, input=b"".join(map(Request.packed, requests)), capture_output=True)
    if result.returncode != 0:
        sys.exit(f"{' '.join(command)}: status {result.returncode}\n{result.stderr.decode()[-500:]}")
    output = io.BytesIO(result.stdout)
    answers = []
    for _ in requests:
        candidates, private_size, public_size = struct.unpack("<III", output.read(12))
        answers.append(Answer(candidates, output.read(private_size), output.read(public_size)))
    return answers, result.stderr.decode()


def main() -> None:
    with (Path(__file__).parents[1] / "vectors/keys.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    requests = [
        Request(row["scheme"], row["rng"], bytes.fromhex(row["seed"]), int(row["index"])) for row in rows
    ]
    answers, _ = ask(sys.argv[1:], requests)
    for row, answer in zip(rows, answers, strict=True):
        if [hashlib.sha256(key).hexdigest() for key in answer[1:]] != [row["private"], row["public"]]:
            sys.exit(f"wrong key: {row}")
    print(f"{len(rows)} known answers")


if __name__ == "__main__":
    main()
