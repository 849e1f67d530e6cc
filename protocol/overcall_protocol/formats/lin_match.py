"""The heading of a match in LIN: the event in `vg`, the results in `rs`, and the boards' numbers in `bn`."""

import re
from collections import Counter

from overcall_protocol.errors import quoted
from overcall_protocol.formats import values
from overcall_protocol.formats.draft import TEXT_LIMIT, Draft, Located
from overcall_protocol.formats.problems import RecordWarning, Warn

_SCORING = {"I": "IMP", "P": "MP", "B": "BAM"}
_SCORING_AND_BOARDS = re.compile(r", ?[IPB], ?[0-9]{1,9}, ?[0-9]{1,9},", re.IGNORECASE)


class Match:
    """A match's heading. It holds for all the boards that follow, and `end` says what none of them took.

    `rs` has two results for each board, the open room's and the closed room's. They go with the numbers in
    `bn` or, without that, count up from the first board.
    """

    def __init__(self, warn: Warn, heading: str | None = None) -> None:
        self._warn = warn
        self._fields = [] if heading is None else [*_split(heading), *[""] * 8]
        self._first = _number(self._fields[3]) if self._fields else None
        self._places: dict[int, list[int]] = {}
        self._tables: Counter[tuple[int, bool]] = Counter()
        self._results: Located[list[str]] = Located([], 0)
        self._taken: set[int] = set()

    def set_numbers(self, listed: str) -> None:
        self._places, self._tables = {}, Counter()
        for place, text in enumerate(listed.split(",")):
            if number := _number(text):
                self._places.setdefault(number, []).append(place)

    def lists(self, board: int | None) -> bool:
        return board in self._places

    def set_results(self, listed: str, line: int) -> None:
        self.end()
        self._results, self._taken = Located([text.strip(" -\n") for text in listed.split(",")], line), set()

    def describe(self, draft: Draft, number: int | None, closed: bool) -> None:
        """Add what the heading says of one table. `number` is that of its `qx`."""
        if self._fields:
            event, stage, scoring, _, _, home, _, visitors, *_ = self._fields
            draft.texts.setdefault("event", draft.text(event, draft.line))
            draft.texts.setdefault("scoring", _SCORING.get(scoring.strip().upper(), ""))
            room = "Closed" if closed else "Open"
            for name, text in (("HomeTeam", home), ("Room", room), ("Stage", stage), ("VisitTeam", visitors)):
                draft.set_tag(name, text, draft.line)
        listed, line = self._results
        pair = self._pair(draft.board, number, closed)
        if pair is None or not 0 <= (place := 2 * pair + closed) < len(listed):
            return
        self._taken.add(place)
        if outcome := draft.parsed(values.parse_outcome, listed[place], line):
            draft.contract = Located(outcome.contract, line)
            draft.declarer = Located(values.Declarer(outcome.declarer), line) if outcome.declarer else None
            draft.results += [Located(outcome.result, line)] if outcome.result else []

    def end(self) -> None:
        listed, line = self._results
        if left := [text for place, text in enumerate(listed) if text and place not in self._taken]:
            message = f"results that match no board in the file are left out: {quoted(', '.join(left), 80)}"
            self._warn(RecordWarning(line, message))

    def _pair(self, board: int | None, number: int | None, closed: bool) -> int | None:
        """Which pair of the results is this table's."""
        self._first = self._first or number
        if not self._places:
            return number - self._first if number and self._first else None
        for each in (board, number):
            if each in self._places:
                # A traveller lists one board for each table that played it.
                self._tables[each, closed] += 1
                places = self._places[each]
                return places[min(self._tables[each, closed], len(places)) - 1]
        return None


def _split(heading: str) -> list[str]:
    """The fields of a `vg`. A comma in the event's name would shift them, so the boards anchor them."""
    found = _SCORING_AND_BOARDS.search(heading[:TEXT_LIMIT])
    if not found or "," not in heading[: found.start()]:
        return heading.split(",", 9)
    return [*heading[: found.start()].rsplit(",", 1), *heading[found.start() + 1 :].split(",", 7)]


def _number(text: str) -> int | None:
    return int(text.strip()) if re.fullmatch("[0-9]{1,9}", text.strip()) else None
