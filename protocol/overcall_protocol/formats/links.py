"""Reading links to BBO's handviewer, which hold a board either as LIN or as a parameter for each part."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote_to_bytes

from overcall_protocol.formats.draft import Draft, Located
from overcall_protocol.formats.lin_reader import OWN_KEY, SEAT_ORDER, Field, read_fields, read_lin
from overcall_protocol.formats.problems import Warn
from overcall_protocol.formats.source import numbered_lines
from overcall_protocol.text import decode_text

LINK = re.compile(
    r"handviewer(?:\.html?)?\?|\[hv=|(?=\blin=)|popuplin\('|^(?=(?:pn|md|st|qx|vg)%7C)",
    re.IGNORECASE | re.MULTILINE,
)
"""It ends where the parameters begin. BBO's results hold boards in `popuplin`, and its forums in `hv`."""
_LINK_LIMIT = 100_000
_PARAMETER = re.compile(r"(?:\A|&(?:amp;)?)([a-z]{1,12})=", re.IGNORECASE)
_END = re.compile(r"""["<>]|'\)|[\s(\[,](?=https?://)|(?=handviewer(?:\.html?)?\?|\[hv=)""", re.IGNORECASE)
_BRACKETS = re.compile(r"[(){}\[\]\s]")
_BARE_LIN = re.compile(r"(?:\A|lin=)[a-z]{2}\|", re.IGNORECASE)
_COMMENT = re.compile(r"\{[^{}]*+\}")
_EXPLAINED = re.compile(r"([^()]*+)(?:\(([^()]*+)\)?|\))?")


def read_links(pieces: Iterable[str], warn: Warn) -> Iterator[Draft]:
    """A draft for each board in each link, whatever text is around them."""
    for number, line in numbered_lines(pieces, warn):
        at, before = 0, None
        while at < len(line) and (found := LINK.search(line, at)):
            end = _END.search(line, found.end())
            at = end.end() if end else len(line)
            query = line[found.end() : end.start() if end else at].strip()
            if len(query) > _LINK_LIMIT:
                yield Draft(
                    number, fault=Located(f"its link is longer than {_LINK_LIMIT:,} characters", number)
                )
            # A page often shows a link's address as its text.
            elif (query := _without_prose(query)) != before:
                yield from _read_query(query, warn, number)
            before = query


def _without_prose(query: str) -> str:
    """The link alone. It ends at a bracket that it did not open, or at a space outside its own brackets."""
    if _BARE_LIN.search(query):
        # Bare LIN has spaces and brackets of its own, and passes over whatever follows it.
        return query.rstrip(".,;]" if "(" in query else ".,;])")
    # Encoded LIN leaves its brackets bare, and a smile in a remark does not end it.
    depth, last_bar = 0, max(query.rfind("%7C"), query.rfind("%7c"))
    for found in _BRACKETS.finditer(query):
        if found[0] in "({[":
            depth += 1
        elif depth and found[0] in ")}]":
            depth -= 1
        elif not depth and (found[0].isspace() or found.start() > last_bar):
            return query[: found.start()].rstrip(".,;")
    return query.rstrip(".,;")


def _read_query(query: str, warn: Warn, line: int) -> Iterator[Draft]:
    # A plus is a space only where nothing else is, since explanations are full of real ones: `5+ hearts`.
    if " " not in query and "%20" not in query:
        query = query.replace("+", " ")
    bare, *named = _PARAMETER.split(query)
    parameters = {name.lower(): _unquoted(value) for name, value in zip(named[::2], named[1::2], strict=True)}
    if lin := parameters.get("lin") or _unquoted(bare):
        yield from read_lin([lin.replace("\n", " ")], warn, line)
    elif parameters.keys() & set("nesw"):
        yield from read_fields((Field(key, value, line) for key, value in _as_lin(parameters)), warn)
    else:
        draft = Draft(line)
        draft.warn(
            line, "the link only points to a board on BBO; download the LIN file from there", of_deal=True
        )
        yield draft


def _unquoted(value: str) -> str:
    text = decode_text(unquote_to_bytes(value))
    # Links that have been passed on are often encoded twice.
    return decode_text(unquote_to_bytes(text)) if "|" not in text and "%7c" in text.lower() else text


def _as_lin(parameters: dict[str, str]) -> Iterator[tuple[str, str]]:
    yield "md", "0" + ",".join(parameters.get(seat.lower(), "") for seat in SEAT_ORDER)
    yield "sv", parameters.get("v", "")
    names = {"d": "Dealer", "b": "Board", **{f"{seat.lower()}n": seat.full_name for seat in SEAT_ORDER}}
    yield from ((OWN_KEY, f"{tag}={parameters[name]}") for name, tag in names.items() if name in parameters)
    auction = _COMMENT.sub("", parameters.get("a", ""))
    if re.fullmatch("-[1-7](?:nt|[nshdc])x{0,2}[nesw]", auction, re.IGNORECASE):
        yield OWN_KEY, f"Contract={auction[1:]}"
    else:
        for found in _EXPLAINED.finditer(auction):
            yield "mb", found[1]
            if found[2]:
                yield "an", found[2]
    yield "pc", _COMMENT.sub("", parameters.get("p", ""))
    yield "mc", parameters.get("c", "")
