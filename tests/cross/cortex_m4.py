"""Known answers and memory limits on the emulated Cortex-M4. scripts/check/cortex-m4 runs this."""

import csv
import hashlib
import re
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from emulate import IMAGE, code_bytes, costs, emulate

Row = dict[str, str]
Run = dict[str, list[bytes]]


def degree(row: Row) -> int:
    return int(row["scheme"].rsplit("-", 1)[1])


def run_row(row: Row) -> Run:
    return emulate(row["scheme"], row["rng"], bytes.fromhex(row["seed"]), int(row["index"]), 1)


class CortexM4(unittest.TestCase):
    results: list[tuple[Row, Run]]

    @classmethod
    def setUpClass(cls) -> None:
        with (Path(__file__).parents[1] / "vectors/keys.tsv").open() as file:
            rows = [row for row in csv.DictReader(file, delimiter="\t") if degree(row) >= 256]
        with ThreadPoolExecutor(2) as pool:
            cls.results = list(zip(rows, pool.map(run_row, rows), strict=True))
        print(f"{len(rows)} keys")

    def test_known_answers(self) -> None:
        self.assertEqual(len({row["scheme"] for row, _ in self.results}), 9)
        for row, run in self.results:
            for kind in ("private", "public"):
                self.assertEqual(hashlib.sha256(run[kind][0]).hexdigest(), row[kind], row)

    def test_work_buffer_is_22n_bytes_at_most(self) -> None:
        for row, run in self.results:
            cost = costs(run)
            # Paint is measured in whole words.
            self.assertLessEqual(cost["ram_bytes"], (cost["work_size"] + 3) // 4 * 4, row["scheme"])
            self.assertLessEqual(cost["work_size"], 22 * degree(row), row["scheme"])

    def test_stack_is_1536_bytes_at_most(self) -> None:
        self.assertLessEqual(max(costs(run)["stack_bytes"] for _, run in self.results), 1536)

    def test_code_is_63_kb_at_most(self) -> None:
        self.assertLessEqual(code_bytes(), 63000)

    def test_no_floating_point_or_division_helper_is_linked(self) -> None:
        symbols = subprocess.check_output(["arm-none-eabi-nm", "-j", IMAGE], text=True).split()
        self.assertIn("ntrugen_keygen", symbols)
        helper = re.compile(r"__aeabi_(c?[df]|u?[il]2|u?[il]div)|__.*(div|mod|[sd]f\d)")
        self.assertEqual([symbol for symbol in symbols if helper.match(symbol)], [])


if __name__ == "__main__":
    unittest.main()
