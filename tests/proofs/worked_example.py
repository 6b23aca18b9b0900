"""Runs the worked example of docs/solver.md."""

import doctest
import sys

from claims import ROOT

if __name__ == "__main__":
    sys.path.append(str(ROOT / "tests/model"))
    failed, attempted = doctest.testfile(
        str(ROOT / "docs/solver.md"), module_relative=False, encoding="utf-8"
    )
    if failed or not attempted:
        sys.exit("FALSE: the worked example of docs/solver.md")
    print("ran: the worked example of docs/solver.md")
