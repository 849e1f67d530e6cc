"""JSON: the list that `overcall convert --to json` prints, and transcripts."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from overcall_protocol.dealing import UnreadableError, read_transcript
from overcall_protocol.dealing.documents import check_values
from overcall_protocol.formats.draft import Draft, Located
from overcall_protocol.formats.problems import FormatError, TooLargeError
from overcall_protocol.formats.record import HandRecord
from overcall_protocol.formats.source import size_in_words
from overcall_protocol.formats.transcripts import TRANSCRIPT_LIMIT, transcript_drafts

JSON_START = re.compile(r'\s*+(?:\[\s*+\]\s*+\Z|\[?\s*+\{\s*+"[^"\n]*+"\s*+:)')
_OPENING = re.compile(r"\{")
# After a fault, any other brace may be that of an object within the faulty one.
_SURE_OPENING = re.compile(r'\{\s*+"(?:board|dealer|vulnerable|deal|format|public_key|records)"')
_FIRST_WINDOW, _LONGEST_TOKEN = 4096, 64
_AS_TAGS = {
    "board": "Board",
    "dealer": "Dealer",
    "vulnerable": "Vulnerable",
    "deal": "Deal",
    "contract": "Contract",
    "declarer": "Declarer",
    "tricks": "Result",
    "score_ns": "Score",
}


def board_fields(record: HandRecord) -> dict[str, object]:
    """The object that stands for a record. Only a prepared deal has the key `unproven`."""
    return {
        "board": record.board,
        "dealer": record.dealer,
        "vulnerable": record.vulnerable,
        "deal": record.deal_text,
        "calls": list(map(str, record.calls)),
        "cards": list(map(str, record.cards)),
        "contract": record.contract,
        "declarer": record.declarer,
        "tricks": record.tricks,
        "score_ns": record.score_ns,
        **({"unproven": True} if record.prepared else {}),
    }


def write_json(records: Iterable[HandRecord]) -> Iterator[str]:
    """The text of a JSON list, a board at a time."""
    return write_list(map(board_fields, records))


def write_list(objects: Iterable[dict[str, object]]) -> Iterator[str]:
    """A JSON list with an object to a line. Nothing is written until the first one is there."""
    before = "[\n"
    for fields in objects:
        yield before + json.dumps(fields)
        before = ",\n"
    yield "[]\n" if before == "[\n" else "\n]\n"


def read_json(pieces: Iterable[str]) -> Iterator[Draft]:
    """A draft for each board in a run of objects, in a list or not. Raises FormatError."""
    stream, opening = _Stream(pieces), _OPENING
    while stream.skip_to(opening):
        line, opening = stream.line, _SURE_OPENING
        try:
            fields, text = stream.take_object()
            opening = _OPENING
            if "records" in fields:
                yield from transcript_drafts(read_transcript(text.encode()), line)
            elif "lock" in fields and "hand" in fields:
                raise FormatError("it is a receipt, which has one player's view; give the board's transcript")
            else:
                yield _draft(fields, line)
        except FormatError:
            raise
        except UnreadableError as error:
            yield Draft(line, fault=Located(str(error), line))
        except json.JSONDecodeError as error:
            yield Draft(line, fault=Located(f"it is not JSON: {error.msg}", line + error.lineno - 1))
        except (RecursionError, ValueError):
            yield Draft(line, fault=Located("its JSON is nested too deeply, or has too long a number", line))


class _Stream:
    """Text that is parsed an object at a time, so that little is held and a bad object is just one."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self._pieces, self._text, self._at, self.line = iter(pieces), "", 0, 1

    def skip_to(self, pattern: re.Pattern[str]) -> bool:
        """Move to the next match, and say whether there is one."""
        while not (found := pattern.search(window := self._ahead(_FIRST_WINDOW))):
            if len(window) < _FIRST_WINDOW:
                return False
            self._skip(_FIRST_WINDOW - _LONGEST_TOKEN)
        self._skip(found.start())
        return True

    def take_object(self) -> tuple[dict[str, Any], str]:
        """The object that begins here, and its text. A faulty one is passed by its opening brace alone."""
        size, end = _FIRST_WINDOW, 1
        try:
            while size <= TRANSCRIPT_LIMIT:
                window = self._ahead(size)
                try:
                    fields, end = json.JSONDecoder().raw_decode(window)
                except json.JSONDecodeError as error:
                    cut = error.pos > size - _LONGEST_TOKEN or error.msg.startswith("Unterminated")
                    if len(window) < size or not cut:
                        raise
                    check_values(window)
                    size *= 2
                else:
                    check_values(window[:end])
                    return fields, window[:end]
            raise TooLargeError(
                f"line {self.line}: an object is larger than {size_in_words(TRANSCRIPT_LIMIT)}"
            )
        finally:
            self._skip(end)

    def _ahead(self, size: int) -> str:
        while len(self._text) - self._at < size and (piece := next(self._pieces, None)) is not None:
            self._text, self._at = self._text[self._at :] + piece, 0
        return self._text[self._at : self._at + size]

    def _skip(self, count: int) -> None:
        self.line += self._text.count("\n", self._at, self._at + count)
        self._at += count


def _draft(fields: dict[str, Any], line: int) -> Draft:
    draft = Draft(line, hands=(None,) * 4, prepared=fields.get("unproven") is True)
    for key, tag in _AS_TAGS.items():
        value = fields.get(key)
        # A data frame turns a column of whole numbers with gaps into floats.
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if isinstance(value, str | int):
            draft.set_tag(tag, f"NS {value}" if key == "score_ns" else str(value), line)
        elif value is not None and key == "deal":
            draft.fault = Located("its deal is not text", line)
        elif value is not None:
            draft.warn(line, f"{key} is neither text nor a whole number")
    for key, add in (("calls", draft.add_call), ("cards", draft.add_card)):
        words = fields.get(key) or []
        if isinstance(words, list) and all(isinstance(word, str) for word in words):
            for word in words:
                add(word, line)
        else:
            draft.warn(line, f"the {key} are not a list of texts, and are left out")
    return draft
