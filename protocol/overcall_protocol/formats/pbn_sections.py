"""PBN's auction and play sections, and their notes."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from overcall_protocol.errors import quoted
from overcall_protocol.formats.draft import ACTION_LIMIT, ALL_PASS, Draft, DraftCall, Located
from overcall_protocol.formats.pbn_scanner import Tag, Text
from overcall_protocol.rules import Card, NotationError, Seat, parse_call

ALERT = re.compile(r"alert(?:ed)?(?:[.:!]|\Z)\s?", re.IGNORECASE)
"""PBN has no alerts, so programs start a note with the word."""
_TOKEN = re.compile(r"=[0-9]{1,4}=|\$[0-9]+|\^.|[!?]+|-+|[*+]|all pass|[^\s=$^!?*+,-]+|[=$^]", re.IGNORECASE)
_MARKS = "=$^!?*+-"
_STARRED = re.compile(r"(?<=\w)\*")
_HYPHEN = re.compile(r"(?<=[\w!=])-(?=\w)")
_TOKEN_LIMIT = 8 * ACTION_LIMIT


def is_section_text(text: str) -> bool:
    """Whether a line starts like calls or cards, and is not prose that comes after a board."""
    return all(map(_is_section_word, (found[0] for found in islice(_TOKEN.finditer(text), 4))))


def _is_section_word(word: str) -> bool:
    if word[0] in _MARKS or word.lower() in ALL_PASS:
        return True
    for parse in (parse_call, Card.parse):
        try:
            parse(word)
        except NotationError:
            continue
        return True
    return False


def note_numbers(section: Sequence[Text]) -> set[str]:
    return {word.strip("=") for word, _ in _words(section) if word[0] == "="}


def _words(section: Iterable[Text]) -> Iterator[tuple[str, int]]:
    # A dash stands for a call or a card, unless it only joins two of them.
    words = ((found[0], line) for text, line in section for found in _TOKEN.finditer(_HYPHEN.sub(" ", text)))
    return islice(words, _TOKEN_LIMIT)


def read_auction(draft: Draft, tag: Tag, section: Sequence[Text], notes: Mapping[str, Located[str]]) -> None:
    """Fill in the calls, and the dealer that they show."""
    first = draft.parsed(Seat.parse, tag.value or "", tag.line)
    calls, skipped = draft.calls, 0
    # A star ends the section, unless it is stuck on a call as an alert.
    words = _words(Text(_STARRED.sub("!", text), line) for text, line in section)
    for word, line in words:
        if word[0] == "-" and not calls:
            skipped += 1
        elif word[0] in "=!?$":
            if calls:
                _annotate(draft, calls[-1], word, notes)
        elif word in ("*", "+") or word[0] == "-":
            if _goes_on(words):
                draft.warn(line, f"{quoted(word)} is not a call; the calls from there on are left out")
            break
        elif draft.calls_are_over and not _is_section_word(word):
            break
        elif word[0] == "^":
            draft.warn(
                line, "an insufficient bid or a call out of turn; the calls from there on are left out"
            )
            break
        else:
            draft.add_call(word, line)
            if draft.calls_stopped:
                break
    if first and (calls or draft.dealer is None):
        opener = first.after(skipped)
        if draft.dealer and draft.dealer is not opener:
            draft.warn(
                tag.line,
                f"the dealer is given as {draft.dealer.full_name}, but {opener.full_name} starts the auction",
            )
        draft.dealer = opener


def _goes_on(words: Iterable[tuple[str, int]]) -> bool:
    """Whether the next word that is not a mark is a call or a card."""
    following = next((word for word, _ in words if word[0] not in _MARKS), None)
    return following is not None and _is_section_word(following)


def _annotate(draft: Draft, made: DraftCall, word: str, notes: Mapping[str, Located[str]]) -> None:
    if word == "!":
        made.alert = True
    elif word[0] == "=" and not made.explanation and (note := notes.get(word.strip("="))):
        text = note.value.strip()
        if alert := ALERT.match(text):
            made.alert, text = True, text[alert.end() :]
        made.explanation = draft.text(text, note.line)


def read_play(draft: Draft, tag: Tag, section: Sequence[Text]) -> None:
    """Fill in the cards, as rows of four."""
    first = draft.parsed(Seat.parse, tag.value or "", tag.line)
    draft.first_column = Located(first, tag.line) if first else None
    words = _words(section)
    for word, line in words:
        if word == "*" and _goes_on(words):
            draft.warn(line, "'*' ends the play; the cards after it are left out")
        if word == "*" or draft.cards_stopped or (len(draft.cards) == 52 and not _is_section_word(word)):
            break
        if word == "+" or word[0] == "-":
            draft.cards.append(Located(None, line))
        elif word[0] not in "=!?$^":
            draft.add_card(word, line)
    if first is None and any(card for card, _ in draft.cards):
        draft.warn(tag.line, "the cards played are left out, as the Play tag names no seat")
        draft.cards.clear()
