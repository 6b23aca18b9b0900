"""join.py DIR: joins the library's sources into DIR/ntrugen.c and DIR/ntrugen.h.

A header that declares something for the linker is shared, and stands once, at the top, as do those that it
includes. Any other header is copied into each source that includes it, which is how one kernel body serves
every back end. A source with its copies is a part. Each name that is private to a part gets the part's name
in front, so parts cannot clash. Apart from that, the code gains only the marks that prelude.h explains.
"""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from syntax import TOKEN, bodies, declarations, declarators, groups_of, split

ROOT = Path(__file__).resolve().parents[2]
INCLUDE = re.compile(r'^#include "([^"]+)".*\n', re.MULTILINE)
GUARD = re.compile(r"#ifndef \w+_H$")
NUMBER_TYPES = {*(f"{sign}int{bits}_t" for sign in ("", "u") for bits in (16, 32, 64)), "double"}
STRUCTURES = ("struct", "union")
# Directories that a build option leaves out.
OPTIONAL = {"lib/sign": "NTRUGEN_WITH_SIGNER"}

Renames = dict[Path, dict[str, str]]


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def resolve(name: str, includer: Path) -> Path:
    return next(path for base in (includer.parent, ROOT, ROOT / "include") if (path := base / name).exists())


def in_order(headers: Iterable[Path], done: list[Path]) -> list[Path]:
    """Adds the headers to done, each after those that it includes."""
    for header in headers:
        if header not in done:
            in_order((resolve(name, header) for name in INCLUDE.findall(read(header))), done)
            done.append(header)
    return done


def expand(path: Path, done: list[Path]) -> str:
    """The file with its headers copied in, but for those in done. A copy counts as done only to the end of
    its branch of #if, and never if the header has no guard."""
    lines = [f"\n/* ==== {path.relative_to(ROOT).as_posix()} ==== */\n"]
    branches: list[int | None] = []  # the length of done as each began
    for line in read(path).splitlines(keepends=True):
        if include := INCLUDE.match(line):
            header = resolve(include[1], path)
            line = "" if header in done else expand(header, done)
        elif GUARD.match(line):
            done.append(path)
            branches.append(None)
        elif line.startswith("#if"):
            branches.append(len(done))
        elif line.startswith(("#el", "#endif")):
            done[:] = done[: branches.pop() if line.startswith("#endif") else branches[-1]]
        lines.append(line)
    return "".join(lines)


def is_shared(header: Path) -> bool:
    text = read(header)
    completes_public_type = re.search(r"^struct ntrugen_\w+ {", text, re.MULTILINE)
    links = any(
        not found.is_local and found.names[0].lower().startswith("ng_") for found in declarations(text)
    )
    return header.parent == ROOT / "lib/base" or links or bool(completes_public_type)


def private_names(text: str) -> set[str]:
    groups = groups_of(text)
    names = {name for found in declarations(text) if found.is_local for name in found.names}
    # A template calls its function by a macro, and pastes endings onto that.
    for macro, name in re.findall(r"^#define (\w+) (\w+)$", text, re.MULTILINE):
        if macro in names and not name.lower().startswith("ng_"):
            names.update(re.findall(rf"\b{name}(?:_\w+)?\b", text))
    names.update(re.findall(r"^#define (\w+)", text, re.MULTILINE))
    names.update(tag for _, tag, _ in bodies(groups, (*STRUCTURES, "enum")))
    names.update(item[0].text for _, _, body in bodies(groups, ("enum",)) for item in split(body, ","))
    return {name for name in names if name.isidentifier() and not name.lower().startswith(("_", "ntrugen_"))}


def rewrite(text: str, names: dict[str, str]) -> str:
    """Changes the names, but not those of members of structures, and adds the marks."""
    marks: dict[int, str] = {}  # to go before the token at that place
    members: set[int] = set()
    for keyword, _, body in bodies(groups_of(text), STRUCTURES):
        marks[keyword.start + len(keyword.text) + 1] = "NG_MAY_ALIAS "
        members.update(name.start for member in split(body, ";") for name, _ in declarators(member))
    for found in declarations(text):
        if not found.is_local:
            hidden = found.names[0].lower().startswith("ng_")
            marks[found.start] = "NG_HIDDEN " * hidden + "NG_APART " * found.is_function

    def replace(token: re.Match[str]) -> str:
        word, start = token[0], token.start()
        if word in NUMBER_TYPES:
            word = "any_" + word
        elif word in names and start not in members and not text.endswith((".", "->", "#", "<"), 0, start):
            word = names[word]
        return marks.get(start, "") + word

    return TOKEN.sub(replace, text)


def guarded(path: Path, text: str) -> str:
    if re.search(r"^#pragma GCC optimize", text, re.MULTILINE) and path.suffix == ".c":
        push, pop = (f"#ifndef __clang__\n#pragma GCC {verb}_options\n#endif\n" for verb in ("push", "pop"))
        text = push + text + pop
    for directory, option in OPTIONAL.items():
        if ROOT / directory in path.parents:
            return f"\n#if {option}\n{text}#endif\n"
    return text


def prefixed(names: set[str], path: Path, others: list[Path]) -> dict[str, str]:
    unique = [other.stem for other in others].count(path.stem) == 1
    prefix = path.stem if unique else f"{path.parent.name}_{path.stem}"
    return {name: f"{prefix}__{name}" for name in names}


def clashes(shared: list[Path]) -> Renames:
    """New names for what a shared header defines, if an earlier one has used the name."""
    taken: set[str] = set()
    renames = {}
    for header in shared:
        names = private_names(read(header))
        renames[header] = prefixed(names & taken, header, shared)
        taken |= names
    return renames


def seen_from(path: Path, renames: Renames) -> dict[str, str]:
    return {old: new for header in in_order([path], []) for old, new in renames.get(header, {}).items()}


def part(source: Path, shared: list[Path], renames: Renames, sources: list[Path]) -> str:
    text = expand(source, list(shared))
    names = seen_from(source, renames) | prefixed(private_names(text), source, sources)
    return guarded(source, rewrite(text, names))


def main() -> None:
    def library(pattern: str) -> list[Path]:
        return [
            path for directory in ("lib", "formats") for path in sorted((ROOT / directory).rglob(pattern))
        ]

    public = in_order(sorted((ROOT / "include/ntrugen").glob("*.h")), [])
    shared = in_order([ROOT / "lib/base/config.h", *filter(is_shared, library("*.h"))], list(public))
    sources = library("*.c")
    notice = f"/* ntrugen, joined by scripts/single-file. Do not edit.\n\n{read(ROOT / 'LICENSE')}*/\n"

    code = [notice, read(Path(__file__).with_name("prelude.h"))]
    renames = clashes(shared)
    for header in shared[len(public) :]:
        code.append(guarded(header, rewrite(expand(header, list(shared)), seen_from(header, renames))))
    code += [part(source, shared, renames, sources) for source in sources]
    out = Path(sys.argv[1])
    try:
        out.mkdir(parents=True, exist_ok=True)
        (out / "ntrugen.h").write_text(
            notice + "".join(expand(path, list(public)) for path in public), "utf-8"
        )
        (out / "ntrugen.c").write_text("".join(code), "utf-8")
    except OSError as error:
        sys.exit(f"single-file: {error.filename}: {error.strerror}")


if __name__ == "__main__":
    main()
