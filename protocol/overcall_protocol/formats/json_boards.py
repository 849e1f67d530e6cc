"""JSON: the list that `overcall convert --to json` prints, and transcripts."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from overcall_protocol.dealing import UnreadableError, read_transcript
from overcall_protocol.dealing.documents import check_values
from overcall_protocol.formats.draft import Draft, Said
from overcall_protocol.formats.problems import FormatError, TooLargeError
from overcall_protocol.formats.record import HandRecord
from overcall_protocol.formats.source import size_in_words
from overcall_protocol.formats.transcripts import TRANSCRIPT_LIMIT, transcript_drafts

JSON_START = re.compile(r'\s*+(?:\[\s*+\]\s*+\Z|\[?\s*+\{\s*+"[^"\n]*+"\s*+:)')
_UP_TO_A_BRACE = re.compile(r'(?:[^{}"]++|"(?:[^"\\\n]++|\\.)*+")*+')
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
    for text, line in _objects(iter(pieces)):
        try:
            check_values(text)
            fields = json.loads(text)
            if "records" in fields:
                yield from transcript_drafts(read_transcript(text.encode()), line)
            elif "lock" in fields and "hand" in fields:
                raise FormatError("it is a receipt, which has one player's view; give the board's transcript")
            else:
                yield _draft(fields, line)
        except FormatError:
            raise
        except UnreadableError as error:
            yield Draft(line, fault=Said(str(error), line))
        except json.JSONDecodeError as error:
            yield Draft(line, fault=Said(f"it is not JSON: {error.msg}", line + error.lineno - 1))
        except (RecursionError, ValueError):
            yield Draft(line, fault=Said("its JSON is nested too deeply, or has too long a number", line))


def _objects(pieces: Iterator[str]) -> Iterator[tuple[str, int]]:
    """The text and first line of each outermost object, found by its braces so that a bad one is just one."""
    text, start, at, depth, line, more = "", 0, 0, 0, 1, True
    while True:
        at = found.end() if (found := _UP_TO_A_BRACE.match(text, at)) else at
        mark = text[at : at + 1]
        if more and (not mark or (mark == '"' and text.find("\n", at) < 0)):
            kept = start if depth else at
            line += text.count("\n", start, kept)
            text, start, at = text[kept:], 0, at - kept
            if len(text) > TRANSCRIPT_LIMIT:
                raise TooLargeError(
                    f"line {line}: an object is larger than {size_in_words(TRANSCRIPT_LIMIT)}"
                )
            added = _at_least(pieces, len(text))
            text, more = text + added, bool(added)
            continue
        if not mark:
            break
        if mark == '"':
            # The string is never closed, so the next thing to trust is the end of its line.
            end = text.find("\n", at) % (len(text) + 1)
            at = max(text.rfind("}", at, end), at) if depth == 1 and "}" in text[at:end] else end
            continue
        if mark == "{" and not depth:
            line, start = line + text.count("\n", start, at), at
        at += 1
        if mark == "}" and depth == 1:
            yield text[start:at], line
        depth = max(depth + (1 if mark == "{" else -1), 0)
    if depth:
        yield text[start:], line


def _at_least(pieces: Iterator[str], size: int) -> str:
    """Doubling the text at each turn keeps the time spent on a large object linear."""
    taken = []
    for piece in pieces:
        taken.append(piece)
        size -= len(piece)
        if size < 0:
            break
    return "".join(taken)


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
            draft.fault = Said("its deal is not text", line)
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
