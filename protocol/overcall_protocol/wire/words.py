"""Field types for what people write: names, chat, explanations and links."""

import re
import unicodedata
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, StringConstraints

NAME_LIMIT = 32
TITLE_LIMIT = 60
SENTENCE_LIMIT = 500
LINK_LIMIT = 500
NOTES_LIMIT = 4000

# Control characters drive terminals, and the direction overrides make one text pass for another.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# The host has no `@`, since what comes before one can make a site pass for another.
_WEB_ADDRESS = re.compile(r"(?ai:https?)://\w[\w.-]*(:[0-9]{1,5})?([/?#][^\s\\]*)?")


def _one_line(limit: int, text: str) -> str:
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if _UNPRINTABLE.search(line):
        raise ValueError("must not hold a hidden control character, as pasted text may")
    # Normalising lengthens some text, and what is stored must pass these checks again when it is read.
    if len(line) > limit:
        raise ValueError(f"must have at most {limit} characters, counting each separate accent")
    return line


def fitted(text: str, limit: int) -> str:
    """A program's words, which cannot be handed back to be mended, cut down to what a person may write."""
    line = unicodedata.normalize("NFC", text[: 2 * limit].encode(errors="replace").decode())
    return " ".join(_UNPRINTABLE.sub(" ", line).split())[:limit].rstrip()


def paragraphs(text: str) -> str:
    """Text of several lines, without hidden characters, spare spaces or more than one empty line in a row."""
    lines = (fitted(line, len(line)) for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _not_blank(text: str) -> str:
    if not any(unicodedata.category(character)[0] in "LNPS" for character in text):
        raise ValueError("must not be blank")
    return text


def _web_address(text: str) -> str:
    link = text.strip()
    if not (link.isprintable() and _WEB_ADDRESS.fullmatch(link)):
        raise ValueError("must be a web address that begins with https:// or http://, and has no spaces")
    return link


_NOT_BLANK = AfterValidator(_not_blank)

Name = Annotated[
    str, StringConstraints(max_length=NAME_LIMIT), AfterValidator(partial(_one_line, NAME_LIMIT)), _NOT_BLANK
]
Title = Annotated[
    str, StringConstraints(max_length=TITLE_LIMIT), AfterValidator(partial(_one_line, TITLE_LIMIT))
]
Explanation = Annotated[
    str, StringConstraints(max_length=SENTENCE_LIMIT), AfterValidator(partial(_one_line, SENTENCE_LIMIT))
]
Remark = Annotated[Explanation, _NOT_BLANK]
Notes = Annotated[str, StringConstraints(max_length=NOTES_LIMIT), AfterValidator(paragraphs)]
WebLink = Annotated[str, StringConstraints(max_length=LINK_LIMIT), AfterValidator(_web_address)]
