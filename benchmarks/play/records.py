"""Tables that other players have played, for the card-play benchmarks.

A file has one table a line: `dealer`, `vulnerable`, `deal`, `calls`, `cards`, and the `seats` that the
named players held. Lines 1, 6, 11 and so on are for tuning, and the rest for reporting.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from overcall_protocol.rules import Board, Card, Deal, Game, Seat, Vulnerability, parse_calls
from overcall_protocol.text import decode_text


@dataclass(frozen=True)
class Record:
    line: int
    start: Game
    """At the end of the auction."""
    cards: tuple[Card, ...]
    seats: str

    def positions(self):
        """The game before each card that had more than one legal alternative, with that card."""
        game = self.start
        for card in self.cards:
            if len(game.legal_cards()) > 1:
                yield game, card
            game = game.after_card(game.decider, card)


def read_tables(path: Path, tuning: bool) -> list[Record]:
    records = []
    for line, text in enumerate(decode_text(path.read_bytes()).splitlines(), 1):
        if (line % 5 == 1) == tuning:
            row = json.loads(text)
            board = Board(line, Seat.parse(row["dealer"]), Vulnerability.parse(row["vulnerable"]))
            game = Game.of(board, Deal.parse(row["deal"]), parse_calls(row["calls"]))
            records.append(Record(line, game, tuple(map(Card.parse, row["cards"].split())), row["seats"]))
    return records
