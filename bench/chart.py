#!/usr/bin/env python3
"""Draws the JSON of bench/compare.py as an SVG bar chart, on standard output."""

import argparse
import json
import math
from collections.abc import Iterator
from html import escape
from pathlib import Path

from common import Record

COLOURS = {"avx512": "#0072b2", "avx2": "#56b4e9", "portable": "#e69f00"}
WIDTH, LEFT, RIGHT, TOP, BAR, GAP = 760, 110, 600, 84, 14, 10


def text(x: float, y: float, content: str, attributes: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {attributes}>{escape(content)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" fill="{colour}"/>'


def draw(document: Record) -> Iterator[str]:
    rows = document["results"]
    schemes = list(dict.fromkeys(row["scheme"] for row in rows))
    backends = list(dict.fromkeys(row["backend"] for row in rows))
    limit = 5 * math.ceil(max(max(row["estimated"], row["target"] or 0) for row in rows) / 5)
    scale, group = (RIGHT - LEFT) / limit, BAR * len(backends) + GAP
    bottom = TOP + group * len(schemes)

    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {bottom + 26}" width="{WIDTH}" '
        'font-family="sans-serif" font-size="11">'
    )
    yield box(0, 0, WIDTH, bottom + 26, "white")
    yield text(LEFT, 24, "Key pairs a second, as an estimated multiple of pornin/ntrugen's", 'font-size="15"')
    yield text(LEFT, 42, f"One core of {document['cpu']}; {document['compiler']}", 'fill="#555"')
    for number, backend in enumerate(backends):
        yield box(LEFT + 90 * number, 56, 11, 11, COLOURS[backend]) + text(
            LEFT + 90 * number + 16, 66, backend
        )
    yield box(LEFT + 90 * len(backends), 55, 2, 13, "black") + text(
        LEFT + 90 * len(backends) + 8, 66, "target"
    )
    yield text(WIDTH - 10, 66, "µs a pair (hashing alone)", 'text-anchor="end"')

    for tick in range(0, limit + 1, 5):
        yield box(LEFT + scale * tick, TOP - 4, 0.6, bottom - TOP + 4, "#ccc")
        yield text(LEFT + scale * tick, bottom + 14, f"{tick}x", 'text-anchor="middle"')
    for number, scheme in enumerate(schemes):
        yield text(LEFT - 8, TOP + group * number + (group - GAP) / 2 + 4, scheme, 'text-anchor="end"')
    for row in rows:
        y = TOP + group * schemes.index(row["scheme"]) + BAR * backends.index(row["backend"])
        yield box(LEFT, y, scale * row["estimated"], BAR - 2, COLOURS[row["backend"]])
        if row["target"]:
            yield box(LEFT + scale * row["target"] - 1, y, 2, BAR - 2, "black")
        yield text(
            LEFT + scale * max(row["estimated"], row["target"] or 0) + 5, y + 10, f"{row['estimated']:.1f}x"
        )
        floor = f" ({row['floor_us']:.0f})" if row["floor_us"] else ""
        yield text(WIDTH - 10, y + 10, f"{row['mean_us']:.0f}{floor}", 'text-anchor="end"')
    yield "</svg>"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("json", type=Path)
    print("\n".join(draw(json.loads(parser.parse_args().json.read_text()))))


if __name__ == "__main__":
    main()
