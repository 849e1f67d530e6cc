"""Users' text inside a record. What a format cannot hold is written as a character reference: `&#124;`."""

import re
from functools import lru_cache

# Controls, line separators, direction overrides, surrogates and the byte order mark; space at either end,
# which readers strip; and whatever would itself be taken for a reference.
_NEVER_PLAIN = (
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]|\A\s|\s\Z|&(?=#[0-9]{1,7};)"
)
# `#` and `?` have meanings of their own, and simple readers end a tag at any `"]`.
_IN_PBN = re.compile(rf'{_NEVER_PLAIN}|\A#|\A\?(?=[?.]*\Z)|(?<=")\]')
_IN_LIN = re.compile(rf"{_NEVER_PLAIN}|\||\A!\Z")
# A line that starts with a bracket may be taken for a tag, and one with `>` at an end for part of a mail.
_IN_COMMENT = re.compile(rf'{_NEVER_PLAIN}|[{{}}]|\A>|>\Z|\A\[(?=\s*\w+\s*["“”„\']|(?i:deal) )')
_REFERENCE = re.compile("&#([0-9]{1,7});")


def reference(character: str) -> str:
    return f"&#{ord(character)};"


def escape_pbn(text: str) -> str:
    """The text as it goes between a tag's quotes."""
    return _IN_PBN.sub(lambda found: reference(found[0]), text).replace("\\", "\\\\").replace('"', '\\"')


def comment_lines(text: str) -> list[str]:
    """The text's lines as they go between PBN's braces."""
    return [_IN_COMMENT.sub(lambda found: reference(found[0]), line) for line in text.split("\n")]


def escape_lin(text: str) -> str:
    """The text as it goes between two bars."""
    return _IN_LIN.sub(lambda found: reference(found[0]), text)


def plain_lin_name(name: str) -> str:
    """A name as near as LIN's list of names can hold it, for programs that know nothing of references."""
    return " ".join(_IN_LIN.sub(" ", name.replace(",", " ")).split())


# A heading that many boards inherit is worked out once.
@lru_cache(maxsize=64)
def unescape(text: str) -> str:
    """The text without space at its ends, and with characters for its references."""
    return _REFERENCE.sub(_character, text.strip())


def _character(found: re.Match[str]) -> str:
    code = int(found[1])
    return "\ufffd" if code > 0x10FFFF or 0xD800 <= code <= 0xDFFF else chr(code)
