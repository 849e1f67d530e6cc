"""Turning a file that somebody saved into text."""

import re

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_OTHER_FILES = {
    rb"PK\x03\x04.*word/": "a Word document",
    rb"PK\x03\x04": "a zip archive or an office document",
    rb"\xd0\xcf\x11\xe0": "an office document",
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp(hei|mif|avi)": "a picture",
    rb"\x1f\x8b": "compressed with gzip",
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "rich text",
}


def encoding_of(data: bytes, code_page: str = "cp1252") -> str:
    """The form of Unicode that the bytes are in, or else the code page."""
    from chardet import detect

    found = detect(
        data, max_bytes=len(data) + 1, include_encodings=(*_UNICODE, code_page), compat_names=False
    )
    return found["encoding"] or code_page


def decode_text(data: bytes) -> str:
    """The text of a file in Unicode or Windows-1252, in which every line ends in LF."""
    return re.sub("\r\n?", "\n", data.decode(encoding_of(data), errors="replace"))


def why_not_text(data: bytes) -> str | None:
    """The complaint to make of a kind of file that people choose by mistake, or None for any other."""
    kind = next((kind for mark, kind in _OTHER_FILES.items() if re.match(mark, data, re.DOTALL)), None)
    return kind and f"it is {kind}, not plain text"
