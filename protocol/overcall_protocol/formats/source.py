"""From a file, bytes or text to pieces of text with LF line ends, without holding more than a piece."""

import codecs
import io
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from typing import BinaryIO

from overcall_protocol.formats.problems import FormatError, RecordWarning, TooLargeError, Warn
from overcall_protocol.text import encoding_of, why_not_text

Source = os.PathLike[str] | bytes | str | BinaryIO
LINE_LIMIT = 2**20
_PIECE = 2**16
_CHARSET = re.compile(rb"^%\s?Content-type:[^\r\n]{0,40}charset=([\w-]{1,20})", re.MULTILINE | re.IGNORECASE)
_NATIONAL = re.compile(
    r"cp\d+|iso8859-(?!1\Z)\d+|koi8-.|gb\w+|big5|shift_jis|euc_..|mac-(cyrillic|greek|iceland|latin2|roman|turkish)"
)
# The marks in the middle of joined files, DOS's end of file, padding, and a terminal's colours.
_LEFTOVERS = re.compile(r"[\ufeff\x1a\x00]|\x1b\[[0-9;]{0,20}m")


def read_text(source: Source, max_bytes: int) -> Iterator[str]:
    """The text in pieces. Raises FormatError, or TooLargeError: before the first if the size is known."""
    if isinstance(source, str):
        _check_size(len(source), max_bytes)
        source = source.encode(errors="replace")
    if isinstance(source, bytes):
        _check_size(len(source), max_bytes)
        source = io.BytesIO(source)
    try:
        if isinstance(source, os.PathLike):
            with open(source, "rb") as file:  # noqa: PTH123
                yield from _with_lf(_decoded(_blocks(file, max_bytes)))
        else:
            yield from _with_lf(_decoded(_blocks(source, max_bytes)))
    except OSError as error:
        raise FormatError(f"cannot be read: {error.strerror or error}") from None


def numbered_lines(pieces: Iterable[str], warn: Warn) -> Iterator[tuple[int, str]]:
    """Each line without its end, counted from 1. One past LINE_LIMIT is cut there, with a warning."""
    number, unfinished = 0, ""
    for piece in chain(pieces, "\n"):
        lines = piece.split("\n")
        lines[0] = unfinished if len(unfinished) > LINE_LIMIT else unfinished + lines[0]
        unfinished = lines.pop()
        for line in lines:
            number += 1
            if len(line) > LINE_LIMIT:
                warn(RecordWarning(number, f"only the first {size_in_words(LINE_LIMIT)} of the line is read"))
            yield number, line[:LINE_LIMIT]


def size_in_words(size: int) -> str:
    return f"{size >> 20} MiB" if size and size % 2**20 == 0 else f"{size:,} bytes"


def _check_size(size: int, max_bytes: int) -> None:
    if size > max_bytes:
        raise TooLargeError(f"too large: the limit is {size_in_words(max_bytes)}")


def _blocks(file: BinaryIO, max_bytes: int) -> Iterator[bytes]:
    with suppress(io.UnsupportedOperation):
        _check_size(os.fstat(file.fileno()).st_size, max_bytes)
    size = 0
    while block := file.read(_PIECE):
        size += len(block)
        _check_size(size, max_bytes)
        yield block


def _decoded(blocks: Iterator[bytes]) -> Iterator[str]:
    head = next(blocks, b"")
    if complaint := why_not_text(head):
        raise FormatError(complaint)
    blocks = chain([head], blocks)
    for block in blocks:
        if block.isascii() and 0 not in block:
            yield block.decode()
        else:
            # The file is never held whole, so its encoding is told from where it first matters.
            sample = b"".join([block, *islice(blocks, 3)])
            encoding = encoding_of(sample, _code_page(head))
            yield from codecs.iterdecode(chain([sample], blocks), encoding, errors="replace")


def _code_page(head: bytes) -> str:
    """The national code page that a PBN header names. Latin-1 is taken to mean Windows' version of it."""
    with suppress(LookupError):
        if (found := _CHARSET.search(head)) and _NATIONAL.fullmatch(
            name := codecs.lookup(found[1].decode()).name
        ):
            return name
    return "cp1252"


def _with_lf(pieces: Iterable[str]) -> Iterator[str]:
    held = ""
    for piece in pieces:
        text = held + piece
        # CR CR LF is one line end that has been converted twice.
        end = max(len(text.rstrip("\r")), len(text) - 2)
        text, held = text[:end], text[end:]
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
        yield _LEFTOVERS.sub("", text)
