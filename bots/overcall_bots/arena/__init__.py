"""Duplicate matches between engines; docs/arena.md describes them."""

from overcall_bots.arena.deals import (
    DealFileError,
    MatchBoard,
    boards_of,
    has_lines_of_deals,
    read_boards,
    seeded_boards,
)
from overcall_bots.arena.hand_records import hand_records
from overcall_bots.arena.match import play_match
from overcall_bots.arena.players import CommandEngine, EngineFaultError, OwnEngine, Player
from overcall_bots.arena.report import Estimate, Report, summarise
from overcall_bots.arena.tables import BoardResult, TableResult

__all__ = [
    "BoardResult",
    "CommandEngine",
    "DealFileError",
    "EngineFaultError",
    "Estimate",
    "MatchBoard",
    "OwnEngine",
    "Player",
    "Report",
    "TableResult",
    "boards_of",
    "hand_records",
    "has_lines_of_deals",
    "play_match",
    "read_boards",
    "seeded_boards",
    "summarise",
]
