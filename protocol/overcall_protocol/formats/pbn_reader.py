"""PBN's games: where one ends, what it inherits, and what its tags say."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from overcall_protocol.dealing import Transcript, UnreadableError
from overcall_protocol.errors import quoted
from overcall_protocol.formats import pbn_sections
from overcall_protocol.formats.draft import ACTION_LIMIT, ESCAPED_LIMIT, TAG_LIMIT, TEXT_LIMIT, Draft, Located
from overcall_protocol.formats.event_tags import OTHER_SCORE_TAGS, PROVED_TAGS
from overcall_protocol.formats.pbn_scanner import Comment, Tag, Text, Token, scan
from overcall_protocol.formats.problems import Warn
from overcall_protocol.formats.record import is_free_tag
from overcall_protocol.formats.source import numbered_lines
from overcall_protocol.formats.strays import stray_boards
from overcall_protocol.formats.transcripts import (
    AS_BEFORE,
    TRANSCRIPT_LIMIT,
    TRANSCRIPT_TAG,
    unpack_transcript,
)

_TRANSCRIPT = TRANSCRIPT_TAG.lower()
_SECTIONS = ("auction", "play")
_EMPTY = ("", "?")
_NEVER_DROPPED = PROVED_TAGS | OTHER_SCORE_TAGS
_STANDING_LIMIT = 16
_MOST_COMMENTS = 128
_NOTE_LIMIT = 2 * ACTION_LIMIT
_OF_THE_DEAL = ("board", "dealer", "vulnerable", "deal")


@dataclass(slots=True)
class _Game:
    """One PBN game: its tags by lower-case name, and what goes with them. No part grows without bound."""

    line: int
    tags: dict[str, Tag] = field(default_factory=dict)
    sections: dict[str, list[Text]] = field(default_factory=dict)
    notes: list[tuple[Tag, bool]] = field(default_factory=list)
    """Each with whether it comes after the play, whose notes are numbered afresh."""
    transcript_parts: dict[str, str] = field(default_factory=dict)
    transcript_size: int = 0
    repeats: list[Tag] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)

    def add_comments(self, comments: list[Comment]) -> None:
        self.comments += comments[: _MOST_COMMENTS - len(self.comments)]

    def add(self, key: str, tag: Tag, open_section: str | None) -> None:
        if key == "note":
            if len(self.notes) < _NOTE_LIMIT:
                self.notes.append((tag, open_section == "play"))
        elif key.startswith(_TRANSCRIPT) and key != _TRANSCRIPT:
            self.transcript_size += len(tag.value or "") + 16
            if self.transcript_size <= 2 * TRANSCRIPT_LIMIT:
                self.transcript_parts.setdefault(key.removeprefix(_TRANSCRIPT), tag.value or "")
        elif key in self.tags and self.tags[key].value not in _EMPTY:
            if (tag.value != self.tags[key].value or key in _SECTIONS) and len(self.repeats) < 8:
                self.repeats.append(tag)
        elif (
            len(self.tags) < 2 * TAG_LIMIT
            or key in _NEVER_DROPPED
            or not (is_free_tag(key) or _is_unused(key))
        ):
            self.tags[key] = tag

    def is_ended_by(self, key: str) -> bool:
        """Whether this tag starts the next game although no empty line came before it."""
        if key not in self.tags or "deal" not in self.tags:
            return False
        first = key == next(iter(self.tags)) and self.tags[key].value not in _EMPTY
        return first or key in ("event", "board", "deal")

    def is_continued_by(self, later: _Game) -> bool:
        """Whether the empty line between the two was a stray one inside a game."""
        if self.tags.keys() & later.tags.keys() or len(self.tags) + len(later.tags) > 2 * TAG_LIMIT:
            return False
        return not ("auction" in self.tags and later.tags.keys() & {"deal", "board", "event"})

    def absorb(self, later: _Game) -> None:
        after_play = "play" in self.tags and "auction" not in later.tags
        self.tags |= later.tags
        self.sections |= later.sections
        self.notes += [
            (tag, late or after_play) for tag, late in later.notes[: _NOTE_LIMIT - len(self.notes)]
        ]
        self.repeats = (self.repeats + later.repeats)[:8]
        self.add_comments(later.comments)
        self.transcript_size += later.transcript_size
        if self.transcript_size <= 2 * TRANSCRIPT_LIMIT:
            self.transcript_parts |= later.transcript_parts


def _is_unused(key: str) -> bool:
    """Whether a tag heads a table of data, or is one of ours from a later version."""
    return key.endswith("table") or (key.startswith("overcall") and key not in (_TRANSCRIPT, "overcalldeal"))


def read_pbn(pieces: Iterable[str], warn: Warn) -> Iterator[Draft]:
    """A draft for each game, whether or not it turns out to hold a board."""
    inherited = _Inheritance()
    earlier: Draft | None = None
    transcript: Transcript | None = None
    for game in _games(_with_strays_reported(scan(numbered_lines(pieces, warn), warn), warn)):
        inherited.apply(game)
        draft = _draft(game)
        if _TRANSCRIPT in game.tags:
            draft.names_transcript = True
            transcript = draft.transcript = _transcript(draft, game, transcript)
            for name, _, line in (game.tags[key] for key in sorted(OTHER_SCORE_TAGS & game.tags.keys())):
                draft.warn(line, f"its transcript does not bear out the board's {name} tag")
        draft.share_deal(earlier)
        yield draft
        earlier = draft


def _with_strays_reported(tokens: Iterable[Token], warn: Warn) -> Iterator[Token]:
    for token in tokens:
        if isinstance(token, Text) and (strays := stray_boards(*token)):
            warn(strays[0])
        else:
            yield token


def _games(tokens: Iterable[Token]) -> Iterator[_Game]:
    game: _Game | None = None
    for block in _blocks(tokens):
        if game and game.is_continued_by(block):
            game.absorb(block)
            continue
        if game:
            yield game
        game = block
    if game:
        yield game


def _blocks(tokens: Iterable[Token]) -> Iterator[_Game]:
    """Each run of tags between empty lines, with its sections and its comments.

    A comment that has an empty line on each side goes with the tags before it.
    """
    block: _Game | None = None
    section: list[Text] | None = None
    last_section, after_empty = None, False
    undecided: list[Comment] = []
    for token in tokens:
        if isinstance(token, Comment):
            if block and not after_empty:
                block.add_comments([token])
            elif len(undecided) < _MOST_COMMENTS:
                undecided.append(token)
            continue
        if isinstance(token, Text):
            if not token.text:
                if block:
                    block.add_comments(undecided)
                after_empty, undecided = True, []
            elif section is not None and after_empty and not pbn_sections.is_section_text(token.text):
                section = None
            elif section is not None and len(section) < 2 * ACTION_LIMIT:
                section.append(Text(token.text[:TEXT_LIMIT], token.line))
            continue
        key = token.name.lower()
        if token.value is None and key not in PROVED_TAGS and (is_free_tag(key) or _is_unused(key)):
            continue
        if block is None or after_empty or block.is_ended_by(key):
            if block:
                yield block
            block, last_section, after_empty = _Game(token.line, comments=undecided), None, False
            undecided = []
        if token.value and len(token.value) > ESCAPED_LIMIT:
            token = token._replace(value=token.value[:ESCAPED_LIMIT])
        if key in _SECTIONS and key not in block.tags:
            last_section, section = key, block.sections.setdefault(key, [])
        elif key != "note":
            section = None
        block.add(key, token, last_section)
    if block:
        block.add_comments(undecided)
        yield block


class _Inheritance:
    """Fills in inherited tags: `#` repeats the last value; `##value` holds for later games without one."""

    def __init__(self) -> None:
        self._last: dict[str, str | None] = {}
        self._standing: dict[str, Tag] = {}

    def apply(self, game: _Game) -> None:
        for key, tag in game.tags.items():
            value = tag.value.strip() if tag.value else tag.value
            stands = value is not None and value.startswith("##")
            if value in ("#", "##"):
                value = self._last.get(key, "")
            elif value and stands:
                value = value[2:]
            if value is not tag.value:
                game.tags[key] = tag._replace(value=value)
            if key in self._last or len(self._last) < 4 * TAG_LIMIT:
                self._last[key] = value
            if stands and (key in self._standing or len(self._standing) < _STANDING_LIMIT):
                self._standing[key] = game.tags[key]
            else:
                self._standing.pop(key, None)
        for key, tag in self._standing.items():
            game.tags.setdefault(key, tag._replace(line=game.line))


def _draft(game: _Game) -> Draft:
    draft = Draft(game.line)
    for key, (name, value, line) in game.tags.items():
        if value is None and key == "deal":
            draft.fault = Located("its Deal tag is broken", line)
        elif value is None:
            draft.warn(line, f"the {name} tag is broken", of_deal=name.lower() in _OF_THE_DEAL)
        elif value.strip("?.") or key == "deal" or "?" not in value:
            draft.set_tag(name, value, line)
    for name, value, line in game.repeats:
        if name.lower() in PROVED_TAGS or not is_free_tag(name):
            draft.warn(
                line,
                f"a second {name} tag, {quoted(value or '')}, is passed over",
                of_deal=name.lower() in _OF_THE_DEAL,
            )
    for comment in game.comments:
        draft.add_comment(*comment)
    if "auction" in game.sections:
        pbn_sections.read_auction(draft, game.tags["auction"], game.sections["auction"], _call_notes(game))
    if "play" in game.sections:
        pbn_sections.read_play(draft, game.tags["play"], game.sections["play"])
    return draft


def _call_notes(game: _Game) -> dict[str, Located[str]]:
    """The auction's notes. Some programs put them after the play, so those count unless a card cites them."""
    notes: dict[str, Located[str]] = {}
    of_cards = pbn_sections.note_numbers(game.sections.get("play", ())) if game.notes else set()
    for tag, after_play in game.notes:
        number, _, text = (part.strip() for part in (tag.value or "").partition(":"))
        if not (after_play and number in of_cards):
            notes.setdefault(number, Located(text, tag.line))
    return notes


def _transcript(draft: Draft, game: _Game, last: Transcript | None) -> Transcript | None:
    _, value, line = game.tags[_TRANSCRIPT]
    try:
        if value != AS_BEFORE:
            return unpack_transcript(value or "", game.transcript_parts)
        if last is None:
            raise UnreadableError("it is that of an earlier board, which is missing")
    except UnreadableError as error:
        draft.warn(line, f"the transcript cannot be read: {error}")
        return None
    return last
