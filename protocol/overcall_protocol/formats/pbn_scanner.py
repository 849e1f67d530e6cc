"""PBN's syntax: tags, the text of sections, commentary in braces, and empty lines."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from overcall_protocol.formats.problems import RecordWarning, Warn
from overcall_protocol.formats.record import is_free_tag

_COMMENT_LIMIT = 2**18
_NAME = r"\[\s*+([A-Za-z][A-Za-z0-9_]{0,63}+)\s*+"
_TAG = re.compile(_NAME + r'"((?:[^"\\]++|\\.)*+)"\s*+\]')
# As people and careless programs write one: bare or curly quotes inside or around, no quotes, no bracket.
_LOOSE_TAG = re.compile(_NAME + r"""(?:["“”„'](.*?)["“”'](?:\s{0,9}\]|\s{0,9}$)|(?<=\s)([^]["“”„]*+)\])""")
_UNFINISHED_TAG = re.compile(r'\[\s*+(?:\w++\s*+(?:"[^"]*+"\s*+|"[^]["]*+)?)?$')
_BROKEN_TAG = re.compile(_NAME)
_SPECIAL = re.compile(r'[\[{;"]')
_REPLY_MARKS = re.compile(r"\A(?:>\s*+)++")
_PAGE_BREAK = re.compile(r"<br ?/?>\Z", re.IGNORECASE)
_ESCAPE = re.compile(r'\\(["\\])')

BOARD_TAG = re.compile(
    r"""^(?:[^\S\n]|>){0,40}\[\s{0,40}(?:(?:event|board|dealer|vulnerable|deal|contract|auction)\s{0,40}["“”„']"""
    r"|deal [NESW]:)",
    re.IGNORECASE | re.MULTILINE,
)
"""The start of a line that only PBN has."""


class Tag(NamedTuple):
    name: str
    value: str | None
    """None if the tag is too broken to read."""
    line: int


class Text(NamedTuple):
    """Anything outside tags and comments. It is empty for an empty line."""

    text: str
    line: int


class Comment(NamedTuple):
    """What stands between two braces."""

    text: str
    line: int


Token = Tag | Text | Comment


def scan(lines: Iterable[tuple[int, str]], warn: Warn) -> Iterator[Token]:
    return _Scanner(iter(lines), warn).tokens()


def _unwrapped(line: str) -> str:
    """The line without what a reply to a mail puts before it, or a web page after it."""
    line = line.strip()
    if line.startswith(">"):
        line = _REPLY_MARKS.sub("", line)
    return _PAGE_BREAK.sub("", line) if line.endswith(">") else line


class _Scanner:
    def __init__(self, lines: Iterator[tuple[int, str]], warn: Warn) -> None:
        self._lines = ((number, _unwrapped(line)) for number, line in lines)
        self._warn = warn
        self._again: deque[tuple[int, str]] = deque()

    def _next(self) -> tuple[int, str] | None:
        return self._again.popleft() if self._again else next(self._lines, None)

    def tokens(self) -> Iterator[Token]:
        after_empty = True
        while numbered := self._next():
            number, line = numbered[0], numbered[1].strip()
            if not line:
                if not after_empty:
                    yield Text("", number)
            elif line[0] != "%":
                yield from self._line(number, line)
            after_empty = not line

    def _line(self, number: int, line: str) -> Iterator[Token]:
        at = 0
        while found := _SPECIAL.search(line, at):
            if text := line[at : found.start()].strip():
                yield Text(text, number)
            at = found.end()
            if found[0] == ";":
                return
            if found[0] == '"':
                # A table's cell may have any character between its quotes.
                at = line.find('"', at) + 1 or at
            elif found[0] == "{":
                if (end := line.find("}", at)) >= 0:
                    yield Comment(line[at:end], number)
                else:
                    comment, number, line = self._long_comment(number, line[at:])
                    yield comment
                at = end + 1
            else:
                if not (tag := _TAG.match(line, at - 1)):
                    line, at = self._joined(line, at - 1)
                    tag = _TAG.match(line, at - 1) or _LOOSE_TAG.match(line, at - 1)
                if not tag:
                    if broken := _BROKEN_TAG.match(line, at - 1):
                        yield Tag(broken[1], None, number)
                    # Looking for more tags in the line would cost time by the square of its length.
                    if (at := line.find("{", at)) < 0 or "}" in line[at:]:
                        return
                    continue
                value = tag[2] if tag[2] is not None else tag[3]
                # Without quotes, only a name that we know tells a tag from prose in brackets.
                if tag[2] is not None or not is_free_tag(tag[1]):
                    yield Tag(tag[1], _ESCAPE.sub(r"\1", value) if "\\" in value else value, number)
                at = tag.end()
        if text := line[at:].strip():
            yield Text(text, number)

    def _joined(self, line: str, start: int) -> tuple[str, int]:
        """The line and the place after the bracket, with the next lines added if a tag runs on into them."""
        if not _UNFINISHED_TAG.match(line, start):
            return line, start + 1
        joined = line[start:]
        taken: list[tuple[int, str]] = []
        while len(taken) < 3 and _UNFINISHED_TAG.match(joined) and (numbered := self._next()):
            taken.append(numbered)
            joined += " " + numbered[1].strip()
        if _TAG.match(joined):
            return joined, 1
        self._again.extendleft(reversed(taken))
        return line, start + 1

    def _long_comment(self, opened: int, start: str) -> tuple[Comment, int, str]:
        """A comment that runs on, the line of its closing brace, and what follows that.

        A comment may hold whole boards. But if it reaches the end of the file or another opening brace
        with some inside, its own closing brace was forgotten, and they are read after all.
        """
        swallowed: list[tuple[int, str]] = []
        size, before = 0, (opened, "{")
        said, length = [start], len(start)
        while numbered := self._next():
            number, line = numbered
            inside, closed, rest = line.partition("}")
            if not swallowed and BOARD_TAG.match(inside):
                swallowed.append((before[0], "" if not before[1].strip() else "%"))
            if swallowed:
                swallowed.append(numbered)
                size += len(line) + 16
                if "{" in inside or size > _COMMENT_LIMIT:
                    break
            elif length <= _COMMENT_LIMIT:
                said.append(inside)
                length += len(inside) + 1
            if closed:
                # Boards that have been put in braces are hidden, and are not commentary on another.
                return Comment("" if swallowed else "\n".join(said), opened), number, rest
            before = numbered
        self._warn(RecordWarning(opened, "the comment that starts here is never closed"))
        self._again.extendleft(reversed(swallowed))
        return Comment("", opened), opened, ""
