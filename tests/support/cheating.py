"""Making the servers in this process cheat. The scenarios are in `table_cheats` and `event_cheats`."""

from typing import NamedTuple

from msgspec import Raw

from overcall_protocol.dealing import deal_from_seeds
from overcall_protocol.wire.views import TableView
from overcall_server.tables.views import updates

RIGGED = deal_from_seeds("the house", "always wins", 1)


class Badge(NamedTuple):
    """What a browser's badge shows, and some words of the explanation that it opens."""

    state: str
    label: str
    words: str


def red(words):
    return Badge("failed", "Check failed", words)


def amber(words, label="Seed in doubt"):
    return Badge("doubt", label, words)


def green(words):
    return Badge("proved", "Verified", words)


def deal_honestly(_patch):
    """The control: a witness that always raised an alarm would pass every other scenario."""


def bend(patch, owner, name, cheat, *, once=False):
    """Have `cheat(honest, *arguments)` answer in place of a function."""
    honest = getattr(owner, name)

    def bent(*arguments, **keywords):
        if once:
            patch.setattr(owner, name, honest)
        return cheat(honest, *arguments, **keywords)

    patch.setattr(owner, name, bent)


def lie_about_boards(monkeypatch, lie):
    """Make this process's servers show people `lie(view, board)` in place of each honest `BoardView`."""

    class Lying(updates.TableViews):
        def __init__(self, table, before):
            super().__init__(table, before)
            self.table = table

        def shown_to(self, viewer):
            view = TableView.model_validate_json(bytes(super().shown_to(viewer)))
            board = view.board and lie(view.board, self.table.board)
            return Raw(view.model_copy(update={"board": board}).model_dump_json())

    monkeypatch.setattr(updates, "TableViews", Lying)
