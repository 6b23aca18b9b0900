"""Just enough of C's syntax to find what a file declares at its top level, in every branch of #if."""

import re
from collections.abc import Iterator
from typing import NamedTuple

TOKEN = re.compile(r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|->|\S""", re.DOTALL)
DIRECTIVE = re.compile(r"^#(?:/\*(?s:.*?)\*/|\\\n|.)*", re.MULTILINE)
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")
# These stand alone, with no semicolon.
PRAGMAS = re.compile(r"^(NG_\w+_BEGIN|NG_\w+_END|NG_PRAGMA|_Pragma)\b(\((?s:.*?)\)$)?", re.MULTILINE)


class Group(NamedTuple):
    """A token, or a bracket with all that is in it."""

    text: str
    start: int
    inside: "list[Group]"


class Declaration(NamedTuple):
    start: int
    names: list[str]
    is_local: bool  # static, or a type
    is_function: bool


def groups_of(text: str) -> list[Group]:
    """Without comments and directives."""
    for pattern in (DIRECTIVE, PRAGMAS):
        text = pattern.sub(lambda match: " " * len(match[0]), text)
    nesting: list[list[Group]] = [[]]
    for token in TOKEN.finditer(text):
        if token[0] in CLOSING:
            nesting.pop()
        elif not token[0].startswith(("/*", "//")):
            nesting[-1].append(Group(token[0], token.start(), []))
            if token[0] in OPENING:
                nesting.append(nesting[-1][-1].inside)
    return nesting[0]


def without_attributes(groups: list[Group]) -> list[Group]:
    marks = {i for i, group in enumerate(groups) if group.text in ("__attribute__", "_Alignas")}
    return [group for i, group in enumerate(groups) if i not in marks and i - 1 not in marks]


def split(groups: list[Group], separator: str) -> Iterator[list[Group]]:
    """The body of a function ends a part too."""
    part: list[Group] = []
    for group in groups:
        ends = group.text == separator or (group.text == "{" and [g.text for g in part[-1:]] == ["("])
        if not ends:
            part.append(group)
        elif part:
            yield part
            part = []
    if part:
        yield part


def declarators(declaration: list[Group]) -> Iterator[tuple[Group, bool]]:
    """Each name that is declared, and whether it is a function."""
    for part in split(without_attributes(declaration), ","):
        end = next((i for i, group in enumerate(part) if group.text in ("(", "[", "=", ":")), len(part))
        after = part[end] if end < len(part) else None
        if after and after.text == "(" and after.inside and after.inside[0].text == "*":
            yield from ((name, False) for name, _ in declarators(after.inside))
        elif end > 0 and part[end - 1].text.isidentifier():
            yield part[end - 1], after is not None and after.text == "("


def declarations(text: str) -> Iterator[Declaration]:
    for groups in split(groups_of(text), ";"):
        found = list(declarators(groups))
        if found and groups[0].text != "_Static_assert":
            is_local = any(re.match("static$|typedef$|NG_INLINE", group.text) for group in groups)
            yield Declaration(groups[0].start, [name.text for name, _ in found], is_local, found[0][1])


def bodies(groups: list[Group], keywords: tuple[str, ...]) -> Iterator[tuple[Group, str, list[Group]]]:
    """The keyword, the tag and the body of each such definition, at any depth."""
    groups = without_attributes(groups)
    for i, group in enumerate(groups):
        yield from bodies(group.inside, keywords)
        if group.text in keywords:
            tag = groups[i + 1].text if groups[i + 1].text.isidentifier() else ""
            body = groups[i + 1 + bool(tag) :][:1]
            if body and body[0].text == "{":
                yield group, tag, body[0].inside
